import { TOURNAMENT_CODE_LENGTH } from '@battleship/contracts';
import { randomText } from '@battleship/engine';
import { In, IsNull, LessThan, Not, type EntityManager } from 'typeorm';
import { DAY_MS } from '../../../ground/clock';
import { secureRandom } from '../../../ground/secure-random';
import { LETTERS_AND_DIGITS } from '../../../play/rooms/room-codes';
import { TournamentRow } from './tournament.entity';

const ATTEMPTS = 50;
/** For so long after the finish, an invitation still leads to the results. */
const CODE_KEPT_MS = 30 * DAY_MS;

/** Part of the write that gives it to a tournament. */
export async function freeCode(manager: EntityManager): Promise<string> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const code = randomText(secureRandom, LETTERS_AND_DIGITS, TOURNAMENT_CODE_LENGTH);
    if (!(await manager.existsBy(TournamentRow, { code }))) return code;
  }
  throw new Error('No tournament code is free.');
}

/** Part of a write. */
export async function releaseCodes(manager: EntityManager, now: number): Promise<void> {
  const longOver = {
    phase: In(['finished', 'cancelled']),
    finishedAt: LessThan(now - CODE_KEPT_MS),
  };
  await manager.update(TournamentRow, { ...longOver, code: Not(IsNull()) }, { code: null });
}
