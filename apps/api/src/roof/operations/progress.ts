import { Presets, SingleBar } from 'cli-progress';

/** Each stage of the work reports first with nothing done. */
export type OnProgress = (what: string, done: number, total: number) => void;

/** Shows a bar on standard error, if that is a terminal. */
export function withProgressBar<T>(work: (onProgress: OnProgress) => Promise<T>): Promise<T> {
  const bar = new SingleBar(
    { format: '{bar} {percentage}% of {total} {what}', clearOnComplete: true },
    Presets.shades_classic,
  );
  return work((what, done, total) =>
    done === 0 ? bar.start(total, 0, { what }) : bar.update(done),
  ).finally(() => bar.stop());
}
