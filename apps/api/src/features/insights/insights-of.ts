import { FIGURES_METHOD, MOVES_TO_SHOW, tendenciesIn } from '@battleship/ai';
import type { HabitCode, HabitMove, Insights } from '@battleship/contracts';
import { IsNull, Not, type EntityManager, type FindManyOptions } from 'typeorm';
import { readDetail, type Detail } from './cache/detail';
import { FiguresRow } from './insights.entity';

const DUELS_IN_A_PLOT = 500;
/** A habit that has been broken should stop being named. */
const RECENT_DUELS = 20;

type Duel = Detail & Pick<FiguresRow, 'matchId' | 'seat' | 'finishedAt'>;

/** From as many duels as can be, since a habit's moves in one duel tend to look alike. */
function movesShowing(code: HabitCode, latestFirst: readonly Duel[]): HabitMove[] {
  return latestFirst
    .flatMap(({ matchId, seat, finishedAt, habits }) =>
      (habits.find((habit) => habit.code === code)?.moves ?? []).map(({ loss, ...move }, rank) => ({
        rank,
        loss,
        shown: { ...move, matchId, seat, finishedAt },
      })),
    )
    .sort((a, b) => a.rank - b.rank || b.loss - a.loss)
    .slice(0, MOVES_TO_SHOW)
    .sort((a, b) => b.loss - a.loss)
    .map(({ shown }) => shown);
}

/** What the figures that have been worked out so far say of a player. */
export async function insightsOf(
  manager: EntityManager,
  playerId: string,
): Promise<Omit<Insights, 'pending'>> {
  const latestFirst: FindManyOptions<FiguresRow> = {
    where: { playerId, method: FIGURES_METHOD, accuracy: Not(IsNull()) },
    order: { finishedAt: 'DESC', matchId: 'ASC' },
  };
  const plotted = await manager.find(FiguresRow, {
    ...latestFirst,
    select: ['matchId', 'seat', 'finishedAt', 'accuracy', 'luck'],
    take: DUELS_IN_A_PLOT,
  });
  const take = Math.min(RECENT_DUELS, plotted.length);
  const rows = take > 0 ? await manager.find(FiguresRow, { ...latestFirst, take }) : [];
  const recent = rows.map(({ matchId, seat, finishedAt, detail }) => ({
    matchId,
    seat,
    finishedAt,
    ...readDetail(detail),
  }));
  const { habit, ...tendencies } = tendenciesIn(recent);
  return {
    matches: plotted.toReversed().map(({ matchId, seat, finishedAt, accuracy, luck }) => ({
      matchId,
      seat,
      finishedAt,
      accuracy: accuracy ?? 0,
      luck,
    })),
    recent: recent.length,
    ...tendencies,
    habit: habit && { ...habit, moves: movesShowing(habit.code, recent) },
  };
}
