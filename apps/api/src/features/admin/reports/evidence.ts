import type { ReportCase } from '@battleship/contracts';
import { isAct, timeline, type MatchLog } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { SeatRow } from '../../../play/read-models/match.entity';

/**
 * A turn is timed from when its clock last started, so that a pause or an absence is not held against
 * anybody. One that orders played is not timed, since it would look faster than any person.
 */
export function paceIn({ events, match }: MatchLog): ReportCase['pace'] {
  const turns: { seat: number; ms: number | null; auto: boolean }[] = [];
  let since: number | null = null;
  for (const event of timeline(events)) {
    if (['TurnStarted', 'ClockStarted', 'MatchUnpaused'].includes(event.type)) since = event.at;
    if (!isAct(event) || since === null) continue;
    const { seat, at } = event;
    const { auto = false, ordered = false } = event.type === 'ShotFired' ? event : {};
    turns.push({ seat, ms: auto || ordered ? null : at - since, auto });
    since = null;
  }
  return match.captains.map(({ seat }) => {
    const own = turns.filter((turn) => turn.seat === seat);
    const times = own.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
    const [fastest, median = 0, slowest = 0] = [times[0], times[times.length >> 1], times.at(-1)];
    const ms = fastest === undefined ? null : { fastest, median, slowest };
    return { seat, turns: times.length, automatic: own.filter(({ auto }) => auto).length, ms };
  });
}

/** The matches that count in which the two were rivals. Allies win and lose together. */
export async function headToHead(
  manager: EntityManager,
  playerId: string,
  reporterId: string,
): Promise<ReportCase['headToHead']> {
  const met = await manager
    .createQueryBuilder(SeatRow, 'p')
    .innerJoin(SeatRow, 'r', 'r.matchId = p.matchId AND r.playerId = :reporterId', { reporterId })
    .select('p.result', 'player')
    .addSelect('r.result', 'reporter')
    .where('p.playerId = :playerId AND p.result IS NOT NULL', { playerId })
    .andWhere('(p.side IS NULL OR p.side <> r.side)')
    .getRawMany<Record<'player' | 'reporter', SeatRow['result']>>();
  return {
    played: met.length,
    playerWon: met.filter(({ player }) => player === 'won').length,
    reporterWon: met.filter(({ reporter }) => reporter === 'won').length,
  };
}
