import {
  battleOf,
  hasWeapons,
  huntEnding,
  QUARRY_SEAT,
  replay,
  wasFormer,
  type Battle,
  type Captain,
  type Lineup,
  type Match,
  type MatchEvent,
  type Seat,
  type Side,
} from '@battleship/engine';
import { hidingOf, usualShots } from './hiding';
import {
  expectedHitsOf,
  isAutomatic,
  judgeMoves,
  nearnessOf,
  type ShotReview,
} from './judge-moves';
import { turningPoints } from './race';

/** How some moves were aimed, and what came of them. */
export interface AimFigures {
  /** The mean of how near each move came to the best, leaving out automatic shots. */
  readonly accuracy: number | null;
  readonly hits: number;
  readonly expectedHits: number;
  /** Shots and strikes of their own choosing that could not have hit. */
  readonly hopeless: number;
  /** Only under rules with weapons: their uses, and the part of the hits that came from those. */
  readonly weapons?: {
    readonly uses: number;
    readonly hits: number;
    readonly expectedHits: number;
  };
}

/** How a captain shot. */
export interface AimReview extends AimFigures {
  readonly seat: Seat;
}

export interface SideReview extends AimFigures {
  readonly side: Side;
}

export interface CaptainReview extends AimReview {
  /** The mean shots in which the `captain` AI clears their fleet or, in a hunt, the one that they hunted. */
  readonly shotsToFind: number;
}

export interface Review {
  /** One for each move. */
  readonly shots: readonly ShotReview[];
  /** A hunt has only its hunter. */
  readonly captains: readonly CaptainReview[];
  /** Those who were removed from a party with ships afloat. `captains` then has the AI that played on. */
  readonly former?: readonly CaptainReview[];
  /** Only of a party in sides: all the moves of each side's captains together. */
  readonly sides?: readonly SideReview[];
  /** What `shotsToFind` is for a fleet that is dealt at random. */
  readonly usualShotsToFind: number;
  /** The moves at which a lasting lead began. In sides it is the lead of that seat's side. */
  readonly turningPoints: readonly { readonly move: number; readonly seat: Seat }[];
}

/** The rest of the work is in judging the fleets. */
const SHARE_FOR_SHOTS = 0.7;

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

const shootersIn = ({ captains }: Match): Captain[] => captains.filter(({ isQuarry }) => !isQuarry);

export function judgeAim(
  { opening, moves }: Battle,
  reviews: readonly ShotReview[],
  isOwn: (review: ShotReview) => boolean,
): AimFigures {
  const own = moves.flatMap(({ act, shots }, index) => {
    const review = reviews[index];
    return review && isOwn(review) ? [{ ...review, act, shots }] : [];
  });
  const chosen = own.filter(({ act }) => !isAutomatic(act));
  const isHopeless = ({ hitChance, bestChance, use }: ShotReview): boolean =>
    use?.weapon !== 'sonar' && hitChance === 0 && bestChance > 0;
  const hitsOf = (some: typeof own): Pick<AimFigures, 'hits' | 'expectedHits'> => ({
    hits: some.flatMap(({ shots }) => shots).filter(({ result }) => result !== 'miss').length,
    expectedHits: sum(some.map(expectedHitsOf)),
  });
  const uses = own.filter(({ use }) => use);
  return {
    accuracy: chosen.length > 0 ? sum(chosen.map(nearnessOf)) / chosen.length : null,
    ...hitsOf(own),
    hopeless: chosen.filter(isHopeless).length,
    ...(hasWeapons(opening.rules) && { weapons: { uses: uses.length, ...hitsOf(uses) } }),
  };
}

/** What `reviewMatch` says of each seat's shots in a duel or a hunt, without the work of judging the fleets. */
export function reviewAim(log: readonly MatchEvent[]): AimReview[] {
  const known = battleOf(log, 'onlooker');
  if (!known) return [];
  const shots = judgeMoves(known.moves, () => undefined);
  return shootersIn(known.opening).map(({ seat }) => ({
    seat,
    ...judgeAim(known, shots, (shot) => shot.seat === seat),
  }));
}

/** Judges each move of a finished match by what its shooter knew, and each captain by their moves. */
export function reviewMatch(
  log: readonly MatchEvent[],
  onProgress: (share: number) => void = () => undefined,
): Review {
  const [known, revealed] = [battleOf(log, 'onlooker'), battleOf(log, 'all')?.opening];
  const last = replay(log);
  if (!known || !revealed || (last.hunt && huntEnding(last) === 'closed'))
    return { shots: [], captains: [], usualShotsToFind: 0, turningPoints: [] };
  const shots = judgeMoves(known.moves, (share) => onProgress(SHARE_FOR_SHOTS * share));
  const judge = (captain: Captain, isFormer: boolean): CaptainReview => {
    const { seat } = captain;
    const { sector } = revealed.captain(last.hunt ? QUARRY_SEAT : seat);
    const isOwn = (shot: ShotReview): boolean =>
      shot.seat === seat && wasFormer(captain, shot.version) === isFormer;
    return {
      seat,
      ...judgeAim(known, shots, isOwn),
      shotsToFind: hidingOf(revealed.rules, sector.layout ?? []),
    };
  };
  const captains = shootersIn(last).map((captain) =>
    judge(captain, captain.former?.playedOut ?? false),
  );
  const former = last.captains.flatMap((one) =>
    one.former?.playedOut === false ? [judge(one, true)] : [],
  );
  const judgeSide = ({ side }: Lineup): SideReview => ({
    side,
    ...judgeAim(known, shots, ({ seat }) => last.captain(seat).side === side),
  });
  onProgress((1 + SHARE_FOR_SHOTS) / 2);
  return {
    shots,
    captains,
    ...(former.length > 0 && { former }),
    ...(last.hasSides && { sides: last.sides.map(judgeSide) }),
    usualShotsToFind: usualShots(revealed.rules),
    turningPoints: last.hunt ? [] : turningPoints(known.moves),
  };
}
