import { accept, refuse, type Checked } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Allowance } from '../../../ground/limits/allowance';
import { PlayerRow } from '../../../identity/players/player.entity';
import { RESENT_WITHIN_MS } from '../../../identity/sessions/repeatable-tokens';
import { hashRandomSecret } from '../../../identity/sessions/secrets';
import { looksLikeAppCode, stepOfCode } from './app-codes';
import { hashSpareCode, looksLikeSpareCode } from './spare-codes';
import { TwoStepRow } from './two-step.entity';

const HOUR_MS = 60 * 60 * 1000;
/** 1,470 in a year, each with 3 chances in a million. A right code gives none back. */
const WRONG_CODES = new Allowance(10, 6 * HOUR_MS);

export const WRONG_CODE = refuse('wrong-code');

export interface GivenCode {
  readonly code: string | undefined;
  /** The same for this request when it is sent again, and for no other. */
  readonly receipt: string | null;
}

export const NO_CODE: GivenCode = { code: undefined, receipt: null };

/** `sender` is what only this request's sender knows. Without it, no request is taken for a resend. */
export function givenFor(
  purpose: string,
  sender: string | undefined,
  code: string | undefined,
): GivenCode {
  const request = JSON.stringify([purpose, sender, code]);
  return { code, receipt: sender && code ? hashRandomSecret(request) : null };
}

/** What spending a code changes, or why it cannot be spent. */
async function judge(
  manager: EntityManager,
  { playerId, secret, lastStep, spareHashes, guessesFullAt }: TwoStepRow,
  code: string,
  now: number,
): Promise<Checked<Partial<TwoStepRow>>> {
  // A spare code is too long to guess. It works past the limit, so that no guesser shuts the owner out.
  const left = spareHashes.filter((hash) => hash !== hashSpareCode(playerId, code));
  if (left.length < spareHashes.length) return accept({ spareHashes: left });
  const waitMs = WRONG_CODES.waitMs(guessesFullAt, now);
  if (waitMs > 0) return refuse('too-many-requests.codes', { hours: Math.ceil(waitMs / HOUR_MS) });
  const step = stepOfCode(secret, code, now);
  if (step !== null)
    return step > lastStep ? accept({ lastStep: step }) : refuse('wrong-code.used');
  if (looksLikeAppCode(code) || looksLikeSpareCode(code)) {
    const counted = { guessesFullAt: WRONG_CODES.afterTry(guessesFullAt, now) };
    await manager.update(TwoStepRow, { playerId }, counted);
  }
  return WRONG_CODE;
}

/**
 * Spends a code, if the account has two-step sign-in. It is part of the write that acts on it, after every
 * other check, and that write must return a refusal and not throw it, or a wrong guess would go uncounted.
 */
export async function passSecondStep(
  manager: EntityManager,
  { id: playerId, twoStepSince }: PlayerRow,
  { code, receipt }: GivenCode,
  now: number,
): Promise<Checked<{ isResend: boolean }>> {
  if (twoStepSince === null) return accept({ isResend: false });
  if (!code) return refuse('code-needed');
  const row = await manager.findOneByOrFail(TwoStepRow, { playerId });
  if (receipt !== null && receipt === row.receipt && now < (row.receiptUntil ?? 0))
    return accept({ isResend: true });
  const spent = await judge(manager, row, code, now);
  if (!spent.ok) return spent;
  const receiptUntil = now + RESENT_WITHIN_MS;
  await manager.update(TwoStepRow, { playerId }, { ...spent.value, receipt, receiptUntil });
  return accept({ isResend: false });
}

/** Part of a write. */
export async function removeSecondStep(manager: EntityManager, playerId: string): Promise<void> {
  await manager.delete(TwoStepRow, { playerId });
  await manager.update(PlayerRow, { id: playerId }, { twoStepSince: null });
}
