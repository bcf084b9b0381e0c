import type { DuelSummary, Mean, SeriesSummary, Share, Summary } from '@battleship/ai';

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

function times({ p50, p99 }: Summary['msPerMove']): string {
  return `p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms`;
}

export function describe(title: string, summary: Summary): string {
  const { games, mean, standardError, median, p95, msPerMove } = summary;
  return [
    title,
    '',
    `Games   ${games}`,
    `Shots   mean ${mean.toFixed(2)} ± ${standardError.toFixed(2)} (standard error), median ${median}, p95 ${p95}`,
    `A move  ${times(msPerMove)}`,
    '',
    ...histogram(summary),
  ].join('\n');
}

export function describeDuels(title: string, summary: DuelSummary): string {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const wins = ({ won, share, standardError }: Share): string =>
    `${won}, or ${percent(share)}% ± ${percent(standardError)}`;
  const both = (means: readonly number[]): string =>
    means.map((mean) => mean.toFixed(2)).join(' against ');
  return [
    title,
    '',
    `Games        ${summary.games}, taking turns to fire first`,
    `Wins         ${wins(summary.wins)} (standard error)`,
    `First mover  ${wins(summary.firstMoverWins)}`,
    `Turns        mean ${both(summary.turns)}`,
    `Weapon uses  mean ${both(summary.uses)}`,
    `A move       ${times(summary.msPerMove)}`,
  ].join('\n');
}

/** The last two lines are of the admiral's aim, and so are left out where it only hides. */
export function describeSeries(title: string, summary: SeriesSummary, isAiming: boolean): string {
  const shots = ({ mean, standardError }: Mean): string =>
    `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
  const ofAim = [
    `Memory helped   in ${(100 * summary.credited).toFixed(1)}% of the results`,
    `A move          ${times(summary.msPerMove)}`,
  ];
  return [
    title,
    '',
    `Games           ${summary.games}, each played twice`,
    `With memory     mean ${shots(summary.remembering)} shots (standard error)`,
    `Without         mean ${shots(summary.forgetting)}`,
    `Difference      mean ${shots(summary.difference)}`,
    ...(isAiming ? ofAim : []),
  ].join('\n');
}
