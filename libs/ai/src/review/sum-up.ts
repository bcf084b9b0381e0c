import type { Match, ResignationReason, Seat } from '@battleship/engine';
import type { CaptainReview, Review } from './review';

/** Smaller differences than these are not worth a word. */
const CLEARLY = { accuracy: 0.05, hits: 1.5 };

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const luckOf = ({ hits, expectedHits }: CaptainReview): number => hits - expectedHits;

function hitsOf(captains: readonly CaptainReview[]): string {
  const made = captains.reduce((sum, { hits }) => sum + hits, 0);
  const expected = captains.reduce((sum, { expectedHits }) => sum + expectedHits, 0);
  return `${made} ${made === 1 ? 'hit' : 'hits'}, with ${expected.toFixed(1)} expected`;
}

const GAVE_UP: Readonly<Record<ResignationReason, string>> = {
  resigned: 'resigned',
  timeouts: 'let three turns run out',
  abandoned: 'made no move for a week',
};

type Summary = readonly [verdict: string, ...grounds: string[]];

/** How a match ended: a verdict, and then its grounds, if any. Giving up is neither skill nor luck. */
export function sumUp(
  review: Pick<Review, 'captains'>,
  { outcome, captains }: Pick<Match, 'outcome' | 'captains'>,
  nameOf: (seat: Seat) => string,
): Summary {
  const winner = outcome?.winner ?? null;
  const quits = captains.flatMap(({ seat, resignation }) =>
    resignation ? `${nameOf(seat)} ${GAVE_UP[resignation]}` : [],
  );
  if (outcome?.wasAborted) {
    const cause = quits[0] ?? (winner === null ? 'A captain left' : `${nameOf(winner)} won`);
    return [`${cause} before each captain had fired, so the match was aborted.`];
  }
  const [verdict, ...grounds] = skillOrLuck(review, winner, nameOf);
  const [only] = quits;
  if (winner !== null && only && captains.length === 2)
    return [`${only}, so ${nameOf(winner)} won.`, ...grounds];
  return [verdict, ...quits.map((quit) => `${quit}.`), ...grounds];
}

/** Sets the winner against the rest. */
function skillOrLuck(
  { captains }: Pick<Review, 'captains'>,
  winner: Seat | null,
  nameOf: (seat: Seat) => string,
): Summary {
  const victor = captains.find(({ seat }) => seat === winner);
  if (!victor) return ['Nobody won this match.'];
  const name = nameOf(victor.seat);
  const others = captains.filter((other) => other !== victor && other.accuracy !== null);
  if (victor.accuracy === null || others.length === 0)
    return [`${name} won, with too few shots fired to tell skill from luck.`];

  const mean = (figure: (captain: CaptainReview) => number): number =>
    others.reduce((sum, other) => sum + figure(other), 0) / others.length;
  const theirs = mean(({ accuracy }) => accuracy ?? 0);
  const skill = victor.accuracy - theirs;
  const luck = luckOf(victor) - mean(luckOf);
  const [wasSharper, wasLuckier] = [skill > CLEARLY.accuracy, luck > CLEARLY.hits];
  let verdict = 'won, with neither aim nor luck clearly on their side';
  if (wasSharper) verdict = wasLuckier ? 'won by better aim and better luck' : 'won by better aim';
  else if (wasLuckier)
    verdict = skill < -CLEARLY.accuracy ? 'won by luck, in spite of worse aim' : 'won by luck';
  const rest = others.length === 1 && others[0] ? nameOf(others[0].seat) : 'the rest';
  return [
    `${name} ${verdict}.`,
    `${name} had an accuracy of ${percent(victor.accuracy)} against ${percent(theirs)} for ${rest}.`,
    `${name} made ${hitsOf([victor])}; ${rest} made ${hitsOf(others)}.`,
  ];
}
