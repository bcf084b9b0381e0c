import { MoreThan, type EntityManager } from 'typeorm';
import { DAY_MS } from '../../ground/clock';
import { SessionRow } from './session.entity';

// A reply can be lost after its request has done its work. So the sign-in or token that a request
// makes keeps a receipt, by which the same request is known when it comes again.

export const RECEIPT_LASTS_MS = DAY_MS;

export const NO_RECEIPT = { receipt: null, receiptUntil: null } as const;

export function receiptFor(
  receipt: string,
  now: number,
): Pick<SessionRow, 'receipt' | 'receiptUntil'> {
  return { receipt, receiptUntil: now + RECEIPT_LASTS_MS };
}

/**
 * The sign-in with this receipt, if its reply may have been lost: it has never been used, or it is
 * the caller's own. Somebody else who happens on the same name and password is not a resend.
 */
export async function findResent(
  manager: EntityManager,
  receipt: string,
  caller: { readonly id: string } | null,
  now: number,
): Promise<SessionRow | null> {
  const rows = await manager.findBy(SessionRow, { receipt, receiptUntil: MoreThan(now) });
  return rows.find(({ id, unused }) => unused || id === caller?.id) ?? null;
}
