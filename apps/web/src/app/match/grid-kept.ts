import { isCustom, sizeFor, type Match } from '@battleship/engine';
import { matchText } from '@battleship/words';
import type { Preferences } from '../settings/settings';

/** A rematch has the same rules. This says so if Settings would give a new game another grid. */
export function gridKept({ preset, rules }: Match, { gridSize }: Preferences): string {
  const chosen = sizeFor(preset, gridSize);
  // Custom rules have a size of their own, which the setting never changes.
  if (chosen === rules.size || isCustom(preset, rules)) return '';
  return matchText('gridKept', { size: rules.size, chosen });
}
