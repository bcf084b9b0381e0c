import { DUEL_PRESET_NAMES, PRESETS } from '@battleship/engine';
import type { GameChoice } from '../new-game/game-choice';

/** What a slow match is until the player says otherwise. A salvo takes the fewest turns. */
export const FIRST_SLOW = { preset: 'salvo', daysPerTurn: 3 } as const;

/** A preset that is made for its own clock is no slow match. */
export const SLOW_PRESETS: readonly GameChoice['preset'][] = [
  FIRST_SLOW.preset,
  ...DUEL_PRESET_NAMES.filter(
    (name) => name !== FIRST_SLOW.preset && PRESETS[name].rules.clockSeconds === null,
  ),
  'custom',
];

/** The last choice if that was slow, and otherwise the usual slow match. */
export function asSlow(last: GameChoice): GameChoice {
  return last.daysPerTurn ? last : { ...last, ...FIRST_SLOW };
}
