import type { EntityManager } from 'typeorm';

/** How one part of the server looks after what it keeps about players. */
export interface PlayerDataKeeper {
  /**
   * Part of the write in which a guest becomes an account that exists already.
   * `tokenHash` is that of the account's sign-in that takes the place of the guest's on their device.
   */
  merge?(manager: EntityManager, from: string, to: string, tokenHash: string): Promise<unknown>;
  /** Part of the write that erases a player. */
  erase?(manager: EntityManager, playerId: string): Promise<unknown>;
  /** Part of the write after which a player cannot play: they are banned, or a guest who is left behind. */
  shutOut?(manager: EntityManager, playerId: string): Promise<unknown>;
  /** Part of a write after another sign-in has taken this one's place on its device. This one is still valid. */
  leaveDevice?(manager: EntityManager, tokenHash: string): Promise<unknown>;
  /** Part of the write that clears away these idle guests, of whom there are no `traces`. */
  clear?(manager: EntityManager, playerIds: readonly string[]): Promise<unknown>;
  /** Fields for the download of a player's own data. */
  export?(manager: EntityManager, playerId: string): Promise<object>;
  /** Rows that keep an idle guest from being cleared away, each as a table and its column of ids. */
  readonly traces?: readonly (readonly [table: string, column: string])[];
}

/** All that is kept about players, on whichever floor. Keepers are asked from the lowest floor up. */
export class PlayerData {
  constructor(private readonly keepers: readonly PlayerDataKeeper[]) {}

  get traces(): NonNullable<PlayerDataKeeper['traces']> {
    return this.keepers.flatMap(({ traces = [] }) => traces);
  }

  async merge(manager: EntityManager, from: string, to: string, tokenHash: string): Promise<void> {
    for (const keeper of this.keepers) await keeper.merge?.(manager, from, to, tokenHash);
  }

  async erase(manager: EntityManager, playerId: string): Promise<void> {
    for (const keeper of this.keepers) await keeper.erase?.(manager, playerId);
  }

  async shutOut(manager: EntityManager, playerId: string): Promise<void> {
    for (const keeper of this.keepers) await keeper.shutOut?.(manager, playerId);
  }

  async leaveDevice(manager: EntityManager, tokenHash: string): Promise<void> {
    for (const keeper of this.keepers) await keeper.leaveDevice?.(manager, tokenHash);
  }

  async clear(manager: EntityManager, playerIds: readonly string[]): Promise<void> {
    for (const keeper of this.keepers) await keeper.clear?.(manager, playerIds);
  }

  async export(manager: EntityManager, playerId: string): Promise<object> {
    const fields = {};
    for (const keeper of this.keepers)
      Object.assign(fields, await keeper.export?.(manager, playerId));
    return fields;
  }
}
