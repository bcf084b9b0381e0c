import { dealLayout, replay, seededRandom, squaresOf } from '@battleship/engine';
import { expect, PHONE } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { PASSWORD, signUp } from './set-up';

/** A party whose captains are played through the API. The first also has a phone, to be looked at. */
export class PartyTable {
  id;
  code;
  phone;
  readonly players = [];
  private layouts = [];

  constructor(
    private readonly screen,
    private readonly server,
  ) {}

  /** Opens the room on the shared screen, and on the phone of somebody who has yet to join. */
  async open(another, name) {
    await this.screen.arriveWith({ pace: 'instant', muted: true });
    await this.screen.page.goto('/party');
    this.code = await this.screen.part('room-code').innerText();
    this.id = (await this.screen.ask('GET', `invitations/${this.code}`)).id;
    this.phone = await another(PHONE);
    await this.phone.arriveWith({ pace: 'instant', muted: true });
    await signUp(this.phone, name);
    await this.phone.page.goto(`/room/${this.code}`);
  }

  async seat([first, ...others]) {
    const twin = new HeadlessPlayer(this.server.url);
    await twin.ask('POST', 'sessions', { name: first, password: PASSWORD });
    await this.join(twin, first);
    for (const name of others) await this.arrive(name);
    await twin.send(this.id, { type: 'setClock', seconds: 60 });
    await expect(this.phone.part('own-name')).toHaveText(first);
  }

  async arrive(name) {
    const player = new HeadlessPlayer(this.server.url);
    await player.ask('POST', 'guests');
    await this.join(player, name);
  }

  /** With a clock that outlasts any look at a screen. */
  async startUnhurried() {
    await this.players[0].send(this.id, { type: 'setClock', seconds: 240 });
    await this.players[0].send(this.id, { type: 'start' });
  }

  async match() {
    return replay(await this.players[0].watch(this.id));
  }

  async deploy({ except = null } = {}) {
    const { rules, captains } = await this.match();
    this.layouts = captains.map(({ seat }) => dealLayout(rules, seededRandom(seat + 1)));
    for (const { seat } of captains.filter(({ seat }) => seat !== except))
      await this.players[seat].deploy(this.id, this.layouts[seat]);
  }

  /** Each fires at the last rival afloat, and misses more often the later their seat, so seat 0 wins. */
  async fight(isDone = (match) => match.outcome !== null) {
    for (;;) {
      const match = await this.match();
      if (isDone(match)) return;
      const { seat, version: turn } = match.turn;
      const { seat: target, sector } = match.rivalsOf(seat).at(-1);
      const ships = this.layouts[target].flatMap((placed, ship) =>
        squaresOf(placed, match.rules.fleet[ship].length),
      );
      const isShip = (square) =>
        ships.some(({ row, col }) => row === square.row && col === square.col);
      const hits = target !== 0 && match.captain(seat).shots % (7 - seat) !== 0;
      const square = sector.openSquares().find((open) => isShip(open) === hits);
      await this.players[seat].send(this.id, { type: 'fire', turn, target, squares: [square] });
    }
  }

  leave() {
    for (const player of this.players) player.leave();
  }

  private async join(player, name) {
    await player.ask('POST', 'parties/wait', { code: this.code, name });
    await player.watch(this.id);
    this.players.push(player);
  }
}
