import type { Weapon } from '@battleship/engine';
import { weaponTermText } from '@battleship/words';
import type { IconNode } from 'lucide';
import Bomb from 'lucide/dist/esm/icons/bomb.mjs';
import Plane from 'lucide/dist/esm/icons/plane.mjs';
import Radar from 'lucide/dist/esm/icons/radar.mjs';

// Lucide has neither of these, so they are drawn on its grid.
const TORPEDO: IconNode = [
  ['path', { d: 'M6,12l3-3.5h9.5a3.5,3.5,0,0,1,0,7h-9.5z' }],
  ['path', { d: 'M2,8l4,4-4,4zM17,8.5v7' }],
];
const STRAFE: IconNode = [
  ['path', { d: 'M2,4l2,9M9.5,4l2,9M17,4l2,9' }],
  ...[5, 12.5, 20].map((cx): IconNode[number] => ['circle', { cx, cy: 18.5, r: 1.6 }]),
];

const ICONS: Readonly<Record<Weapon, IconNode>> = {
  airstrike: Plane,
  barrage: Bomb,
  torpedo: TORPEDO,
  strafe: STRAFE,
  sonar: Radar,
};

export const weaponIcon = (weapon: Weapon): IconNode => ICONS[weapon];
export const weaponName = (weapon: Weapon): string => weaponTermText(`name.${weapon}`);
export const weaponDescription = (weapon: Weapon): string => weaponTermText(`does.${weapon}`);
