import { setTimeout } from 'node:timers/promises';
import type { ServerMessage } from '@battleship/contracts';
import {
  allSquares,
  dealLayout,
  PRESETS,
  sameSquare,
  Sector,
  shuffled,
  type MatchEvent,
  type Random,
} from '@battleship/engine';
import { command } from '../duels/ours';
import type { Wire } from '../wire';

const { rules } = PRESETS.sprint;

/** One player's socket in one match, with as little of its log as firing needs. */
export class Seat {
  seat = 0;
  version = 0;
  turn: { readonly seat: number; readonly version: number } | null = null;
  isOver = false;
  private onChange = (): void => undefined;

  constructor(
    readonly wire: Wire,
    readonly matchId: string,
    private readonly playerId: string,
  ) {}

  async watch(): Promise<void> {
    const read: (text: string) => [Partial<ServerMessage<'events'>>] = JSON.parse;
    const reply = await this.wire.ask('watch', { matchId: this.matchId, after: 0 });
    const [{ events }] = read(reply);
    if (!events) throw new Error(`Watching was refused: ${reply}`);
    this.take(events);
  }

  take(events: readonly MatchEvent[]): void {
    for (const event of events) {
      if (event.type === 'CaptainJoined' && event.playerId === this.playerId)
        this.seat = event.seat;
      if (event.type === 'TurnStarted') this.turn = event;
      if (event.type === 'MatchFinished') this.isOver = true;
      this.version = Math.max(this.version, event.version);
    }
    this.onChange();
  }

  async reach(version: number): Promise<void> {
    while (this.version < version) await new Promise<void>((resolve) => (this.onChange = resolve));
  }
}

/**
 * Plays a sprint at a person's pace, and tells `timed` how long each shot took to be acknowledged
 * and to reach the rival. Aim varies from match to match, so that they end at all times.
 */
export async function playSprint(
  seats: readonly [Seat, Seat],
  { pace, random, timed }: { pace: number; random: Random; timed: (ms: number) => void },
): Promise<void> {
  const layout = dealLayout(rules, random);
  const ships = Sector.empty(rules)
    .withLayout(layout)
    .ships.flatMap(({ squares }) => squares);
  const sea = allSquares(rules.size).filter(
    (square) => !ships.some((own) => sameSquare(own, square)),
  );
  const aim = 0.35 + 0.65 * random();
  const captains = seats.map((seat) => ({ seat, hits: [...ships], misses: shuffled(random, sea) }));

  const readyAt = await Promise.all(
    seats.map(async (seat) => {
      await seat.watch();
      await setTimeout(pace * (1 + 3 * random()));
      await command(seat.wire, seat.matchId, { type: 'place', layout });
      return command(seat.wire, seat.matchId, { type: 'ready' });
    }),
  );
  const reach = (version: number): Promise<unknown> =>
    Promise.all(seats.map((seat) => seat.reach(version)));
  await reach(Math.max(...readyAt));

  const [{ matchId }] = seats;
  for (let due = performance.now() + pace; !seats[0].isOver; due += pace) {
    await setTimeout(Math.max(0, due - performance.now()));
    const { turn } = seats[0];
    const captain = captains.find(({ seat }) => seat.seat === turn?.seat);
    if (!turn || !captain) throw new Error(`Match ${matchId} has nobody to fire.`);
    const square = (random() < aim ? undefined : captain.misses.pop()) ?? captain.hits.pop();
    const fire = { type: 'fire', turn: turn.version, target: 1 - turn.seat, squares: [square] };
    const sent = performance.now();
    await reach(await command(captain.seat.wire, matchId, fire));
    timed(performance.now() - sent);
  }
  for (const { wire } of seats) wire.emit('unwatch', { matchId });
}
