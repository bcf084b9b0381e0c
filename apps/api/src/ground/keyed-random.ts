import { createHmac } from 'node:crypto';
import type { Random } from '@battleship/engine';

const BYTES = 6;

/**
 * Dice that roll alike for one secret and purpose, and that nobody without the secret can foresee.
 * Each roll is an HMAC of its own: a seeded generator has so few seeds that a hunter could try them
 * all against their first shots.
 */
export function keyedRandom(secret: string, purpose: string): Random {
  let rolls = 0;
  return () =>
    createHmac('sha256', secret).update(`${purpose} ${rolls++}`).digest().readUIntBE(0, BYTES) /
    2 ** (8 * BYTES);
}
