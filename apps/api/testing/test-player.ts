import { randomUUID } from 'node:crypto';
import { dealLayout, MatchLog, seededRandom } from '@battleship/engine';
import { randomFire } from '@battleship/engine/testing';
import { until } from './until';

/** A player who speaks the protocol bare, and keeps every event as it arrived. */
export class TestPlayer {
  socket;
  matchId;
  events = [];
  /** Every message but `events`, as its name and its body. */
  heard = [];
  private log = MatchLog.EMPTY;
  random = seededRandom(1);

  constructor(
    private readonly server,
    readonly id,
    readonly token,
  ) {}

  get match() {
    this.log = this.log.append(this.events.slice(this.log.version));
    return this.log.match;
  }

  get isToMove() {
    const { match } = this;
    return match.turn?.seat === match.viewerFor(this.id);
  }

  request(method, path, body?) {
    return this.server.request(method, path, { body, token: this.token });
  }

  async create(request) {
    return (await this.request('POST', 'matches', request)).body;
  }

  join(code, name?) {
    return this.request('POST', 'matches/join', { code, name });
  }

  async storedEvents() {
    return (await this.request('GET', `matches/${this.matchId}/events`)).body.events;
  }

  async get(path) {
    return (await this.request('GET', path)).body;
  }

  /** A staff action, with a reason. */
  act(path, body = {}) {
    return this.request('POST', `admin/${path}`, { reason: 'For the test', ...body });
  }

  /** The same player, on another server. */
  at(server) {
    return new TestPlayer(server, this.id, this.token);
  }

  /** The same player, through a new API token. */
  async bot() {
    const { body } = await this.request('POST', 'me/tokens', { name: 'Test bot' });
    return new TestPlayer(this.server, this.id, body.token);
  }

  async connect() {
    this.socket?.close();
    this.socket = await this.server.connect({ auth: { token: this.token } });
    this.socket.onAny((name, body) => name !== 'events' && this.heard.push([name, body]));
    return this;
  }

  all(name) {
    return this.heard.filter(([heard]) => heard === name).map(([, body]) => body);
  }

  hears(name) {
    return until(() => this.all(name)[0]);
  }

  /** Watches on a new socket, from the start. */
  async watch(matchId = this.matchId, more = {}) {
    await this.connect();
    this.matchId = matchId;
    this.log = MatchLog.EMPTY;
    await new Promise((resolve) => {
      this.socket.on('events', ({ events }) => this.events.push(...events));
      this.socket.emit('watch', { matchId, after: 0, ...more }, ({ events }) =>
        resolve((this.events = events)),
      );
    });
    return this;
  }

  unwatch() {
    return this.socket.emitWithAck('unwatch', { matchId: this.matchId });
  }

  send(command) {
    return this.socket.emitWithAck('command', {
      matchId: this.matchId,
      commandId: randomUUID(),
      ...command,
    });
  }

  sees(type) {
    return until(() => this.events.find((event) => event.type === type));
  }

  async deploy() {
    await this.sees('PlacementStarted');
    await this.send({ type: 'place', layout: dealLayout(this.match.rules, this.random) });
    await this.send({ type: 'ready' });
    await this.sees('TurnStarted');
  }

  aim() {
    return randomFire(this.match, this.random);
  }

  async fight() {
    while ((await until(() => this.isToMove || this.match.outcome)) === true) {
      const reply = await this.send(this.aim());
      if (!reply.ok) throw new Error(reply.message);
    }
  }
}
