import { chooseMove } from '@battleship/ai';
import { dealLayout, MatchLog, seededRandom } from '@battleship/engine';
import { expect } from '@playwright/test';
import type { HeadlessPlayer } from '../src/headless-player';

/** Players in one match, in seat order, who place and aim as an AI would. */
export class Table {
  private readonly random = seededRandom(7);

  constructor(
    readonly id: string,
    private readonly players: readonly HeadlessPlayer[],
  ) {}

  async match() {
    return MatchLog.EMPTY.append(await this.players[0].watch(this.id)).match;
  }

  async deploy() {
    const { rules } = await this.match();
    for (const player of this.players) {
      await player.watch(this.id);
      await player.deploy(this.id, dealLayout(rules, this.random));
    }
  }

  /** Waits out any AI's turn, and gives the player who is to fire with their shot. None at the end. */
  async next() {
    const isDue = ({ turn, outcome }) => Boolean(outcome ?? this.players[turn?.seat]);
    await expect.poll(async () => isDue(await this.match()), { intervals: [10] }).toBe(true);
    const { turn } = await this.match();
    if (!turn) return null;
    const player = this.players[turn.seat];
    const events = await player.watch(this.id);
    return { player, shot: chooseMove({ level: 'officer', events, seed: turn.version }) };
  }

  async play(shots = Infinity) {
    for (let fired = 0; fired < shots; fired++) {
      const next = await this.next();
      if (!next) return;
      await next.player.send(this.id, next.shot);
    }
  }
}
