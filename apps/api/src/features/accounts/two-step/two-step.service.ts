import type { BothSteps, SpareCodes, TwoStepSecret, TwoStepStatus } from '@battleship/contracts';
import { accept, refuse, type Checked } from '@battleship/engine';
import { appText } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import { Not, type EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { NOT_SIGNED_IN } from '../../../ground/refusals';
import { LiveSite } from '../../../ground/site/live-site';
import { Database } from '../../../ground/storage/database';
import { PlayerRow } from '../../../identity/players/player.entity';
import { NO_RECEIPT } from '../../../identity/sessions/receipts';
import { RESENT_WITHIN_MS } from '../../../identity/sessions/repeatable-tokens';
import { forReading, newToken } from '../../../identity/sessions/secrets';
import { SessionRow } from '../../../identity/sessions/session.entity';
import {
  SessionsService,
  type EndSessions,
  type Session,
} from '../../../identity/sessions/sessions.service';
import { OwnAccountService } from '../own-account.service';
import { newAppSecret, stepOfCode } from './app-codes';
import { givenFor, passSecondStep, removeSecondStep, WRONG_CODE } from './second-step';
import { hashSpareCode, spareCodesFrom } from './spare-codes';
import { TwoStepRow } from './two-step.entity';

const ON_ALREADY = refuse('nothing-to-do.two-step-on');

const shown = (codes: string[]): Checked<SpareCodes> =>
  accept({ spareCodes: codes.map(forReading) });

async function replaceSpareCodes(
  manager: EntityManager,
  { token, player: { id: playerId } }: Session,
): Promise<Checked<SpareCodes>> {
  const spareSeed = newToken();
  const codes = spareCodesFrom(spareSeed, token);
  const spareHashes = codes.map((code) => hashSpareCode(playerId, code));
  await manager.update(TwoStepRow, { playerId }, { spareSeed, spareHashes });
  return shown(codes);
}

/** Those that have not been used, if it was this sign-in that asked for them. */
async function spareCodesAgain(
  manager: EntityManager,
  { token, player: { id: playerId } }: Session,
): Promise<Checked<SpareCodes>> {
  const { spareSeed, spareHashes } = await manager.findOneByOrFail(TwoStepRow, { playerId });
  const codes = spareCodesFrom(spareSeed, token).filter((code) =>
    spareHashes.includes(hashSpareCode(playerId, code)),
  );
  return codes.length > 0 ? shown(codes) : ON_ALREADY;
}

/** How players turn their own two-step sign-in on and off. */
@Injectable()
export class TwoStepService {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly account: OwnAccountService,
    private readonly site: LiveSite,
    private readonly clock: Clock,
  ) {}

  async status({ player }: Session): Promise<TwoStepStatus> {
    const row = await this.database.read.findOneBy(TwoStepRow, { playerId: player.id });
    return {
      on: player.twoStep === 'on',
      spareCodesLeft: row?.spareHashes.length ?? 0,
      required: player.role !== undefined && this.site.current.staffTwoStep,
    };
  }

  /** Signing in is as before until a code confirms that the app has the secret. */
  async begin(
    session: Session,
    password: string,
    address: string,
  ): Promise<Checked<TwoStepSecret>> {
    const refusal = await this.account.prove(session, password, address);
    if (refusal) return refusal;
    return this.write(session, async (manager, { id: playerId, name, twoStepSince }) => {
      if (twoStepSince !== null) return ON_ALREADY;
      const made = newAppSecret(this.site.current.name ?? appText('battleship'), name);
      const unused = { lastStep: 0, spareSeed: '', spareHashes: [], guessesFullAt: 0 };
      const row = { playerId, secret: made.secret, begunBy: session.id, ...unused, ...NO_RECEIPT };
      await manager.upsert(TwoStepRow, row, ['playerId']);
      return accept(made);
    });
  }

  /** Other sign-ins end, since they gave no code. API tokens, which cannot touch the account, stay. */
  confirm(session: Session, code: string): Promise<Checked<SpareCodes>> {
    const given = givenFor('confirm', session.token, code);
    return this.write(session, async (manager, account, end) => {
      const [{ id: playerId, twoStepSince }, now] = [account, this.clock.now()];
      const row = await manager.findOneBy(TwoStepRow, { playerId, begunBy: session.id });
      if (twoStepSince !== null) {
        if (!row || now >= twoStepSince + RESENT_WITHIN_MS) return ON_ALREADY;
        const passed = await passSecondStep(manager, account, given, now);
        return passed.ok ? spareCodesAgain(manager, session) : passed;
      }
      if (!row) return refuse('nothing-to-do.two-step-not-begun');
      // This sign-in was shown the secret, so its wrong codes are slips and not guesses.
      const lastStep = stepOfCode(row.secret, code, now);
      if (lastStep === null) return WRONG_CODE;
      const receipt = { receipt: given.receipt, receiptUntil: now + RESENT_WITHIN_MS };
      await manager.update(TwoStepRow, { playerId }, { lastStep, ...receipt });
      await manager.update(PlayerRow, { id: playerId }, { twoStepSince: now });
      await end(playerId, { id: Not(session.id), bot: false });
      return replaceSpareCodes(manager, session);
    });
  }

  async renewSpareCodes(
    session: Session,
    { password, oneTimeCode }: BothSteps,
    address: string,
  ): Promise<Checked<SpareCodes>> {
    const refusal = await this.account.prove(session, password, address);
    if (refusal) return refusal;
    const given = givenFor('renew', session.token, oneTimeCode);
    return this.write(session, async (manager, account) => {
      if (account.twoStepSince === null) return refuse('nothing-to-do.two-step-off');
      const passed = await passSecondStep(manager, account, given, this.clock.now());
      if (!passed.ok) return passed;
      return (passed.value.isResend ? spareCodesAgain : replaceSpareCodes)(manager, session);
    });
  }

  /** It succeeds if it is off already, as it is for a resend. */
  async turnOff(
    session: Session,
    { password, oneTimeCode: code }: BothSteps,
    address: string,
  ): Promise<Checked<object>> {
    const refusal = await this.account.prove(session, password, address);
    if (refusal) return refusal;
    return this.write(session, async (manager, account) => {
      const passed = await passSecondStep(
        manager,
        account,
        { code, receipt: null },
        this.clock.now(),
      );
      if (passed.ok) await removeSecondStep(manager, account.id);
      return passed;
    });
  }

  /** The sign-in may have been ended, or the account erased, since the request was let in. */
  private write<T>(
    { id, player }: Session,
    work: (manager: EntityManager, account: PlayerRow, end: EndSessions) => Promise<Checked<T>>,
  ): Promise<Checked<T>> {
    return this.sessions.writeEnding(async (manager, end) => {
      if (!(await manager.existsBy(SessionRow, { id, playerId: player.id }))) return NOT_SIGNED_IN;
      return work(manager, await manager.findOneByOrFail(PlayerRow, { id: player.id }), end);
    });
  }
}
