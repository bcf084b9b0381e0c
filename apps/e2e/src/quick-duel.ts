import { MatchLog } from '@battleship/engine';
import { expect } from '@playwright/test';

/** Two classic fleets. */
const LAYOUTS = [
  [
    [1, 1, 'across'],
    [3, 8, 'down'],
    [4, 2, 'down'],
    [7, 4, 'across'],
    [9, 0, 'across'],
  ],
  [
    [2, 1, 'down'],
    [8, 4, 'across'],
    [1, 3, 'across'],
    [4, 6, 'down'],
    [0, 8, 'across'],
  ],
].map((ships) => ships.map(([row, col, direction]) => ({ row, col, direction })));

/** A quick match between two `HeadlessPlayer`s, for others to look at. */
export class QuickDuel {
  private constructor(
    readonly id,

    readonly players,
  ) {}

  /** Pairs them, and leaves them placing their ships. */
  static async pair(...players) {
    const { matches: before } = await players[0].ask('GET', 'matches/live');
    for (const player of players) await player.seek();
    let id;
    await expect(async () => {
      const { matches } = await players[0].ask('GET', 'matches/live');
      ({ id } = matches.find((match) => !before.some((old) => old.id === match.id)));
    }).toPass();
    for (const player of players) await player.watch(id);
    return new QuickDuel(id, players);
  }

  static async begin(...players) {
    const duel = await QuickDuel.pair(...players);
    for (const [at, player] of players.entries()) await player.deploy(duel.id, LAYOUTS[at]);
    return duel;
  }

  /** Whoever is to fire does so, at the square that `choose` picks in the rival's sector. */
  async fire(choose) {
    const views = [];
    for (const player of this.players) views.push(MatchLog.of(await player.watch(this.id)).match);
    const { turn } = views[0];
    const at = this.players.findIndex(({ player }) => views[0].viewerFor(player.id) === turn.seat);
    const target = 1 - turn.seat;
    const squares = [choose(views[1 - at].captain(target).sector)];
    await this.players[at].send(this.id, { type: 'fire', turn: turn.version, target, squares });
    return this.players[at];
  }

  /** So many shots, of which two in five hit, the shortest ships first. */
  async skirmish(shots) {
    for (let shot = 0; shot < shots; shot++) {
      await this.fire((sector) => {
        const isOpen = (square) => sector.markAt(square) === 'open';
        const hulls = sector.ships.toReversed().flatMap(({ squares }) => squares);
        const water = sector.openSquares().filter((square) => !sector.shipAt(square));
        return shot % 5 < 2 ? hulls.find(isOpen) : water[(shot * 37 + shots * 11) % water.length];
      });
    }
    return this;
  }

  resign(player) {
    return player.send(this.id, { type: 'resign' });
  }
}
