import {
  plainAim,
  squareAt,
  squareIndex,
  type Act,
  type Match,
  type Move,
  type Seat,
  type Square,
} from '@battleship/engine';
import { chancesIn, type Chances } from '../odds/chances';
import { judgeUse, toFourPlaces, type UseReview } from './judge-use';

/** One move: a shot, or the use of a weapon with all that it struck. */
export interface ShotReview {
  readonly version: number;
  readonly seat: Seat;
  /** For a strike, of at least one hit, and for sonar, of a contact. */
  readonly hitChance: number;
  /** Of the squares in that sector which no other shot of the same salvo took. For a use, that of the best move. */
  readonly bestChance: number;
  readonly bestSquare: Square;
  /** Otherwise there were too many layouts to count, and the chances are estimates. */
  readonly exact: boolean;
  /** For every square of that sector in reading order, to four places. */
  readonly chances: readonly number[];
  readonly use?: UseReview;
}

/** A short match can afford to count more of its positions exactly. */
const COUNTING = { inAll: 250_000, least: 600, most: 30_000 };

/** The clock fired it, so it says nothing of the captain's aim. */
export const isAutomatic = (act: Act): boolean => act.type === 'ShotFired' && act.auto === true;

/** How near a move came to the best on offer, from 0 to 1. */
export function nearnessOf({ hitChance, bestChance, use }: ShotReview): number {
  const [own, best] = use ? [use.worth, use.bestWorth] : [hitChance, bestChance];
  return best > 0 ? own / best : 1;
}

export const expectedHitsOf = ({ hitChance, use }: ShotReview): number =>
  use?.expectedHits ?? hitChance;

function judgeShot(
  fired: number,
  taken: ReadonlySet<number>,
  { bySquare, areExact }: Chances,
  size: number,
): Pick<ShotReview, 'hitChance' | 'bestChance' | 'bestSquare' | 'exact'> {
  const chanceAt = (cell: number): number => bySquare[cell] ?? 0;
  const best = bySquare.reduce(
    (top, chance, cell) => (!taken.has(cell) && chance > chanceAt(top) + 1e-12 ? cell : top),
    fired,
  );
  return {
    hitChance: chanceAt(fired),
    bestChance: chanceAt(best),
    bestSquare: squareAt(best, size),
    exact: areExact,
  };
}

/**
 * Judges each move by what everybody knew when it was aimed. Some whole turns of a battle are judged
 * just as they would be among the rest, if `movesInBattle` says how long it was.
 */
export function judgeMoves(
  moves: readonly Move[],
  onProgress: (share: number) => void,
  movesInBattle = moves.length,
): ShotReview[] {
  const effort = Math.min(COUNTING.most, Math.max(COUNTING.least, COUNTING.inAll / movesInBattle));
  let turn: { aimedIn: Match; chances: Chances; taken: Set<number> } | undefined;
  return moves.map(({ act, aimedIn }, index) => {
    const { sector } = aimedIn.captain(act.target);
    if (turn?.aimedIn !== aimedIn) {
      const salvo = moves.filter((move) => move.aimedIn === aimedIn);
      const taken = new Set(salvo.map((move) => squareIndex(move.act.square, sector.size)));
      turn = { aimedIn, chances: chancesIn(sector, effort), taken };
    }
    const { chances, taken } = turn;
    const judged =
      act.type === 'WeaponUsed'
        ? judgeUse(sector, plainAim(act), chances, effort)
        : judgeShot(squareIndex(act.square, sector.size), taken, chances, sector.size);
    onProgress((index + 1) / moves.length);
    return {
      version: act.version,
      seat: act.seat,
      ...judged,
      chances: chances.bySquare.map(toFourPlaces),
    };
  });
}
