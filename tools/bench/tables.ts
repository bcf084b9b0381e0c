import { setTimeout } from 'node:timers/promises';
import type { Random } from '@battleship/engine';
import { scriptBy } from './duels/duel';
import { enlistPair, OurDuel, type Pair } from './duels/ours';
import { Wire } from './wire';

const BETWEEN_SHOTS_MS = 2000;

/** Two players who always have a duel on. Their next takes the place of one shot. */
export class Table {
  private constructor(
    private readonly pair: Pair,
    private duel: OurDuel,
    private readonly random: Random,
    private readonly finished: string[],
  ) {}

  /** Somewhere in the middle of a match, so that matches end and begin as in a steady crowd. */
  static async set(url: string, random: Random, finished: string[]): Promise<Table> {
    const pair = await enlistPair(url);
    return new Table(pair, await OurDuel.open(pair, scriptBy(random)), random, finished);
  }

  /** The socket that each tab keeps for its player's news, beside the match's. */
  async followNews(): Promise<void> {
    for (const { url, token } of this.pair)
      await (await Wire.open(url, { token })).ask('follow', {});
  }

  async skipAhead(): Promise<void> {
    const { duel } = this;
    const shots = Math.floor(this.random() * duel.script.shots.length);
    while (duel.fired < shots) await duel.fire();
  }

  /** Returns whether it was a shot. */
  async move(): Promise<boolean> {
    if (!this.duel.isOver) return this.duel.fire().then(() => true);
    this.duel.close();
    this.finished.push(this.duel.matchId);
    this.duel = await OurDuel.open(this.pair, scriptBy(this.random));
    return false;
  }
}

/** Acts every two seconds, evenly staggered. A late answer delays nothing but its own next act. */
export async function onSchedule<T>(
  all: readonly T[],
  seconds: number,
  act: (one: T, due: number) => Promise<unknown>,
): Promise<void> {
  const start = performance.now();
  const lanes = all.map((one) => ({ one, last: Promise.resolve<unknown>(null) }));
  for (let beat = 0; beat < (seconds * 1000 * all.length) / BETWEEN_SHOTS_MS; beat++) {
    const due = start + (beat * BETWEEN_SHOTS_MS) / all.length;
    while (due > performance.now()) await setTimeout(due - performance.now());
    const lane = lanes[beat % lanes.length];
    if (lane) lane.last = lane.last.then(() => act(lane.one, due));
  }
  await Promise.all(lanes.map(({ last }) => last));
}
