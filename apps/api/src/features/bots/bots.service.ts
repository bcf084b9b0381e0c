import type { Bot, BotWithToken, OwnBot, OwnBots } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, IsNull, type EntityManager } from 'typeorm';
import { CAPACITY } from '../../ground/capacity';
import { Clock } from '../../ground/clock';
import { Refused, throwIf, valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { accountNamed, checkNameIsFree } from '../../identity/names/account-names';
import { checkName } from '../../identity/names/check-name';
import { checkNotTakenAway } from '../../identity/names/forced-names';
import { renamePlayer } from '../../identity/names/rename-player';
import { banOf } from '../../identity/players/bans';
import { insertPlayer } from '../../identity/players/insert-player';
import { botsOf } from '../../identity/players/owners';
import { PlayerRow, toPlayer } from '../../identity/players/player.entity';
import { repeatableToken, tokenAgain } from '../../identity/sessions/repeatable-tokens';
import { SessionRow } from '../../identity/sessions/session.entity';
import {
  SessionsService,
  type EndSessions,
  type Session,
} from '../../identity/sessions/sessions.service';
import { Online } from '../../play/online';
import { Erasures } from '../accounts/erasures';
import { markNameSeen } from '../inbox/staff-word';
import { checkMayMakeAnother, checkNotBanned, checkStillLetIn } from './bot-guards';

const NO_SUCH_BOT = refuse('no-such-player.bot');
/** What staff see its token called. */
const TOKEN_NAME = 'Bot account';

async function ownBot(manager: EntityManager, owner: Session, id: string): Promise<PlayerRow> {
  const where = { id, ownerId: owner.player.id, erasedAt: IsNull() };
  const bot = await manager.findOneBy(PlayerRow, where);
  if (!bot) throw new Refused(NO_SUCH_BOT);
  return bot;
}

function stateOf(token: SessionRow | undefined): OwnBot['token'] {
  if (!token) return 'none';
  return token.unused ? 'unused' : 'used';
}

/** What an account may do to its bots' accounts. Each throws `Refused`. */
@Injectable()
export class BotsService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly erasures: Erasures,
    private readonly online: Online,
    private readonly clock: Clock,
  ) {}

  async list(ownerId: string): Promise<OwnBots> {
    const { read } = this.database;
    const rows = await botsOf(read, ownerId);
    const ids = rows.map(({ id }) => id);
    const online = await this.online.among(ids);
    const tokens = await read.findBy(SessionRow, { playerId: In(ids) });
    const bots = rows.map((row) => ({
      player: toPlayer(row),
      createdAt: row.createdAt,
      online: online.has(row.id),
      lastSeenAt: row.lastSeenAt,
      token: stateOf(tokens.find(({ playerId }) => playerId === row.id)),
      ban: banOf(row, this.clock.now()),
    }));
    return { bots, limit: CAPACITY.botsOfAccount };
  }

  create(owner: Session, name: string): Promise<BotWithToken> {
    throwIf(checkName(name));
    return this.sessions.writeEnding(async (manager, end) => {
      const [ownerId, now] = [owner.player.id, this.clock.now()];
      throwIf(await checkStillLetIn(manager, owner, now));
      const bots = await botsOf(manager, ownerId);
      const namesake = bots.find((bot) => bot.name === name);
      if (namesake) return this.createAgain(manager, end, owner, namesake);
      throwIf(await checkMayMakeAnother(manager, ownerId, bots, now));
      throwIf(await checkNameIsFree(manager, name, null, now));
      const id = await insertPlayer(manager, { ...accountNamed(name), ownerId }, now);
      return this.giveToken(manager, end, owner, await ownBot(manager, owner, id));
    });
  }

  rename(owner: Session, id: string, name: string): Promise<Bot> {
    throwIf(checkName(name));
    return this.database.write(async (manager) => {
      const [bot, now] = [await ownBot(manager, owner, id), this.clock.now()];
      throwIf(checkNotBanned(bot, now) ?? (await checkNotTakenAway(manager, id, name, now)));
      await renamePlayer(manager, bot, name, now);
      await markNameSeen(manager, id, now);
      return { player: { ...toPlayer(bot), name } };
    });
  }

  /** A ban is on the account, so it holds for the new token too. */
  replaceToken(owner: Session, id: string): Promise<BotWithToken> {
    return this.sessions.writeEnding(async (manager, end) => {
      throwIf(await checkStillLetIn(manager, owner, this.clock.now()));
      return this.giveToken(manager, end, owner, await ownBot(manager, owner, id));
    });
  }

  /** Deleting one that has gone already succeeds, since the first reply may have been lost. */
  async erase(owner: Session, id: string): Promise<void> {
    const bot = await this.database.read.findOneBy(PlayerRow, { id, ownerId: owner.player.id });
    if (!bot) throw new Refused(NO_SUCH_BOT);
    if (bot.erasedAt !== null) return;
    const alongside = async (manager: EntityManager): Promise<void> =>
      throwIf(checkNotBanned(await manager.findOneByOrFail(PlayerRow, { id }), this.clock.now()));
    valueOrThrow(await this.erasures.erase(id, { alongside }));
  }

  /** While a bot's token has never been used, the reply that held it may have been lost. */
  private async createAgain(
    manager: EntityManager,
    end: EndSessions,
    owner: Session,
    bot: PlayerRow,
  ): Promise<BotWithToken> {
    const first = await manager.findOneBy(SessionRow, { playerId: bot.id, unused: true });
    if (!first) throw new Refused(refuse('name-taken.own-bot'));
    const token = tokenAgain(first, owner.token, this.clock.now());
    return token ? { player: toPlayer(bot), token } : this.giveToken(manager, end, owner, bot);
  }

  /** A bot has one token at a time. */
  private async giveToken(
    manager: EntityManager,
    end: EndSessions,
    owner: Session,
    bot: PlayerRow,
  ): Promise<BotWithToken> {
    await end(bot.id);
    const { token, columns } = repeatableToken(owner.token, this.clock.now());
    await this.sessions.begin(manager, bot.id, TOKEN_NAME, columns, token);
    return { player: toPlayer(bot), token };
  }
}
