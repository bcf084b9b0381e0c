import type { Weapon } from '@battleship/engine';
import { sinkings, squaresWith } from '../narrator/shots';
import type { Use } from '../narrator/uses';

/** What every voice makes its sentence about a use from. */
export interface UseParts {
  readonly weapon: Weapon;
  readonly square: string;
  readonly outcome: 'miss' | 'hit' | 'sunk' | 'contact' | 'clear';
  readonly hits: readonly string[];
  /** Those that it sank, by their logged names. */
  readonly shipList: readonly string[];
}

export function partsOf({ weapon, square, contact, impacts }: Use): UseParts {
  const hits = squaresWith(impacts, 'hit', 'sunk');
  const shipList = sinkings(impacts).map(({ ship }) => ship);
  const parts = { weapon, square, hits, shipList };
  if (weapon === 'sonar') return { ...parts, outcome: contact ? 'contact' : 'clear' };
  if (hits.length === 0) return { ...parts, outcome: 'miss' };
  return { ...parts, outcome: shipList.length > 0 ? 'sunk' : 'hit' };
}
