import type { CreatedToken, Self, TokenList } from '@battleship/contracts';
import { randomId, type PlayerActor, type Refusal } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import type { Dismissal } from '../../ground/notes';
import { Peers } from '../../ground/peers/peers';
import { secureRandom } from '../../ground/secure-random';
import { LiveSite } from '../../ground/site/live-site';
import { Database } from '../../ground/storage/database';
import { checkBan } from '../players/bans';
import { PlayerRow, toSelf } from '../players/player.entity';
import { withTwoStepNeed } from '../players/roles';
import { NO_RECEIPT } from './receipts';
import { hashRandomSecret, newToken } from './secrets';
import { SIGN_IN_LASTS_MS } from './session-cookie';
import { SessionRow } from './session.entity';

export interface Session {
  readonly id: string;
  readonly token: string;
  readonly player: Self;
  /** What they are told while they are banned. The sign-in itself outlasts a ban. */
  readonly ban: Refusal | null;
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

const AT_ONCE = 1000;

export function actorOf({ player, isBot }: Session): PlayerActor {
  return { kind: 'player', playerId: player.id, guest: player.guest, bot: isBot };
}

@Injectable()
export class SessionsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly peers: Peers,
    private readonly site: LiveSite,
  ) {}

  async find(token: string | undefined): Promise<Session | null> {
    if (!token) return null;
    const { read } = this.database;
    const tokenHash = hashRandomSecret(token);
    const session = await read.findOneBy(SessionRow, { tokenHash });
    const player = session && (await read.findOneBy(PlayerRow, { id: session.playerId }));
    if (!player) return null;
    const lastSeenAt = this.clock.now();
    if (!session.bot && lastSeenAt - session.lastSeenAt > SIGN_IN_LASTS_MS) return null;
    const isBack = lastSeenAt - session.lastSeenAt >= SEEN_EVERY_MS;
    if (isBack || session.unused) {
      const hasLapsed = (session.receiptUntil ?? 0) <= lastSeenAt;
      const seen = { unused: false, ...(isBack && { lastSeenAt }), ...(hasLapsed && NO_RECEIPT) };
      await this.database
        .write(async (manager) => {
          await manager.update(SessionRow, { tokenHash }, seen);
          await manager.update(PlayerRow, { id: player.id }, { lastSeenAt });
        })
        .catch((error: unknown) => logFault('noting a visit', error));
    }
    const ban = checkBan(player, lastSeenAt);
    const self = withTwoStepNeed(toSelf(player), this.site.current);
    return { id: session.id, token, player: self, ban, isBot: session.bot, isBack };
  }

  /** Which of these sessions have since been ended, or their players banned. */
  async dismissalsAmong(sessions: readonly Session[]): Promise<Dismissal[]> {
    const [{ read }, now] = [this.database, this.clock.now()];
    const ids = sessions.map(({ id }) => id);
    const alive = new Set<string>();
    for (let start = 0; start < ids.length; start += AT_ONCE) {
      const rows = await read
        .createQueryBuilder(SessionRow, 's')
        .select('s.id', 'id')
        .where({ id: In(ids.slice(start, start + AT_ONCE)) })
        .andWhere('s.playerId NOT IN (SELECT id FROM players WHERE banned_until > :now)', { now })
        .getRawMany<{ id: string }>();
      for (const { id } of rows) alive.add(id);
    }
    return Promise.all(
      sessions
        .filter(({ id }) => !alive.has(id))
        .map(async ({ id, token, player }) => {
          const why = (await this.find(token))?.ban;
          return why ? { playerId: player.id, why } : { sessionId: id };
        }),
    );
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
    more: Partial<Pick<SessionRow, 'bot' | 'receipt' | 'receiptUntil'>> = {},
    token = newToken(),
  ): Promise<CreatedToken> {
    const [id, now] = [randomId(secureRandom), this.clock.now()];
    const row = { id, playerId, name, bot: false, createdAt: now, lastSeenAt: now, ...more };
    const unused = more.receipt !== undefined;
    await manager.insert(SessionRow, { ...row, unused, tokenHash: hashRandomSecret(token) });
    await manager.update(PlayerRow, { id: playerId }, { lastSeenAt: now });
    return { id, token };
  }

  end(playerId: string, which: FindOptionsWhere<SessionRow>): Promise<number> {
    return this.writeEnding((_, end) => end(playerId, which));
  }

  /** Closes a player's sockets, and tells them why. */
  dismiss(playerId: string, why: Refusal): void {
    this.peers.announce('dismissal', { playerId, why });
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
    for (const { id } of ended) this.peers.announce('dismissal', { sessionId: id });
    return result;
  }
}
