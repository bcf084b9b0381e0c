import { In, type EntityManager } from 'typeorm';
import { PlayerRow } from './player.entity';

/** Who each id stands for today. A guest can be merged into an account, but an account into nobody. */
export async function findPlayers(
  manager: EntityManager,
  ids: readonly string[],
): Promise<Map<string, PlayerRow>> {
  const load = (some: readonly string[]): Promise<PlayerRow[]> =>
    some.length > 0 ? manager.findBy(PlayerRow, { id: In(some) }) : Promise.resolve([]);
  const named = await load([...new Set(ids)]);
  const heirs = await load(named.flatMap(({ mergedInto }) => mergedInto ?? []));
  return new Map(
    named.map((row) => [row.id, heirs.find(({ id }) => id === row.mergedInto) ?? row]),
  );
}

/** `null` if there never was such a player, or they have deleted their account. */
export async function findPlayer(manager: EntityManager, id: string): Promise<PlayerRow | null> {
  const player = (await findPlayers(manager, [id])).get(id);
  return player?.erasedAt === null ? player : null;
}
