import { seededRandom, type AiLevel, type Layout, type Rules } from '@battleship/engine';
import { drawFrom, FAMILIES, type FamilyName } from '../hiding/families';
import type { Shooter } from '../levels/shooter';
import { OPEN_MINDED, SHOOTERS } from '../levels/shooters';
import { shotsToClear } from './clear-sector';

/** Each game has dice of its own, so a result does not depend on how games are shared out. */
export interface Game {
  readonly seed: number;
  /** A layout, or the family to draw one from. */
  readonly layout: Layout | FamilyName;
}

export interface Batch {
  readonly level: AiLevel;
  readonly uniformPrior: boolean;
  readonly rules: Rules;
  readonly games: readonly Game[];
}

export interface BatchResult {
  /** For each game. */
  readonly shots: readonly number[];
  /** For each move. */
  readonly milliseconds: readonly number[];
}

export function playBatch(
  { level, uniformPrior, rules, games }: Batch,
  now: () => number,
): BatchResult {
  const shooter = level === 'admiral' && uniformPrior ? OPEN_MINDED : SHOOTERS[level];
  const milliseconds: number[] = [];
  const aim: Shooter['aim'] = (...order) => {
    const start = now();
    const squares = shooter.aim(...order);
    milliseconds.push(now() - start);
    return squares;
  };
  const shots = games.map(({ seed, layout }) => {
    const random = seededRandom(seed);
    const drawn =
      typeof layout === 'string' ? drawFrom(FAMILIES[layout], layout, rules, random) : layout;
    return shotsToClear({ aim }, rules, drawn, random);
  });
  return { shots, milliseconds };
}
