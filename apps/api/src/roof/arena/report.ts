import type { Summary } from '@battleship/ai';

const SHOTS_IN_A_ROW = 5;
const LONGEST_BAR = 50;

function histogram({ histogram: counts }: Summary): string[] {
  const rowOf = (shots = 0): number => Math.floor(shots / SHOTS_IN_A_ROW);
  const [first, last] = [rowOf(counts[0]?.shots), rowOf(counts.at(-1)?.shots)];
  const rows = Array.from({ length: last - first + 1 }, (_, row) =>
    counts.reduce((sum, { shots, games }) => sum + (rowOf(shots) === first + row ? games : 0), 0),
  );
  const tallest = Math.max(...rows);
  return rows.map((games, row) => {
    const from = (first + row) * SHOTS_IN_A_ROW;
    const bar = '#'.repeat(Math.ceil((LONGEST_BAR * games) / tallest));
    return `${`${from}-${from + SHOTS_IN_A_ROW - 1}`.padStart(7)}  ${bar}${bar && ' '}${games}`;
  });
}

export function describe(title: string, summary: Summary): string {
  const { games, mean, standardError, median, p95, msPerMove } = summary;
  return [
    title,
    '',
    `Games   ${games}`,
    `Shots   mean ${mean.toFixed(2)} ± ${standardError.toFixed(2)} (standard error), median ${median}, p95 ${p95}`,
    `A move  p50 ${msPerMove.p50.toFixed(2)} ms, p99 ${msPerMove.p99.toFixed(2)} ms`,
    '',
    ...histogram(summary),
  ].join('\n');
}
