import type { Random, Sector, Square } from '@battleship/engine';

/** How an AI level aims. It is given a rival's sector as an onlooker knows it, and nothing else. */
export interface Shooter {
  /** `count` different open squares. The same sector and dice give the same answer. */
  aim(sector: Sector, count: number, random: Random): Square[];
  /** Among several rivals, it fires at one of those whose sectors it rates highest. */
  rate(sector: Sector): number;
}
