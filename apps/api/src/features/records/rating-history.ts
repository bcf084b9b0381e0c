import type { Profile } from '@battleship/contracts';
import { LADDERS, type Ladder } from '@battleship/engine';
import { In, IsNull, Not, type EntityManager } from 'typeorm';
import type { PlayerRow } from '../../identity/players/player.entity';
import { SeatRow } from '../../play/read-models/match.entity';
import { NEW_RATING } from '../ratings/deviation';
import { StandingRow } from '../ratings/standing.entity';

const LONGEST_CHART = 200;

/** Oldest first, and the other way round from a history. */
export const IN_ORDER = { finishedAt: 'ASC', matchId: 'DESC' } as const;

interface RatingStep {
  readonly matchId: string;
  readonly at: number;
  readonly rating: number;
  readonly change: number;
}

/** Each change is the difference of two rounded ratings, so that those shown add up to the one shown. */
function stepsOn(ladder: Ladder, seats: readonly SeatRow[]): RatingStep[] {
  let exact: number = NEW_RATING.mu;
  return seats.flatMap(({ matchId, board, ratingChange, finishedAt }) => {
    if (board !== ladder || ratingChange === null) return [];
    const before = Math.round(exact);
    const rating = Math.round((exact += ratingChange));
    return [{ matchId, at: finishedAt ?? 0, rating, change: rating - before }];
  });
}

function chartOf(steps: readonly RatingStep[], joinedAt: number): Profile['ratings'] {
  const after = steps.map(({ at, rating }) => ({ at, rating }));
  return after.length > 0
    ? [{ at: joinedAt, rating: NEW_RATING.mu }, ...after].slice(-LONGEST_CHART)
    : [];
}

/** Each rating that a player can have, given their seats that count, oldest first. */
export async function laddersOf(
  manager: EntityManager,
  { id, nameKey, ownerId, createdAt }: PlayerRow,
  seats: readonly SeatRow[],
): Promise<Profile['ladders']> {
  if (nameKey === null) return [];
  const standings = await manager.findBy(StandingRow, { playerId: id });
  return LADDERS.filter((board) => (board === 'bots') === (ownerId !== null)).map((board) => {
    const {
      played = 0,
      won = 0,
      score = NEW_RATING.mu,
      settled = false,
    } = standings.find((standing) => standing.board === board) ?? {};
    const ratings = chartOf(stepsOn(board, seats), createdAt);
    return { board, rating: Math.round(score), provisional: !settled, played, won, ratings };
  });
}

/** What each of a player's rated duels did to their rating on its ladder, by match id. */
export async function shownChangesOf(
  manager: EntityManager,
  playerId: string,
): Promise<Map<string, number>> {
  const seats = await manager.find(SeatRow, {
    select: ['matchId', 'seat', 'finishedAt', 'board', 'ratingChange'],
    where: { playerId, board: In(LADDERS), result: Not(IsNull()) },
    order: IN_ORDER,
  });
  const steps = LADDERS.flatMap((ladder) => stepsOn(ladder, seats));
  return new Map(steps.map(({ matchId, change }) => [matchId, change]));
}
