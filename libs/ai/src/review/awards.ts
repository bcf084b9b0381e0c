import { battleOf, wasFormer, type MatchLog, type Move, type Seat } from '@battleship/engine';
import { isAutomatic } from './judge-moves';
import type { CaptainReview, Review } from './review';
import { luckOf, SHOTS_TO_JUDGE } from './sum-up';

export const AWARD_NAMES = ['aim', 'luck', 'hiding', 'sinking'] as const;
export type AwardName = (typeof AWARD_NAMES)[number];

export interface AwardWinner {
  readonly seat: Seat;
  /** The person who was removed from that seat with ships afloat, and not the AI that played on. */
  readonly isFormer: boolean;
}

export interface Award {
  readonly name: AwardName;
  /** One, or two who are level. */
  readonly winners: readonly AwardWinner[];
  /** Accuracy as a share, hits beyond those expected, shots to find the fleet, or ships sunk. */
  readonly figure: number;
}

interface Entrant extends AwardWinner {
  readonly review: CaptainReview;
  readonly moves: readonly Move[];
  readonly hidTheFleet: boolean;
}

interface Contest {
  /** Rounded as it is shown, so that no difference too small to see decides. `null` stays out. */
  readonly figureOf: (entrant: Entrant) => number | null;
  /** The best figure earns nothing unless it is at least this. */
  readonly least: number;
}

const MOST_TO_SHARE = 2;

type Judged = Pick<Review, 'captains' | 'former' | 'usualShotsToFind'>;

function contestsIn({ usualShotsToFind }: Judged): Readonly<Record<AwardName, Contest>> {
  return {
    aim: {
      figureOf: ({ review: { accuracy }, moves }) =>
        accuracy !== null && moves.filter(({ act }) => !isAutomatic(act)).length >= SHOTS_TO_JUDGE
          ? Math.round(accuracy * 100) / 100
          : null,
      least: 0.01,
    },
    luck: { figureOf: ({ review }) => Math.round(luckOf(review) * 10) / 10, least: 1 },
    hiding: {
      figureOf: ({ review, hidTheFleet }) => (hidTheFleet ? Math.round(review.shotsToFind) : null),
      least: Math.round(usualShotsToFind) + 1,
    },
    sinking: {
      figureOf: ({ moves }) =>
        moves.flatMap(({ shots }) => shots).filter(({ result }) => result === 'sunk').length,
      least: 2,
    },
  };
}

function entrantsIn({ match, events }: MatchLog, { captains, former = [] }: Judged): Entrant[] {
  const played = battleOf(events, 'onlooker')?.moves ?? [];
  const enter = (review: CaptainReview, isFormer: boolean): Entrant => {
    const { seat } = review;
    const captain = match.captain(seat);
    const wasShared = captain.former?.playedOut === false;
    const moves = played.filter(
      ({ act }) =>
        act.seat === seat && (!wasShared || wasFormer(captain, act.version) === isFormer),
    );
    return { seat, isFormer, review, moves, hidTheFleet: isFormer || !wasShared };
  };
  return [
    ...former.map((review) => enter(review, true)),
    ...captains.map((review) => enter(review, false)),
  ].sort((a, b) => a.seat - b.seat);
}

function judge(name: AwardName, contest: Contest, entrants: readonly Entrant[]): Award[] {
  const field = entrants.flatMap((entrant) => {
    const figure = contest.figureOf(entrant);
    return figure === null ? [] : [{ ...entrant, figure }];
  });
  const figure = Math.max(...field.map((entrant) => entrant.figure));
  const best = field.filter((entrant) => entrant.figure === figure);
  const beatSomebody = best.length < field.length;
  if (!beatSomebody || best.length > MOST_TO_SHARE || figure < contest.least) return [];
  return [{ name, figure, winners: best.map(({ seat, isFormer }) => ({ seat, isFormer })) }];
}

/** The awards of a finished party, from its log and its review. One that nobody earned is left out. */
export function awardsOf(log: MatchLog, review: Judged): Award[] {
  if (!log.match.outcome?.counts) return [];
  const entrants = entrantsIn(log, review);
  if (entrants.flatMap(({ moves }) => moves).length < SHOTS_TO_JUDGE) return [];
  const contests = contestsIn(review);
  return AWARD_NAMES.flatMap((name) => judge(name, contests[name], entrants));
}
