import { nameKey } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { In, IsNull, MoreThan, Not, type EntityManager } from 'typeorm';
import { PlayerRow } from '../players/player.entity';
import { areNamesAlike, lookKeysOf } from './alike-names';
import { PastNameRow } from './past-name.entity';

export const NAME_TAKEN = refuse('name-taken');
const NAME_TOO_ALIKE = refuse('name-taken.alike');

/** The columns of a player who has an account by this name. */
export function accountNamed(
  name: string,
): Pick<PlayerRow, 'name' | 'searchKey' | 'nameKey' | 'lookKey' | 'lowerLookKey'> {
  return { name, searchKey: nameKey(name), nameKey: nameKey(name), ...lookKeysOf(name) };
}

/** The account that signs in by a name: its own, or one that staff took from it and that is still held. */
export async function findAccount(
  manager: EntityManager,
  name: string,
  now: number,
): Promise<PlayerRow | null> {
  const key = nameKey(name);
  const account = await manager.findOneBy(PlayerRow, { nameKey: key });
  if (account) return account;
  const held = await manager.findOne(PastNameRow, {
    where: { searchKey: key, heldUntil: MoreThan(now) },
    order: { id: 'DESC' },
  });
  return held && manager.findOneBy(PlayerRow, { id: held.playerId });
}

/**
 * Why an account may not have a name, because of another account's. Call it in the write that gives
 * the name: writes take turns, so two who ask at once cannot both have it.
 */
export async function checkNameIsFree(
  manager: EntityManager,
  name: string,
  player: PlayerRow | null,
  now: number,
): Promise<Refusal | null> {
  const { lookKey, lowerLookKey } = lookKeysOf(name);
  const alike = [{ lookKey }, { lowerLookKey }];
  const accounts = await manager.findBy(PlayerRow, [{ nameKey: nameKey(name) }, ...alike]);
  const held = await manager.findBy(
    PastNameRow,
    alike.map((keys) => ({ ...keys, heldUntil: MoreThan(now) })),
  );
  const others = [
    ...accounts.filter((row) => row.id !== player?.id && row.nameKey !== null),
    ...held.filter(({ playerId }) => playerId !== player?.id),
  ].map((row) => row.name);
  if (others.some((other) => nameKey(other) === nameKey(name))) return NAME_TAKEN;
  // Two accounts that are alike already may each still change the case or spacing of their name.
  const kept = player?.nameKey === nameKey(name) ? player.name : null;
  return others.some((other) => kept === null || !areNamesAlike(kept, other))
    ? NAME_TOO_ALIKE
    : null;
}

/** The same for many new accounts at once: the names, present or held, that any of theirs is or is like. */
export async function findNamesInUse(
  manager: EntityManager,
  accounts: readonly ReturnType<typeof accountNamed>[],
  now: number,
): Promise<Pick<PlayerRow, 'name' | 'lookKey' | 'lowerLookKey'>[]> {
  const select = { name: true, lookKey: true, lowerLookKey: true };
  const alike = [
    { lookKey: In(accounts.map(({ lookKey }) => lookKey)) },
    { lowerLookKey: In(accounts.map(({ lowerLookKey }) => lowerLookKey)) },
  ];
  const ofAccounts = alike.map((keys) => ({ ...keys, nameKey: Not(IsNull()) }));
  const held = alike.map((keys) => ({ ...keys, heldUntil: MoreThan(now) }));
  return [
    ...(await manager.find(PlayerRow, { select, where: ofAccounts })),
    ...(await manager.find(PastNameRow, { select, where: held })),
  ];
}
