import { shipName, useText as t } from '@battleship/words';
import { sinkings, squaresWith } from '../narrator/shots';
import type { Use } from '../narrator/uses';

/** What every voice makes its sentence about a use from. */
export interface UseParts {
  /** Such as "torpedo from A1". */
  readonly use: string;
  readonly outcome: 'miss' | 'hit' | 'sunk' | 'contact' | 'clear';
  readonly hits: readonly string[];
  readonly ships: readonly string[];
}

export function partsOf({ weapon, square, contact, impacts }: Use): UseParts {
  const hits = squaresWith(impacts, 'hit', 'sunk');
  const ships = sinkings(impacts).map(({ ship }) => shipName(ship));
  const parts = { use: t('use', { weapon, square }), hits, ships };
  if (weapon === 'sonar') return { ...parts, outcome: contact ? 'contact' : 'clear' };
  if (hits.length === 0) return { ...parts, outcome: 'miss' };
  return { ...parts, outcome: ships.length > 0 ? 'sunk' : 'hit' };
}
