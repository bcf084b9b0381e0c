import { reviewMatch, sumUp, type Review } from '@battleship/ai';
import { MATCH_FILE, readMatchFile } from '@battleship/contracts';
import { battleOf, replay, wasFormer, type Move, type Seat } from '@battleship/engine';
import { verdictInWords } from '@battleship/words/verdicts';
import { messageOf } from '@battleship/words/refusals';
import { readUpTo } from '../read-file';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Names come last on a line, since nothing after one could be lined up. */
function moveLines(
  { shots }: Review,
  moves: readonly Move[],
  nameOf: (seat: Seat, version: number) => string,
): string[] {
  const line = (cells: readonly string[], name: string): string =>
    `${cells.map((cell) => cell.padStart(8)).join('')}  ${name}`;
  const rows = moves.flatMap(({ shot, aimedIn }, index) => {
    const review = shots[index];
    if (!review) return [];
    const chart = aimedIn.chartOf(shot.target);
    const chance = (share: number): string => (review.exact ? '' : '~') + percent(share);
    const cells = [
      String(index + 1),
      chart.label(shot.square),
      shot.result,
      chance(review.hitChance),
      chart.label(review.bestSquare),
      chance(review.bestChance),
    ];
    return [line(cells, nameOf(shot.seat, shot.version) + (shot.auto ? ' (automatic)' : ''))];
  });
  const note = shots.every(({ exact }) => exact)
    ? []
    : ['', '~ marks an estimate: too many layouts fitted to count them all.'];
  return [
    line(['Move', 'Square', 'Result', 'Chance', 'Best', 'Chance'], 'Captain'),
    ...rows,
    ...note,
  ];
}

/** Checks an exported match, and returns what to print of its review. */
export async function reviewFile(path: string, asJson: boolean): Promise<string> {
  const file = readMatchFile(await readUpTo(path, MATCH_FILE.largestMegabytes));
  if (!file.ok) throw new Error(`${path}: ${messageOf(file)}`);
  const { events, captains, former } = file.value;
  const match = replay(events);
  const review = reviewMatch(events);
  const nameOf = (seat: Seat, version = Infinity): string => {
    const names = wasFormer(match.captain(seat), version) ? former : captains;
    return names?.find((captain) => captain.seat === seat)?.name ?? `Seat ${seat}`;
  };
  const summary = sumUp(review, match, nameOf).map(verdictInWords).join(' ');
  if (asJson) return JSON.stringify({ ...review, summary });

  const battle = battleOf(events, 'onlooker');
  if (!battle) return 'This match ended before the battle.';
  const judged = [
    ...(review.former ?? []).map((captain) => ({ ...captain, name: nameOf(captain.seat, 0) })),
    ...review.captains.map((captain) => ({ ...captain, name: nameOf(captain.seat) })),
  ];
  const figures = judged.flatMap(
    ({ name, accuracy, hits, expectedHits, hopeless, shotsToFind }) => [
      name,
      `  Accuracy  ${accuracy === null ? 'none' : percent(accuracy)}; shots that could not have hit: ${hopeless}`,
      `  Luck      ${hits} hits against ${expectedHits.toFixed(1)} expected`,
      `  ${match.hunt ? 'Fleet ' : 'Hiding'}    the captain AI needs ${shotsToFind.toFixed(0)} shots for this fleet, and usually ${review.usualShotsToFind.toFixed(0)}`,
    ],
  );
  const title = match.hunt ? [`The daily hunt of ${match.hunt.date}`, ''] : [];
  const checked = match.hunt
    ? 'The seal and every result agree with the revealed fleet.'
    : 'The seals and every result agree with the revealed fleets.';
  return [
    ...title,
    ...moveLines(review, battle.moves, nameOf),
    '',
    ...figures,
    '',
    checked,
    summary,
  ].join('\n');
}
