import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { randomText, type Random } from '../random';
import type { Layout } from './placement';

/** 128 bits, without which a seal could be matched against every possible layout. */
export function drawSalt(random: Random): string {
  return randomText(random, '0123456789abcdef', 32);
}

/** Published before the first shot, so that anyone can check afterwards that no ship moved. */
export function sealOf(salt: string, layout: Layout): string {
  const compact = JSON.stringify(layout.map(({ row, col, direction }) => [row, col, direction]));
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${compact}`)));
}
