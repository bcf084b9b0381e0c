import {
  advance,
  ALWAYS_UP,
  MatchLog,
  openPairing,
  seededRandom,
  type Actor,
  type AiLevel,
  type Checked,
  type Command,
  type Context,
  type Match,
  type Random,
  type Rules,
  type Seat,
} from '@battleship/engine';
import { moveIn } from '../choose-move';
import { hideFleet } from '../hiding/hide-fleet';
import type { Shooter } from '../levels/shooter';
import { SHOOTERS } from '../levels/shooters';

export interface Duellist {
  readonly level: AiLevel;
  /** It fires plain shots only, whatever its ships carry. */
  readonly isUnarmed: boolean;
}

/** Each duel has dice of its own, so a result does not depend on how they are shared out. */
export interface Duel {
  readonly seed: number;
  readonly firstSeat: Seat;
}

export interface DuelBatch {
  /** In seat order. */
  readonly duellists: readonly [Duellist, Duellist];
  readonly rules: Rules;
  readonly games: readonly Duel[];
}

export interface DuelResult {
  readonly firstSeat: Seat;
  readonly winner: Seat | null;
  /** For each seat, the turns that it took, and on how many of those it used a weapon. */
  readonly turns: readonly number[];
  readonly uses: readonly number[];
  /** For each move of seat 0. */
  readonly milliseconds: readonly number[];
}

const playerIn = (seat: Seat): string => `seat ${seat}`;

function accepted<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new RangeError(`A duel in the arena was refused as ${checked.code}.`);
  return checked.value;
}

function shooterOf({ level, isUnarmed }: Duellist): Shooter {
  const shooter = SHOOTERS[level];
  if (!isUnarmed) return shooter;
  return { aim: shooter.aim.bind(shooter), rate: shooter.rate.bind(shooter), arm: () => null };
}

/** A match under the engine's own rules, beside what an onlooker is told of it. */
class Table {
  private whole = MatchLog.EMPTY;
  private told = MatchLog.EMPTY;

  constructor(
    rules: Rules,
    firstSeat: Seat,
    private readonly random: Random,
  ) {
    const players = [0, 1].map((seat) => ({ playerId: playerIn(seat) }));
    const request = { preset: 'classic', rules, players, firstSeat } as const;
    this.whole = MatchLog.of(accepted(openPairing(request, this.contextFor({ kind: 'system' }))));
  }

  get seen(): Match {
    this.told = this.told.append(this.whole.visibleTo('onlooker', this.told.version));
    return this.told.match;
  }

  send(seat: Seat, command: Command): void {
    const context = this.contextFor({ kind: 'player', playerId: playerIn(seat) });
    this.whole = accepted(advance(this.whole, command, context));
  }

  private contextFor(actor: Actor): Context {
    const { random, whole: log } = this;
    return { actor, now: 0, random, awaySince: () => null, uptime: ALWAYS_UP, hideFleet, log };
  }
}

/** Each level hides its fleet and aims as it does in a match. */
export function playDuels({ duellists, rules, games }: DuelBatch, now: () => number): DuelResult[] {
  const [one, other] = [shooterOf(duellists[0]), shooterOf(duellists[1])];
  return games.map(({ seed, firstSeat }) => {
    const random = seededRandom(seed);
    const table = new Table(rules, firstSeat, random);
    for (const [seat, { level }] of duellists.entries()) {
      table.send(seat, { type: 'place', layout: hideFleet(level, rules, random) });
      table.send(seat, { type: 'ready' });
    }
    const turns = [0, 0];
    const milliseconds: number[] = [];
    for (let match = table.seen; match.turn; match = table.seen) {
      const { seat } = match.turn;
      const start = now();
      const move = moveIn(match, seat === 0 ? one : other, random);
      if (seat === 0) milliseconds.push(now() - start);
      turns[seat] = (turns[seat] ?? 0) + 1;
      table.send(seat, move);
    }
    const { outcome, captains } = table.seen;
    const uses = captains.map(({ usesBy }) => usesBy.length);
    return { firstSeat, winner: outcome?.winner ?? null, turns, uses, milliseconds };
  });
}
