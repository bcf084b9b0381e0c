import type { Player } from '@battleship/contracts';
import { Injectable } from '@nestjs/common';
import { Subject, type Observable } from 'rxjs';
import type { EntityManager } from 'typeorm';
import { Clock } from '../server/clock';
import { Database } from '../storage/database';
import { PlayerRow, toPlayer } from './player.entity';
import { hashRandomSecret, newToken } from './secrets';
import { SessionRow } from './session.entity';

export interface Session {
  readonly id: string;
  readonly token: string;
  readonly player: Player;
}

@Injectable()
export class SessionsService {
  private readonly ended = new Subject<string>();
  /** The ids of sign-ins as they end, so that their sockets can be closed. */
  readonly ended$: Observable<string> = this.ended;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async find(token: string | undefined): Promise<Session | null> {
    if (!token) return null;
    const { read } = this.database;
    const session = await read.findOneBy(SessionRow, { tokenHash: hashRandomSecret(token) });
    const player = session && (await read.findOneBy(PlayerRow, { id: session.playerId }));
    return player && { id: session.tokenHash, token, player: toPlayer(player) };
  }

  /** Signs a player in as part of a larger write, and returns the token. */
  async begin(manager: EntityManager, playerId: string): Promise<string> {
    const token = newToken();
    const tokenHash = hashRandomSecret(token);
    await manager.insert(SessionRow, { tokenHash, playerId, createdAt: this.clock.now() });
    return token;
  }

  async end({ id }: Session): Promise<void> {
    await this.database.write((manager) => manager.delete(SessionRow, { tokenHash: id }));
    this.ended.next(id);
  }

  /** Makes a change to a player's account and, in the same write, replaces all their sign-ins with one. */
  async replaceAll(
    playerId: string,
    change: (manager: EntityManager) => Promise<boolean>,
  ): Promise<string | null> {
    const replaced = await this.database.write(async (manager) => {
      if (!(await change(manager))) return null;
      const old = await manager.findBy(SessionRow, { playerId });
      await manager.delete(SessionRow, { playerId });
      return { old, token: await this.begin(manager, playerId) };
    });
    for (const { tokenHash } of replaced?.old ?? []) this.ended.next(tokenHash);
    return replaced?.token ?? null;
  }
}
