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
