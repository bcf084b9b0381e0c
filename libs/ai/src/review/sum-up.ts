import { huntEnding, HUNTER_SEAT, type Match, type Seat, type Side } from '@battleship/engine';
import type { Verdict } from '@battleship/words';
import type { AimFigures, Review } from './review';

/** Smaller differences than these are not worth a word. */
const CLEARLY = { accuracy: 0.05, hits: 1.5 };

/** With fewer moves of their own choosing than this, a captain's accuracy says little. */
export const SHOTS_TO_JUDGE = 5;

/** The hits that a captain made beyond those expected. */
export const luckOf = ({ hits, expectedHits }: AimFigures): number => hits - expectedHits;

/** By how many whole hits luck favoured one captain over another: 0 if a verdict would not count it. */
export function leadInLuck(one: AimFigures, other: AimFigures): number {
  const lead = luckOf(one) - luckOf(other);
  return Math.abs(lead) > CLEARLY.hits ? Math.round(lead) : 0;
}

/** A review's chances know nothing of earlier matches, so this captain's luck takes in what it remembered. */
export const wasHelpedByMemory = (match: Match, seat: Seat): boolean =>
  Boolean(match.outcome?.memoryHelp) && match.captain(seat).ai === 'admiral';

type Summary = readonly [verdict: Verdict, ...grounds: Verdict[]];

/** A captain or, in a party that has them, a side. */
interface Contender extends AimFigures {
  readonly name: string;
  readonly hasWon: boolean;
}

/** How a match ended: a verdict, and then its grounds, if any. Giving up is neither skill nor luck. */
export function sumUp(
  review: Pick<Review, 'captains' | 'sides'>,
  match: Match,
  nameOf: (seat: Seat) => string,
  nameOfSide: (side: Side) => string,
): Summary {
  if (match.hunt) return sumUpHunt(review, match, nameOf(HUNTER_SEAT));
  const { outcome, captains } = match;
  const winner = outcome?.winner ?? null;
  const resignations = captains.flatMap(({ seat, resignation }) =>
    resignation ? [{ seat, name: nameOf(seat), reason: resignation }] : [],
  );
  const [first] = resignations;
  if (outcome?.wasAborted) {
    if (first)
      return [{ key: 'aborted.resigned', params: { name: first.name, reason: first.reason } }];
    if (winner === null) return [{ key: 'aborted.left', params: undefined }];
    return [{ key: 'aborted.won', params: { name: nameOf(winner) } }];
  }
  const contenders: Contender[] =
    review.sides?.map((aim) => ({
      ...aim,
      name: nameOfSide(aim.side),
      hasWon: aim.side === match.winningSide,
    })) ??
    review.captains.map((aim) => ({ ...aim, name: nameOf(aim.seat), hasWon: aim.seat === winner }));
  const hasRemembered = winner !== null && wasHelpedByMemory(match, winner);
  const [verdict, ...grounds] = skillOrLuck(contenders, hasRemembered);
  const toldApart = (but?: Seat): Verdict[] =>
    resignations
      .filter(({ seat }) => seat !== but)
      .map(({ name, reason }) => ({ key: 'resigned', params: { name, reason } }));
  const conceder = concederIn(match);
  const conceded = resignations.find(({ seat }) => seat === conceder);
  if (winner === null || !conceded) return [verdict, ...toldApart(), ...grounds];
  const { seat, name, reason } = conceded;
  const victor = match.hasSides ? nameOfSide(match.captain(winner).side) : nameOf(winner);
  const params = { name, reason, winner: victor };
  return [{ key: 'won.resigned', params }, ...toldApart(seat), ...grounds];
}

/** Where there were only two captains or two sides, whoever was last to be out: they ended it. */
function concederIn(match: Match): Seat | undefined {
  const { captains, hasSides } = match;
  if ((hasSides ? match.sides : captains).length !== 2) return undefined;
  const out = captains.filter(({ outAt }) => outAt !== null);
  return out.toSorted((a, b) => (a.outAt ?? 0) - (b.outAt ?? 0)).at(-1)?.seat;
}

/** A hunter has no rival, so their hits are set against those that their own shots had to expect. */
function sumUpHunt({ captains }: Pick<Review, 'captains'>, match: Match, name: string): Summary {
  const [aim] = captains;
  const { shots } = match.captain(HUNTER_SEAT);
  const params = { name, shots };
  const ending = huntEnding(match);
  if (ending === 'closed' || !aim) return [{ key: 'hunt.closed', params: { shots } }];
  const luck = luckOf(aim);
  const fortune = luck > CLEARLY.hits ? 'lucky' : luck < -CLEARLY.hits ? 'unlucky' : 'even';
  const verdict: Verdict = { key: ending === 'sunk' ? `hunt.${fortune}` : 'hunt.given-up', params };
  if (aim.accuracy === null || shots < SHOTS_TO_JUDGE) return [verdict];
  return [
    verdict,
    { key: 'accuracy.alone', params: { name, own: aim.accuracy } },
    { key: 'hits.alone', params: { name, hits: aim.hits, expected: aim.expectedHits } },
  ];
}

/** `skill` and `luck` are the winner's lead in accuracy, and in hits beyond those expected. */
function causeOfWin(skill: number, luck: number, name: string, hasRemembered: boolean): Verdict {
  const params = { name };
  const wasLuckier = luck > CLEARLY.hits;
  if (wasLuckier && hasRemembered) return { key: 'won.memory', params };
  if (skill > CLEARLY.accuracy) return { key: wasLuckier ? 'won.aim-and-luck' : 'won.aim', params };
  if (!wasLuckier) return { key: 'won.unclear', params };
  return { key: skill < -CLEARLY.accuracy ? 'won.luck-despite-aim' : 'won.luck', params };
}

/** Sets the winner against the rest. */
function skillOrLuck(contenders: readonly Contender[], hasRemembered: boolean): Summary {
  const victor = contenders.find(({ hasWon }) => hasWon);
  if (!victor) return [{ key: 'no-winner', params: undefined }];
  const { name } = victor;
  const others = contenders.filter((other) => other !== victor && other.accuracy !== null);
  const [rival] = others;
  if (victor.accuracy === null || !rival) return [{ key: 'won.too-few-shots', params: { name } }];

  const total = (figure: (other: Contender) => number): number =>
    others.reduce((sum, other) => sum + figure(other), 0);
  const theirs = total(({ accuracy }) => accuracy ?? 0) / others.length;
  const luck = luckOf(victor) - total(luckOf) / others.length;
  const verdict = causeOfWin(victor.accuracy - theirs, luck, name, hasRemembered);
  const accuracy = { name, own: victor.accuracy, theirs };
  const hits = {
    name,
    hits: victor.hits,
    expected: victor.expectedHits,
    theirHits: total((other) => other.hits),
    theirExpected: total((other) => other.expectedHits),
  };
  if (others.length > 1)
    return [
      verdict,
      { key: 'accuracy.rest', params: accuracy },
      { key: 'hits.rest', params: hits },
    ];
  return [
    verdict,
    { key: 'accuracy.rival', params: { ...accuracy, rival: rival.name } },
    { key: 'hits.rival', params: { ...hits, rival: rival.name } },
  ];
}
