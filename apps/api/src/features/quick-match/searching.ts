import type { Queue } from '@battleship/engine';
import { In, IsNull, type EntityManager } from 'typeorm';
import { SeekRow } from './seek.entity';

/** How many players wait in each queue, however many tabs they do it in. */
export async function searching(
  manager: EntityManager,
  liveServerIds: readonly string[],
): Promise<Record<Queue, number>> {
  const counts = await manager
    .createQueryBuilder(SeekRow, 's')
    .select('s.queue', 'queue')
    .addSelect('CAST(COUNT(DISTINCT s.playerId) AS integer)', 'players')
    .where({ serverId: In(liveServerIds), matchId: IsNull() })
    .groupBy('s.queue')
    .getRawMany<{ queue: Queue; players: number }>();
  const countIn = (wanted: Queue): number =>
    counts.find(({ queue }) => queue === wanted)?.players ?? 0;
  return { classic: countIn('classic'), sprint: countIn('sprint') };
}
