import {
  battleOf,
  huntEnding,
  QUARRY_SEAT,
  replay,
  squareAt,
  squareIndex,
  wasFormer,
  type Captain,
  type Match,
  type MatchEvent,
  type Move,
  type Seat,
  type Square,
} from '@battleship/engine';
import { chancesIn, type Chances } from '../odds/chances';
import { hidingOf, usualShots } from './hiding';
import { turningPoints } from './race';

export interface ShotReview {
  readonly version: number;
  readonly seat: Seat;
  readonly hitChance: number;
  /** Of the squares in that sector which no other shot of the same salvo took. */
  readonly bestChance: number;
  readonly bestSquare: Square;
  /** Otherwise there were too many layouts to count, and the chances are estimates. */
  readonly exact: boolean;
  /** For every square of that sector in reading order, to four places. */
  readonly chances: readonly number[];
}

/** How a captain shot. */
export interface AimReview {
  readonly seat: Seat;
  /** The mean of each shot's chance as a share of the best, leaving out automatic shots. */
  readonly accuracy: number | null;
  readonly hits: number;
  readonly expectedHits: number;
  /** Shots of their own choosing that could not have hit. */
  readonly hopeless: number;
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
  /** What `shotsToFind` is for a fleet that is dealt at random. */
  readonly usualShotsToFind: number;
  /** The moves at which a lasting lead began. */
  readonly turningPoints: readonly { readonly move: number; readonly seat: Seat }[];
}

/** A short match can afford to count more of its positions exactly. */
const COUNTING = { inAll: 250_000, least: 600, most: 30_000 };
/** The rest of the work is in judging the fleets. */
const SHARE_FOR_SHOTS = 0.7;

const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

const shootersIn = ({ captains }: Match): Captain[] => captains.filter(({ isQuarry }) => !isQuarry);

function reviewShots(moves: readonly Move[], onProgress: (share: number) => void): ShotReview[] {
  const effort = Math.min(COUNTING.most, Math.max(COUNTING.least, COUNTING.inAll / moves.length));
  let turn: { aimedIn: Match; chances: Chances; taken: Set<number> } | undefined;
  return moves.map(({ shot, aimedIn }, index) => {
    const { sector } = aimedIn.captain(shot.target);
    if (turn?.aimedIn !== aimedIn) {
      const salvo = moves.filter((move) => move.aimedIn === aimedIn);
      const taken = new Set(salvo.map((move) => squareIndex(move.shot.square, sector.size)));
      turn = { aimedIn, chances: chancesIn(sector, effort), taken };
    }
    const { chances, taken } = turn;
    const fired = squareIndex(shot.square, sector.size);
    const chanceAt = (cell: number): number => chances.bySquare[cell] ?? 0;
    const best = chances.bySquare.reduce(
      (top, chance, cell) => (!taken.has(cell) && chance > chanceAt(top) + 1e-12 ? cell : top),
      fired,
    );
    onProgress((index + 1) / moves.length);
    return {
      version: shot.version,
      seat: shot.seat,
      hitChance: chanceAt(fired),
      bestChance: chanceAt(best),
      bestSquare: squareAt(best, sector.size),
      exact: chances.areExact,
      chances: chances.bySquare.map((chance) => Number(chance.toFixed(4))),
    };
  });
}

function judgeAim(
  seat: Seat,
  moves: readonly Move[],
  shots: readonly ShotReview[],
  isOwn: (review: ShotReview) => boolean = () => true,
): AimReview {
  const own = moves.flatMap(({ shot }, index) => {
    const review = shots[index];
    return review?.seat === seat && isOwn(review) ? [{ ...review, shot }] : [];
  });
  const chosen = own.filter(({ shot }) => !shot.auto);
  const nearness = chosen.map(({ hitChance, bestChance }) =>
    bestChance > 0 ? hitChance / bestChance : 1,
  );
  return {
    seat,
    accuracy: chosen.length > 0 ? sum(nearness) / chosen.length : null,
    hits: own.filter(({ shot }) => shot.result !== 'miss').length,
    expectedHits: sum(own.map(({ hitChance }) => hitChance)),
    hopeless: chosen.filter(({ hitChance, bestChance }) => hitChance === 0 && bestChance > 0)
      .length,
  };
}

/** What `reviewMatch` says of each seat's shots in a duel or a hunt, without the work of judging the fleets. */
export function reviewAim(log: readonly MatchEvent[]): AimReview[] {
  const known = battleOf(log, 'onlooker');
  if (!known) return [];
  const shots = reviewShots(known.moves, () => undefined);
  return shootersIn(known.opening).map(({ seat }) => judgeAim(seat, known.moves, shots));
}

/** Judges each shot of a finished match by what its shooter knew, and each captain by their shots. */
export function reviewMatch(
  log: readonly MatchEvent[],
  onProgress: (share: number) => void = () => undefined,
): Review {
  const [known, revealed] = [battleOf(log, 'onlooker'), battleOf(log, 'all')?.opening];
  const last = replay(log);
  if (!known || !revealed || (last.hunt && huntEnding(last) === 'closed'))
    return { shots: [], captains: [], usualShotsToFind: 0, turningPoints: [] };
  const shots = reviewShots(known.moves, (share) => onProgress(SHARE_FOR_SHOTS * share));
  const judge = (captain: Captain, isFormer: boolean): CaptainReview => {
    const { seat } = captain;
    const { sector } = revealed.captain(last.hunt ? QUARRY_SEAT : seat);
    const isOwn = ({ version }: ShotReview): boolean => wasFormer(captain, version) === isFormer;
    return {
      ...judgeAim(seat, known.moves, shots, isOwn),
      shotsToFind: hidingOf(revealed.rules, sector.layout ?? []),
    };
  };
  const captains = shootersIn(last).map((captain) =>
    judge(captain, captain.former?.playedOut ?? false),
  );
  const former = last.captains.flatMap((one) =>
    one.former?.playedOut === false ? [judge(one, true)] : [],
  );
  onProgress((1 + SHARE_FOR_SHOTS) / 2);
  return {
    shots,
    captains,
    ...(former.length > 0 && { former }),
    usualShotsToFind: usualShots(revealed.rules),
    turningPoints: last.hunt ? [] : turningPoints(known.moves),
  };
}
