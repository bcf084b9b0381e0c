import { auditTournament, replay, type TournamentEvent } from '@battleship/tournament';
import { messageOf } from '@battleship/words';
import type { EntityManager } from 'typeorm';
import { readEvents } from '../../../play/log/event-store';
import { DamagedLog } from '../../../play/log/stored-log';
import type { Fault, ReadModelCheck } from '../../../play/read-models/read-model-check';
import { readTournamentEvents } from '../log/event-store';
import {
  EntrantNameRow,
  EntrantRow,
  QueuedCommandRow,
  TournamentMatchRow,
  TournamentRow,
} from '../log/tournament.entity';
import { matchIdFor } from '../running/follow-ups';
import { checkPairing, type Subject } from './check-pairing';
import { checkEntrantRows, checkMatchRows, checkTask, checkTournamentRow } from './check-rows';

/** Gives the words for a damaged log in place of its events. */
function unlessDamaged<T>(reading: Promise<T>): Promise<T | string> {
  return reading.catch((error: unknown) => {
    if (error instanceof DamagedLog) return error.message;
    throw error;
  });
}

async function readLog(manager: EntityManager, id: string): Promise<TournamentEvent[] | string> {
  const events = await unlessDamaged(readTournamentEvents(manager, id));
  const fault = typeof events === 'string' || events.length === 0 ? null : auditTournament(events);
  return fault ? messageOf(fault) : events;
}

async function removeRows(manager: EntityManager, id: string): Promise<void> {
  for (const table of [EntrantRow, EntrantNameRow, TournamentMatchRow, QueuedCommandRow])
    await manager.delete(table, { tournamentId: id });
  await manager.delete(TournamentRow, { id });
}

/** Reads each pairing's match. One whose own log is damaged is named by the check of matches. */
async function checkMatches(
  subject: Subject,
): Promise<{ opened: TournamentMatchRow[]; faults: Fault[] }> {
  const { manager, id: tournamentId, tournament } = subject;
  const [opened, faults] = [new Array<TournamentMatchRow>(), new Array<Fault>()];
  for (const pairing of tournament.pairings.filter(({ hasMatch }) => hasMatch)) {
    const matchId = matchIdFor(tournamentId, pairing.id);
    const stored = await unlessDamaged(readEvents(manager, matchId, 0));
    if (stored.length > 0) opened.push({ tournamentId, pairingId: pairing.id, matchId });
    if (typeof stored === 'string') continue;
    const events = stored.map(({ event }) => event);
    const fault = await checkPairing(subject, pairing, events);
    if (fault) faults.push({ ...fault, text: `pairing ${pairing.id} ${fault.text}` });
  }
  return { opened, faults };
}

/** `verify` takes one fault for each tournament. It is mended only if all that was found can be. */
function asOne(id: string, faults: readonly Fault[]): Fault | null {
  const worst = faults.find(({ mend }) => !mend) ?? faults[0];
  if (!worst) return null;
  const mendAll = async (): Promise<void> => {
    for (const { mend } of faults) await mend?.();
  };
  return { text: `Tournament ${id}: ${worst.text}`, ...(worst.mend && { mend: mendAll }) };
}

const checkTournament: ReadModelCheck['check'] = async (manager, id) => {
  const events = await readLog(manager, id);
  if (typeof events === 'string')
    return { text: `The log of tournament ${id} is damaged: ${events}` };
  if (events.length === 0)
    return { text: `Tournament ${id} has rows, but no log`, mend: () => removeRows(manager, id) };
  const hasQueue = await manager.existsBy(QueuedCommandRow, { tournamentId: id });
  const subject = { manager, id, tournament: replay(events), hasQueue };
  const { opened, faults } = await checkMatches(subject);
  const inRows = [
    await checkTournamentRow(subject),
    await checkEntrantRows(subject),
    await checkMatchRows(subject, opened),
    await checkTask(subject, opened),
  ];
  return asOne(id, [...inRows.filter((fault) => fault !== null), ...faults]);
};

export const TOURNAMENTS_CHECK: ReadModelCheck = {
  what: 'tournaments',
  ids: `SELECT tournament_id AS id FROM tournament_events GROUP BY tournament_id
  UNION SELECT id FROM tournaments UNION SELECT tournament_id FROM tournament_entrants
  UNION SELECT tournament_id FROM tournament_matches`,
  check: checkTournament,
};
