import type { Random, Sector, Square, WeaponAim } from '@battleship/engine';
import type { Armoury } from '../weapons/armoury';

/** How an AI level aims. It is given a rival's sector as an onlooker knows it, and nothing else. */
export interface Shooter {
  /** `count` different open squares. The same sector and dice give the same answer. */
  aim(sector: Sector, count: number, random: Random): Square[];
  /** The weapon to use in place of this turn's shot, if any. */
  arm(sector: Sector, armoury: Armoury, random: Random): WeaponAim | null;
  /** Among several rivals, it fires at one of those whose sectors it rates highest. */
  rate(sector: Sector): number;
}
