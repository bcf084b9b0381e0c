import { nameKey } from '@battleship/contracts';
import { ALWAYS_UP } from '@battleship/engine';
import { dueTime, livePairings } from '@battleship/tournament';
import { difference, type Fault } from '../../../play/read-models/read-model-check';
import { freeCode } from '../log/codes';
import { CONDUCT, wake } from '../log/command-queue';
import { inPieces } from '../log/event-store';
import { dueEntrantRows, dueTournamentRow, storeEntrantRows } from '../log/read-models';
import { EntrantRow, TournamentMatchRow, TournamentRow } from '../log/tournament.entity';
import type { Subject } from './check-pairing';

function faultOf(text: string | null, mend: Fault['mend']): Fault | null {
  return text === null ? null : { text, mend };
}

/** The settings as one value, which is the same in whichever order their keys were stored. */
function comparable(row: { readonly settings: object }): object {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return { ...row, settings: JSON.stringify(row.settings, sorted) };
}

/** The name and the code are in no log, so a row that is lost is named by its id, and gets a new code. */
export async function checkTournamentRow({
  manager,
  id,
  tournament,
}: Subject): Promise<Fault | null> {
  const [stored, due] = [
    await manager.findBy(TournamentRow, { id }),
    dueTournamentRow(id, tournament),
  ];
  return faultOf(difference('tournaments', stored.map(comparable), [comparable(due)]), async () => {
    if (stored.length > 0) return manager.update(TournamentRow, { id }, due);
    const code = await freeCode(manager);
    return manager.insert(TournamentRow, { ...due, name: id, searchKey: nameKey(id), code });
  });
}

export async function checkEntrantRows({
  manager,
  id,
  tournament,
}: Subject): Promise<Fault | null> {
  const inOrder = (rows: EntrantRow[]): EntrantRow[] =>
    rows.sort((a, b) => (a.playerId < b.playerId ? -1 : 1));
  const stored = inOrder(await manager.findBy(EntrantRow, { tournamentId: id }));
  const due = inOrder(dueEntrantRows(id, tournament));
  return faultOf(difference('tournament_entrants', stored, due), () =>
    storeEntrantRows(manager, id, stored, due),
  );
}

/** `due` has a row for each pairing whose match has a log. */
export async function checkMatchRows(
  { manager, id: tournamentId }: Subject,
  due: readonly TournamentMatchRow[],
): Promise<Fault | null> {
  const stored = await manager.find(TournamentMatchRow, {
    where: { tournamentId },
    order: { pairingId: 'ASC' },
  });
  return faultOf(difference('tournament_matches', stored, due), async () => {
    await manager.delete(TournamentMatchRow, { tournamentId });
    for (const rows of inPieces(due)) await manager.insert(TournamentMatchRow, rows);
  });
}

/** Without its task, a tournament that has work to do would wait for ever. */
export async function checkTask(
  { manager, id, tournament, hasQueue }: Subject,
  opened: readonly TournamentMatchRow[],
): Promise<Fault | null> {
  const withMatch = new Set(opened.map(({ pairingId }) => pairingId));
  const hasWork =
    hasQueue ||
    dueTime(tournament, ALWAYS_UP) !== null ||
    livePairings(tournament).some((pairing) => !withMatch.has(pairing.id));
  if (!hasWork || (await CONDUCT.isScheduled(manager, id))) return null;
  return { text: 'it has work to do, and no task', mend: () => wake(manager, id) };
}
