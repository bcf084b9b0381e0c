import { dealLayout, MatchLog, seededRandom } from '@battleship/engine';
import { expect } from '@playwright/test';
import { HeadlessPlayer } from './headless-player';

/** No clock runs out while a test looks at the screen. */
const UNHURRIED = { clockSeconds: 120 };

/** A tournament whose players have no browser. Its host is anybody who can `ask`, and has an account. */
export class TournamentField {
  id;
  code;
  private readonly players = new Map<string, HeadlessPlayer>();
  private readonly random = seededRandom(7);

  constructor(
    private readonly host,
    private readonly server,
  ) {}

  async open(settings) {
    const request = { rules: UNHURRIED, ...settings };
    ({ id: this.id, code: this.code } = await this.host.ask('POST', 'tournaments', request));
    expect(this.code).toBeDefined();
    return this;
  }

  async admit(names) {
    for (const name of names) {
      const player = new HeadlessPlayer(this.server.url);
      await player.ask('POST', 'guests');
      const joined = await player.ask('POST', 'tournaments/join', { code: this.code, name });
      expect(joined).toEqual({ id: this.id });
      this.players.set(player.player.id, player);
    }
  }

  async order(action, body?) {
    expect(await this.host.ask('POST', `tournaments/${this.id}/${action}`, body)).toEqual({});
  }

  async state() {
    return new HeadlessPlayer(this.server.url).ask('GET', `tournaments/${this.id}`);
  }

  /** Waits until at least so many matches are in play, and gives their pairings. */
  async inPlay(count = 1) {
    let live;
    const look = async () => {
      live = (await this.state()).pairings.filter(({ result }) => result === 'playing');
      return live.length;
    };
    await expect.poll(look, { intervals: [50] }).toBeGreaterThanOrEqual(count);
    return live;
  }

  /** The host gives each pairing to whichever of its players joined first. */
  async decide(pairings) {
    for (const { id: pairingId, playerIds } of pairings) {
      const winnerId = [...this.players.keys()].find((id) => playerIds.includes(id));
      await this.order('decide', { pairingId, winnerId });
    }
  }

  /** Settles all of an arena's matches before any is paired again, so that nobody has to wait for a rival. */
  async decideWave(count) {
    const pairings = await this.inPlay(count);
    await this.order('hold', { held: true });
    await this.decide(pairings);
    await this.order('hold', { held: false });
  }

  /** Its players open their matches, so that a slow machine does not have them forfeit. */
  async turnUp(pairings) {
    for (const { matchId, playerIds } of pairings)
      for (const id of playerIds) await this.players.get(id)?.watch(matchId);
  }

  /** Both captains place their fleets, and fire so many shots between them at random. */
  async skirmish({ matchId, playerIds }, shots) {
    const captains = playerIds.map((id) => this.players.get(id));
    const look = async () => MatchLog.EMPTY.append(await captains[0].watch(matchId)).match;
    await this.turnUp([{ matchId, playerIds }]);
    const { rules } = await look();
    for (const captain of captains) await captain.deploy(matchId, dealLayout(rules, this.random));
    const fired = [0, 0];
    for (let shot = 0; shot < shots; shot++) {
      const match = await look();
      if (!match.turn) return;
      const { seat, version: turn } = match.turn;
      // A stride that shares no factor with the number of squares comes to each once.
      const at = (++fired[seat] * 37 + matchId.charCodeAt(seat)) % rules.size ** 2;
      const squares = [{ row: Math.floor(at / rules.size), col: at % rules.size }];
      const captain = captains.find(({ player }) => match.viewerFor(player.id) === seat);
      await captain.send(matchId, { type: 'fire', turn, target: 1 - seat, squares });
    }
  }

  leave() {
    for (const player of this.players.values()) player.leave();
  }
}
