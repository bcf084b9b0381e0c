import { policyOf, PRESETS, randomText, type Policy } from '@battleship/engine';
import { IsNull, LessThan, Not, type EntityManager } from 'typeorm';
import { secureRandom } from '../../ground/secure-random';
import { MatchRow } from '../read-models/match.entity';
import { RoomCodeRow } from './room-code.entity';

/** No characters that look alike, and no vowels to spell words with. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
export const LETTERS_AND_DIGITS = 'CDFGHJKMNPQRTVWX3479';
const ATTEMPTS = 50;

export async function claimRoomCode(
  manager: EntityManager,
  matchId: string,
  policy: Policy,
): Promise<string> {
  const [alphabet, length] = policy.host === 'screen' ? [LETTERS, 4] : [LETTERS_AND_DIGITS, 6];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // Should the short codes ever be nearly all taken, a longer one will do.
    const code = randomText(secureRandom, alphabet, length + Math.floor(attempt / 10));
    if (await manager.existsBy(RoomCodeRow, { code })) continue;
    await manager.insert(RoomCodeRow, { code, matchId });
    return code;
  }
  throw new Error('No room code is free.');
}

/** Phones reach a party only by its code, so one that goes on after its code has lapsed gets another. */
export async function renewPartyCode(manager: EntityManager, matchId: string): Promise<void> {
  const goesOn = { id: matchId, screenId: Not(IsNull()), finishedAt: IsNull() };
  if ((await codeOfMatch(manager, matchId)) === null && (await manager.existsBy(MatchRow, goesOn)))
    await claimRoomCode(manager, matchId, policyOf(PRESETS.party.format));
}

export async function moveRoomCode(
  manager: EntityManager,
  from: string,
  to: string,
): Promise<void> {
  await manager.update(RoomCodeRow, { matchId: from }, { matchId: to, finishedAt: null });
}

/** Part of a write in which a match finishes or, with `null`, is reopened by a rewind. */
export async function noteFinishOnCode(
  manager: EntityManager,
  matchId: string,
  finishedAt: number | null,
): Promise<void> {
  await manager.update(RoomCodeRow, { matchId }, { finishedAt });
}

export async function releaseRoomCodes(
  manager: EntityManager,
  finishedBefore: number,
): Promise<void> {
  await manager.delete(RoomCodeRow, { finishedAt: LessThan(finishedBefore) });
}

export async function matchIdForCode(manager: EntityManager, code: string): Promise<string | null> {
  return (await manager.findOneBy(RoomCodeRow, { code }))?.matchId ?? null;
}

export async function codeOfMatch(manager: EntityManager, matchId: string): Promise<string | null> {
  return (await manager.findOneBy(RoomCodeRow, { matchId }))?.code ?? null;
}
