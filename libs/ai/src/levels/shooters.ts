import type { AiLevel } from '@battleship/engine';
import type { Memory } from '../memory/past-match';
import { ONE_NET } from '../planning/net';
import { HUMAN_PRIOR, UNIFORM_PRIOR } from '../planning/rival-model';
import { Admiral } from './admiral';
import { Captain } from './captain';
import { Officer } from './officer';
import { Recruit } from './recruit';
import type { Shooter } from './shooter';

export const SHOOTERS: Readonly<Record<AiLevel, Shooter>> = {
  recruit: new Recruit(),
  officer: new Officer(),
  captain: new Captain(),
  admiral: new Admiral(HUMAN_PRIOR),
};

/** The admiral for a fleet that is known to be dealt at random: it takes every layout as equally likely. */
export const OPEN_MINDED: Shooter = new Admiral(UNIFORM_PRIOR, [], ONE_NET);

/** Only the admiral remembers. */
export function shooterWith(level: AiLevel, memory: Memory): Shooter {
  const remembers = level === 'admiral' && memory.length > 0;
  return remembers ? new Admiral(HUMAN_PRIOR, memory) : SHOOTERS[level];
}
