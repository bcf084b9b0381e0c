import {
  isAutomatic,
  nearnessOf,
  reviewMatch,
  sumUp,
  type AimFigures,
  type Means,
  type Review,
  type ShotReview,
} from '@battleship/ai';
import { MATCH_FILE, readMatchFile } from '@battleship/contracts';
import { battleOf, replay, wasFormer, type Move, type Seat } from '@battleship/engine';
import { messageOf, sideName, verdictInWords } from '@battleship/words';
import { readUpTo } from '../read-file';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function resultOf({ act, shots }: Move): string {
  if (act.type === 'ShotFired') return act.result;
  if (act.weapon === 'sonar') return act.contact ? 'contact' : 'clear';
  if (shots.some(({ result }) => result === 'sunk')) return 'sunk';
  return shots.some(({ result }) => result === 'hit') ? 'hit' : 'miss';
}

/** What the columns cannot say of the use of a weapon, on a line below its own. */
function useLines({ act, shots, aimedIn }: Move, review: ShotReview): string[] {
  const { use, bestSquare } = review;
  if (act.type !== 'WeaponUsed' || !use) return [];
  const named = ({ weapon, direction }: Means): string =>
    [weapon ?? 'shot', direction ?? []].flat().join(' ');
  const hits = shots.filter(({ result }) => result !== 'miss').length;
  const struck = `hit ${hits} of ${shots.length}, with ${use.expectedHits.toFixed(1)} expected; `;
  const best = `${named(use.best)} at ${aimedIn.chartOf(act.target).label(bestSquare)}`;
  const worth =
    use.worth < use.bestWorth
      ? `worth ${percent(nearnessOf(review))} of the ${best}`
      : 'no aim was better';
  return [`${' '.repeat(12)}${named(act)}: ${act.weapon === 'sonar' ? '' : struck}${worth}`];
}

function aimLines({ accuracy, hits, expectedHits, hopeless, weapons }: AimFigures): string[] {
  return [
    `  Accuracy  ${accuracy === null ? 'none' : percent(accuracy)}; shots that could not have hit: ${hopeless}`,
    `  Luck      ${hits} hits against ${expectedHits.toFixed(1)} expected`,
    ...(weapons
      ? [
          `  Weapons   ${weapons.uses} used, for ${weapons.hits} hits against ${weapons.expectedHits.toFixed(1)} expected`,
        ]
      : []),
  ];
}

/** Names come last on a line, since nothing after one could be lined up. */
function moveLines(
  { shots }: Review,
  moves: readonly Move[],
  nameOf: (seat: Seat, version: number) => string,
): string[] {
  const line = (cells: readonly string[], name: string): string =>
    `${cells.map((cell) => cell.padStart(8)).join('')}  ${name}`;
  const rows = moves.flatMap((move, index) => {
    const { act, aimedIn } = move;
    const review = shots[index];
    if (!review) return [];
    const chart = aimedIn.chartOf(act.target);
    const chance = (share: number): string => (review.exact ? '' : '~') + percent(share);
    const cells = [
      String(index + 1),
      chart.label(act.square),
      resultOf(move),
      chance(review.hitChance),
      chart.label(review.bestSquare),
      chance(review.bestChance),
    ];
    return [
      line(cells, nameOf(act.seat, act.version) + (isAutomatic(act) ? ' (automatic)' : '')),
      ...useLines(move, review),
    ];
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
  const summary = sumUp(review, match, nameOf, sideName).map(verdictInWords).join(' ');
  if (asJson) return JSON.stringify({ ...review, summary });

  const battle = battleOf(events, 'onlooker');
  if (!battle) return 'This match ended before the battle.';
  const judged = [
    ...(review.former ?? []).map((captain) => ({ ...captain, name: nameOf(captain.seat, 0) })),
    ...review.captains.map((captain) => ({ ...captain, name: nameOf(captain.seat) })),
  ];
  const captainLines = (captain: (typeof judged)[number]): string[] => [
    match.hasSides
      ? `${captain.name}, of ${sideName(match.captain(captain.seat).side)}`
      : captain.name,
    ...aimLines(captain),
    `  ${match.hunt ? 'Fleet ' : 'Hiding'}    the captain AI needs ${captain.shotsToFind.toFixed(0)} shots for this fleet, and usually ${review.usualShotsToFind.toFixed(0)}`,
  ];
  const figures = [
    ...judged.flatMap(captainLines),
    ...(review.sides ?? []).flatMap((aim) => [sideName(aim.side), ...aimLines(aim)]),
  ];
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
