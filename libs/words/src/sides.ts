import { sideText } from './areas';

const EMBLEMS = ['sun', 'moon', 'star'] as const;

/** What one of a party's three sides is called. */
export function sideName(side: number): string {
  const emblem = EMBLEMS[side];
  return emblem ? sideText(`name.${emblem}`) : '';
}
