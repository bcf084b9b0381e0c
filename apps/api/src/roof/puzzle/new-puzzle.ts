import { printable } from '@battleship/contracts/plain';
import { randomId } from '@battleship/engine';
import { generate, toCode, type Level } from '@battleship/solitaire';
import { secureRandom } from '../../ground/secure-random';
import { drawPuzzle } from './drawing';

export interface NewFlags {
  readonly size: number;
  readonly level: Level;
  readonly seed?: string;
  readonly json?: boolean;
}

export function printNewPuzzle({ size, level, seed: chosen, json }: NewFlags): void {
  const seed = chosen ?? randomId(secureRandom);
  const puzzle = generate({ size, level, seed });
  if (json) {
    // Standard output is the puzzle alone, so that it can be piped.
    if (chosen === undefined) console.error(`Seed: ${seed}`);
    console.log(JSON.stringify(puzzle));
    return;
  }
  console.log(`${size} x ${size}, ${level}, seed ${printable(seed)}\n`);
  console.log(drawPuzzle(puzzle, null));
  console.log(`\nTo play it, open this on any Battleship server:\n/solitaire/p/${toCode(puzzle)}`);
}
