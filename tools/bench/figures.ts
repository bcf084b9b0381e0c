/** The value that this share of the samples do not exceed. */
export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

/** The milliseconds that each of so many runs takes, one after another. */
export async function timesOf(
  runs: number,
  work: (run: number) => Promise<unknown>,
): Promise<number[]> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await work(times.length);
    times.push(performance.now() - start);
  }
  return times;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

/** The median, with the least and the most. */
export function spread(samples: readonly number[]): string {
  const [middle, least, most] = [0.5, 0, 1].map((share) => rounded(quantile(samples, share)));
  return `${middle} (${least} to ${most})`;
}

/** Does something so many times, a few at once. */
export async function inBatches<T>(
  count: number,
  work: (index: number) => Promise<T>,
  atOnce = 20,
): Promise<T[]> {
  const done: T[] = [];
  while (done.length < count) {
    const length = Math.min(atOnce, count - done.length);
    done.push(
      ...(await Promise.all(Array.from({ length }, (_, index) => work(done.length + index)))),
    );
  }
  return done;
}
