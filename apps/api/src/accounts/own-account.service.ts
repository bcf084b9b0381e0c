import {
  type CreatedToken,
  type Me,
  type PasswordChange,
  type RecoveryCode,
} from '@battleship/contracts';
import { accept, refuse, type Refusal, type Result } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Clock } from '../server/clock';
import { Database } from '../storage/database';
import { checkName } from './check-name';
import { checkPassword } from './check-password';
import { Departures } from './departures';
import { findPlayer } from './find-players';
import { Guesses } from './guesses';
import { unlessNameIsTaken } from './name-taken';
import { NO_RESET, PlayerRow } from './player.entity';
import { renamePlayer } from './rename-player';
import {
  forReading,
  hashPassword,
  hashRandomSecret,
  newRecoveryCode,
  passwordMatches,
} from './secrets';
import { SessionRow } from './session.entity';
import { SessionsService, type Session } from './sessions.service';

const MOST_TOKENS = 10;

/** What players may do to their own accounts. */
@Injectable()
export class OwnAccountService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly guesses: Guesses,
    private readonly departures: Departures,
    private readonly clock: Clock,
  ) {}

  async rename({ player }: Session, name: string): Promise<Result<Me>> {
    const refusal = checkName(name);
    if (refusal) return refusal;
    return unlessNameIsTaken(
      this.database.write(async (manager) => {
        const row = await findPlayer(manager, player.id);
        if (row) await renamePlayer(manager, row, name, this.clock.now());
        return { player: { ...player, name } };
      }),
    );
  }

  /** Other sign-ins end. API tokens, which cannot touch the account, stay. */
  async changePassword(
    session: Session,
    change: PasswordChange,
    address: string,
  ): Promise<Result<object>> {
    const { id, name } = session.player;
    const refusal =
      checkPassword(change.newPassword, name) ??
      (await this.prove(session, change.password, address));
    if (refusal) return refusal;
    const passwordHash = await hashPassword(change.newPassword);
    await this.sessions.writeEnding(async (manager, end) => {
      await manager.update(PlayerRow, { id, erasedAt: IsNull() }, { ...NO_RESET, passwordHash });
      await end(id, { id: Not(session.id), bot: false });
    });
    return accept({});
  }

  /** For one who has lost the old code, which stops working. */
  async renewRecoveryCode(
    session: Session,
    password: string,
    address: string,
  ): Promise<Result<RecoveryCode>> {
    const refusal = await this.prove(session, password, address);
    if (refusal) return refusal;
    const code = newRecoveryCode();
    await this.database.write((manager) =>
      manager.update(
        PlayerRow,
        { id: session.player.id, erasedAt: IsNull() },
        { recoveryHash: hashRandomSecret(code) },
      ),
    );
    return accept({ recoveryCode: forReading(code) });
  }

  async erase(session: Session, password: string, address: string): Promise<Result<object>> {
    const refusal = session.player.guest ? null : await this.prove(session, password, address);
    if (refusal) return refusal;
    return this.departures.erase(session.player.id);
  }

  createToken({ player }: Session, name: string): Promise<Result<CreatedToken>> {
    return this.database.write(async (manager) =>
      (await manager.countBy(SessionRow, { playerId: player.id, bot: true })) < MOST_TOKENS
        ? accept(await this.sessions.begin(manager, player.id, name, true))
        : refuse(
            'too-many-tokens',
            `An account has at most ${MOST_TOKENS} tokens. Revoke one first.`,
          ),
    );
  }

  async endSession({ player }: Session, id: string, bot: boolean): Promise<Result<object>> {
    return (await this.sessions.end(player.id, { id, bot })) > 0
      ? accept({})
      : refuse('no-such-session', 'That has ended already.');
  }

  private async prove(
    { id, player }: Session,
    password: string,
    address: string,
  ): Promise<Refusal | null> {
    const row = await this.database.read.findOneBy(PlayerRow, { id: player.id });
    const isRight = await this.guesses.attempt(`session ${id}`, address, () =>
      passwordMatches(row?.passwordHash ?? null, password),
    );
    if (!isRight.ok) return isRight;
    return isRight.value ? null : refuse('wrong-password', 'That is not your current password.');
  }
}
