import type { TournamentOverview } from '@battleship/contracts';
import { TOURNAMENT_PAGE_SIZE } from '@battleship/contracts/plain';

/** As many rows as can be read from the back of a room. A page of the server's holds five such leaves. */
const ROWS_ON_A_LEAF = 10;
const LEAVES_ON_A_PAGE = TOURNAMENT_PAGE_SIZE / ROWS_ON_A_LEAF;

/** In a large field the leaders come back after this many other leaves. */
const BETWEEN_LEADERS = 3;

/** Where the standings have been turned to. Leaves count from 0. */
export interface Leafing {
  readonly leaf: number;
  /** The last leaf that was not the leaders'. */
  readonly reached: number;
}

export interface Leaf {
  readonly from: number;
  readonly rows: TournamentOverview['standings'];
}

export const LEADERS: Leafing = { leaf: 0, reached: 0 };

export const pageOf = (leaf: number): number => Math.floor(leaf / LEAVES_ON_A_PAGE) + 1;

/** A leaf's rows, and how many come before them. The last reaches back, so that it is full too. */
export function leafOf(leaf: number, { standings, page }: TournamentOverview): Leaf {
  const start = (leaf % LEAVES_ON_A_PAGE) * ROWS_ON_A_LEAF;
  const from = Math.max(0, Math.min(start, standings.length - ROWS_ON_A_LEAF));
  return {
    from: (page - 1) * TOURNAMENT_PAGE_SIZE + from,
    rows: standings.slice(from, from + ROWS_ON_A_LEAF),
  };
}

/** Only the last page tells exactly, since those who have left keep their rows. */
export function leafCount({ page, pages, standings, playerCount }: TournamentOverview): number {
  const before = (pages - 1) * TOURNAMENT_PAGE_SIZE;
  const rows = page === pages ? before + standings.length : Math.max(playerCount, before + 1);
  return Math.ceil(rows / ROWS_ON_A_LEAF);
}

export function nextLeaf({ leaf, reached }: Leafing, leaves: number): Leafing {
  if (reached + 1 >= leaves) return LEADERS;
  const isLeadersTurn = leaf > 0 && leaf % BETWEEN_LEADERS === 0 && leaves - leaf > BETWEEN_LEADERS;
  return isLeadersTurn ? { leaf: 0, reached } : { leaf: reached + 1, reached: reached + 1 };
}
