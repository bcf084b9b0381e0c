/** A party's sides, each named for the emblem on its badge. */
export const side = {
  'name.sun': 'Team Sun',
  'name.moon': 'Team Moon',
  'name.star': 'Team Star',
} as const;
