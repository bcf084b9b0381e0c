import {
  pick,
  replay,
  seededRandom,
  type AiLevel,
  type Captain,
  type Fire,
  type Match,
  type MatchEvent,
  type Random,
} from '@battleship/engine';
import type { Shooter } from './levels/shooter';
import { shooterWith } from './levels/shooters';
import type { Memory } from './memory/past-match';
import { armouryOf } from './weapons/armoury';

/** Everything that an AI is told. It is plain data, so that it can be sent to another thread. */
export interface MoveRequest {
  readonly level: AiLevel;
  /** The log as an onlooker sees it, ending in the AI's open turn. */
  readonly events: readonly MatchEvent[];
  readonly seed: number;
  /** The rival's past matches, which only the admiral heeds, and only in a duel. */
  readonly memory?: Memory;
}

/** Sectors rated within this share of the best are drawn by lot, which spreads the fire. */
const NEAR_ENOUGH = 0.85;

/** Only sectors are compared, so an AI cannot favour its own kind or pick on a person. */
function bestTargets(shooter: Shooter, rivals: readonly Captain[]): readonly Captain[] {
  if (rivals.length === 1) return rivals;
  const ratings = rivals.map(({ sector }) => shooter.rate(sector));
  const bar = NEAR_ENOUGH * Math.max(...ratings);
  return rivals.filter((_, index) => (ratings[index] ?? 0) >= bar);
}

/** The move of whoever has the turn, in a match as an onlooker knows it. */
export function moveIn(match: Match, shooter: Shooter, random: Random): Fire {
  if (!match.turn) throw new RangeError('An AI was asked to move when no turn was open.');
  const { seat, sector } = pick(random, bestTargets(shooter, match.rivalsOf(match.turn.seat)));
  const order = { type: 'fire', turn: match.turn.version, target: seat } as const;
  const armoury = armouryOf(match, match.turn.seat);
  const use = armoury && shooter.arm(sector, armoury, random);
  if (!use) return { ...order, squares: shooter.aim(sector, match.shotsAt(seat), random) };
  const { square, ...weapon } = use;
  return { ...order, squares: [square], ...weapon };
}

export function chooseMove({ level, events, seed, memory = [] }: MoveRequest): Fire {
  const match = replay(events);
  const shooter = shooterWith(level, match.policy.contest === 'duel' ? memory : []);
  return moveIn(match, shooter, seededRandom(seed));
}
