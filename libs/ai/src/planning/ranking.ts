import type { Random } from '@battleship/engine';
import type { Cell } from '../odds/spot';

/** Scores within this share of each other are ranked by lot, so that no rival can learn the order. */
const LEEWAY = 0.01;

export function shake(score: number, random: Random): number {
  return score * (1 + LEEWAY * random());
}

/** The open squares from the highest score down. */
export function ranked(scores: Float64Array, isOpen: readonly boolean[], random: Random): Cell[] {
  const shaken = scores.map((score) => shake(score, random));
  return [...isOpen.keys()]
    .filter((cell) => isOpen[cell])
    .sort((a, b) => (shaken[b] ?? 0) - (shaken[a] ?? 0));
}

export function highest(scores: Float64Array, isOpen: readonly boolean[]): number {
  return scores.reduce((best, score, cell) => (isOpen[cell] ? Math.max(best, score) : best), 0);
}
