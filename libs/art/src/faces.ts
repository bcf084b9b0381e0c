import type { Flag } from '@battleship/contracts';
import type { AiLevel } from '@battleship/engine';
import type { Drawing } from './drawing';
import { BLANK_FLAG, drawFlag, flagOf } from './flags';
import { PORTRAITS } from './portraits';

/** Anybody who is named on a screen. A `NamedCaptain` is one, and so is `{ player }` or `{ ai }`. */
export interface Somebody {
  readonly ai?: AiLevel | null;
  readonly bot?: boolean | undefined;
  readonly player?: {
    readonly id: string;
    readonly flag?: Flag | undefined;
    readonly former?: boolean;
  } | null;
}

/** An AI's portrait, or a player's flag. */
export function drawFace({ ai, player }: Somebody): Drawing {
  if (ai) return PORTRAITS[ai];
  return player && !player.former ? drawFlag(flagOf(player)) : BLANK_FLAG;
}
