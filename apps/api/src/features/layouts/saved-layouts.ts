import { nameKey, type NewLayout, type SavedLayout } from '@battleship/contracts';
import { accept, checkLayout, randomId, refuse, type Checked } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { secureRandom } from '../../ground/secure-random';
import { findPlayer } from '../../identity/players/find-players';
import { readFleet, SavedLayoutRow, writeFleet } from './layout.entity';

export const MOST_SAVED = 12;

function shown({ id, name, savedAt, fleet }: SavedLayoutRow): SavedLayout {
  return { id, name, savedAt, ...readFleet(fleet) };
}

function named(rows: readonly SavedLayoutRow[], name: string): SavedLayoutRow | undefined {
  return rows.find((row) => nameKey(row.name) === nameKey(name));
}

export async function savedLayoutsOf(
  manager: EntityManager,
  playerId: string,
): Promise<SavedLayout[]> {
  const order = { savedAt: 'DESC', id: 'ASC' } as const;
  return (await manager.find(SavedLayoutRow, { where: { playerId }, order })).map(shown);
}

/** Part of a write. The same layout under the same name is a request that has come twice. */
export async function saveLayout(
  manager: EntityManager,
  callerId: string,
  { name, rules, layout }: NewLayout,
  savedAt: number,
): Promise<Checked<SavedLayout>> {
  const illegal = checkLayout(rules, layout);
  if (illegal) return illegal;
  // They may have been merged or erased since the request was let in.
  const playerId = (await findPlayer(manager, callerId))?.id;
  if (playerId === undefined) return NOT_SIGNED_IN;

  const fleet = writeFleet(rules, layout);
  const rows = await manager.findBy(SavedLayoutRow, { playerId });
  const namesake = named(rows, name);
  if (namesake)
    return namesake.fleet === fleet ? accept(shown(namesake)) : refuse('name-taken.layout');
  if (rows.length >= MOST_SAVED) return refuse('too-many-layouts', { most: MOST_SAVED });
  const row = { playerId, id: randomId(secureRandom), name, fleet, savedAt };
  await manager.insert(SavedLayoutRow, row);
  return accept(shown(row));
}

/** Every layout comes along, even past the limit. One whose name is taken gets a number: "Edges 2". */
export async function mergeSavedLayouts(
  manager: EntityManager,
  from: string,
  to: string,
): Promise<void> {
  const own = await manager.findBy(SavedLayoutRow, { playerId: to });
  const brought = await manager.findBy(SavedLayoutRow, { playerId: from });
  await manager.delete(SavedLayoutRow, { playerId: from });
  const taken = [...own, ...brought];
  for (const row of brought) {
    const namesake = named(own, row.name);
    if (namesake?.fleet === row.fleet) continue;
    let { name } = row;
    for (let number = 2; namesake && named(taken, name); number++) name = `${row.name} ${number}`;
    const moved = { id: row.id, fleet: row.fleet, savedAt: row.savedAt, playerId: to, name };
    taken.push(moved);
    await manager.insert(SavedLayoutRow, moved);
  }
}
