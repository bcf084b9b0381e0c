import type { CreatedToken, Player, TokenList } from '@battleship/contracts';
import { randomId, type PlayerActor } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Subject, type Observable } from 'rxjs';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { Clock } from '../server/clock';
import { logFault } from '../server/log';
import { secureRandom } from '../server/secure-random';
import { Database } from '../storage/database';
import { PlayerRow, toPlayer } from './player.entity';
import { hashRandomSecret, newToken } from './secrets';
import { SessionRow } from './session.entity';

export interface Session {
  readonly id: string;
  readonly token: string;
  readonly player: Player;
  readonly isBot: boolean;
  /** This is its first request for a while. */
  readonly isBack: boolean;
}

/** Ends some of a player's sessions as part of a larger write, and says how many. */
export type EndSessions = (
  playerId: string,
  which?: FindOptionsWhere<SessionRow>,
) => Promise<number>;

/** So that being seen costs a write only now and then. */
const SEEN_EVERY_MS = 60 * 60 * 1000;

export function actorOf({ player, isBot }: Session): PlayerActor {
  return { kind: 'player', playerId: player.id, guest: player.guest, bot: isBot };
}

@Injectable()
export class SessionsService {
  private readonly ended = new Subject<string>();
  /** The ids of sessions as they end, so that their sockets can be closed. */
  readonly ended$: Observable<string> = this.ended;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async find(token: string | undefined): Promise<Session | null> {
    if (!token) return null;
    const { read } = this.database;
    const tokenHash = hashRandomSecret(token);
    const session = await read.findOneBy(SessionRow, { tokenHash });
    const player = session && (await read.findOneBy(PlayerRow, { id: session.playerId }));
    if (!player) return null;
    const lastSeenAt = this.clock.now();
    const isBack = lastSeenAt - session.lastSeenAt >= SEEN_EVERY_MS;
    if (isBack) {
      await this.database
        .write((manager) => manager.update(SessionRow, { tokenHash }, { lastSeenAt }))
        .catch((error: unknown) => logFault('noting a visit', error));
    }
    return { id: session.id, token, player: toPlayer(player), isBot: session.bot, isBack };
  }

  /** The latest used first. */
  async list(playerId: string, bot: boolean): Promise<TokenList['tokens']> {
    const rows = await this.database.read.find(SessionRow, {
      where: { playerId, bot },
      order: { lastSeenAt: 'DESC' },
    });
    return rows.map(({ id, name, createdAt, lastSeenAt }) => ({ id, name, createdAt, lastSeenAt }));
  }

  /** Signs a player in, or makes them an API token, as part of a larger write. */
  async begin(
    manager: EntityManager,
    playerId: string,
    name: string,
    bot = false,
  ): Promise<CreatedToken> {
    const [id, token, now] = [randomId(secureRandom), newToken(), this.clock.now()];
    const row = { id, playerId, name, bot, createdAt: now, lastSeenAt: now };
    await manager.insert(SessionRow, { ...row, tokenHash: hashRandomSecret(token) });
    return { id, token };
  }

  end(playerId: string, which: FindOptionsWhere<SessionRow>): Promise<number> {
    return this.writeEnding((_, end) => end(playerId, which));
  }

  /** A write that may end sessions, whose sockets are closed once it is committed. */
  async writeEnding<T>(
    write: (manager: EntityManager, end: EndSessions) => Promise<T>,
  ): Promise<T> {
    const ended: SessionRow[] = [];
    const result = await this.database.write((manager) =>
      write(manager, async (playerId, which) => {
        const sessions = await manager.findBy(SessionRow, { ...which, playerId });
        await manager.delete(SessionRow, { ...which, playerId });
        ended.push(...sessions);
        return sessions.length;
      }),
    );
    for (const { id } of ended) this.ended.next(id);
    return result;
  }
}
