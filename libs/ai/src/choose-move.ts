import {
  pick,
  replay,
  seededRandom,
  type AiLevel,
  type Fire,
  type MatchEvent,
} from '@battleship/engine';
import { wounds } from './evidence';
import { Officer } from './officer';
import { Recruit } from './recruit';
import type { Shooter } from './shooter';

export const SHOOTERS: Readonly<Record<AiLevel, Shooter>> = {
  recruit: new Recruit(),
  officer: new Officer(),
};

/** Everything that an AI is told. It is plain data, so that it can be sent to another thread. */
export interface MoveRequest {
  readonly level: AiLevel;
  /** The log as an onlooker sees it, ending in the AI's open turn. */
  readonly events: readonly MatchEvent[];
  readonly seed: number;
}

/** Finishes off a wounded ship before it looks elsewhere, and minds not whose it is. */
export function chooseMove({ level, events, seed }: MoveRequest): Fire {
  const match = replay(events);
  if (!match.turn) throw new RangeError('An AI was asked to move when no turn was open.');
  const random = seededRandom(seed);
  const rivals = match.rivalsOf(match.turn.seat);
  const wounded = rivals.filter(({ sector }) => wounds(sector).length > 0);
  const { seat, sector } = pick(random, wounded.length > 0 ? wounded : rivals);
  const squares = SHOOTERS[level].aim(sector, match.shotsAt(seat), random);
  return { type: 'fire', turn: match.turn.version, target: seat, squares };
}
