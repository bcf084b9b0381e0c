import { judge, sectorOf } from '@battleship/ai';
import type { DrillAnswer, DrillVerdict } from '@battleship/contracts';
import { accept, Chart, refuse, type Checked } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { DAY_MS } from '../../ground/clock';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { findPlayer } from '../../identity/players/find-players';
import { WorstShotRow } from '../insights/insights.entity';
import { DrillProgressRow } from './drill.entity';
import { drillIn } from './stored-drill';

const AFTER_WRONG_MS = 10 * 60_000;
/** After one right answer, two in a row, and so on. */
const GAPS_IN_DAYS = [1, 3, 7, 21];
const LONGEST_GAP_IN_DAYS = 60;

function gapAfter(streak: number): number {
  if (streak === 0) return AFTER_WRONG_MS;
  return DAY_MS * (GAPS_IN_DAYS[streak - 1] ?? LONGEST_GAP_IN_DAYS);
}

/** Part of a write. An answer counts only for the round that is due, and only once. */
export async function answerDrill(
  manager: EntityManager,
  callerId: string,
  { matchId, version, round, commandId, square }: DrillAnswer,
  now: number,
): Promise<Checked<DrillVerdict>> {
  // They may have been merged or erased since the request was let in.
  const playerId = (await findPlayer(manager, callerId))?.id;
  if (playerId === undefined) return NOT_SIGNED_IN;
  const key = { playerId, matchId, version };
  const shot = await manager.findOneBy(WorstShotRow, key);
  const drill = shot && drillIn(shot);
  if (!drill) return refuse('no-such-drill');
  const before = await manager.findOneBy(DrillProgressRow, key);
  if (before?.commandId === commandId)
    return accept({ right: before.streak > 0, counted: true, dueAt: before.dueAt });

  const { size, letters } = drill.position.rules;
  const illegal = sectorOf(drill.position).checkShot(square, new Chart(size, letters));
  if (illegal) return illegal;
  const right = judge(drill, square).isRight;
  const { answers, streak, dueAt } = before ?? { answers: 0, streak: 0, dueAt: now };
  if (round !== answers || dueAt > now) return accept({ right, counted: false, dueAt });

  const run = right ? streak + 1 : 0;
  const after = { answers: answers + 1, streak: run, dueAt: now + gapAfter(run) };
  const row = { ...key, ...after, commandId, answeredAt: now };
  await manager.upsert(DrillProgressRow, row, ['playerId', 'matchId', 'version']);
  return accept({ right, counted: true, dueAt: after.dueAt });
}
