import { area } from '../area';

const EMBLEMS = ['sun', 'moon', 'star'] as const;

/** A party's sides, each named for the emblem on its badge. */
const text = area({
  'name.sun': 'Team Sun',
  'name.moon': 'Team Moon',
  'name.star': 'Team Star',
});

/** What one of a party's three sides is called. */
export function sideName(side: number): string {
  const emblem = EMBLEMS[side];
  return emblem ? text(`name.${emblem}`) : '';
}
