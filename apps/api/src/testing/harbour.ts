import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dealLayout, MatchLog, seededRandom } from '@battleship/engine';
import { randomFire } from '@battleship/engine/testing';
import { io } from 'socket.io-client';
import { PlayerRow } from '../accounts/player.entity';
import { verify } from '../operations/verify';
import { startServer } from '../server/start-server';
import { Database } from '../storage/database';
import { TestClock } from './test-clock';

export const PASSWORD = 'a fair wind home';
export const BUILT = join(__dirname, '../../../../dist/apps/api');

/** Waits for a condition, never for a time, and returns what made it true. */
export async function until(condition) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline;) {
    const value = await condition();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  throw new Error(`Never came true: ${condition}`);
}

/** A real server on a database file of its own, started before each test and removed after it. */
export function useHarbour(settings = {}) {
  const harbour = new Harbour(settings);
  beforeEach(() => harbour.open());
  afterEach(() => harbour.close());
  return harbour;
}

class Harbour {
  folder;
  server;
  clock;
  toClose = [];

  constructor(private readonly settings) {}

  get url() {
    return this.server.url;
  }

  get database() {
    return this.server.app.get(Database);
  }

  async open() {
    this.folder = mkdtempSync(join(tmpdir(), 'battleship-'));
    this.clock = new TestClock();
    await this.start(0);
  }

  async start(port = Number(new URL(this.url).port)) {
    const files = {
      dataFolder: this.folder,
      webFolder: BUILT,
      adminFolder: BUILT,
      aiWorkerFile: join(BUILT, 'ai-worker.js'),
    };
    const network = { port, host: '127.0.0.1', publicUrl: null, trustProxy: 0, rateLimits: false };
    this.server = await startServer({ ...files, ...network, ...this.settings }, this.clock);
  }

  async restart() {
    await this.server.stop();
    await this.start();
  }

  async close() {
    for (const socket of this.toClose.splice(0)) socket.close();
    await this.server.stop();
    rmSync(this.folder, { recursive: true });
  }

  async request(method, path, { body, token, headers } = {}) {
    const response = await fetch(`${this.url}/api/${path}`, {
      method,
      headers: {
        connection: 'close',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  connect(options) {
    const socket = io(this.url, {
      forceNew: true,
      reconnection: false,
      transports: ['websocket'],
      ...options,
    });
    this.toClose.push(socket);
    return new Promise((resolve, reject) =>
      socket.on('connect', () => resolve(socket)).on('connect_error', reject),
    );
  }

  /** Keeps time moving, a tenth of a second at a step, until some work is done. */
  async asTimePasses(work) {
    const ticking = setInterval(() => this.clock.advance(0.1), 1);
    try {
      return await work;
    } finally {
      clearInterval(ticking);
    }
  }

  async guest() {
    const { body } = await this.request('POST', 'guests');
    return new Sailor(this, body.player.id, body.token);
  }

  async account(name) {
    const { body } = await this.request('POST', 'accounts', { body: { name, password: PASSWORD } });
    return new Sailor(this, body.player.id, body.token);
  }

  async staff(name, role = 'admin') {
    const sailor = await this.account(name);
    await this.database.write((manager) => manager.update(PlayerRow, { id: sailor.id }, { role }));
    return sailor;
  }

  /** Where the read models disagree with the logs. */
  async faults() {
    return (await verify(this.database)).faults;
  }

  /** A battle between these sailors or so many guests, given in the order in which they fire. */
  async battle(request, people: number | Sailor[] = 2) {
    const sailors = Array.isArray(people)
      ? people
      : await Promise.all(Array.from({ length: people }, () => this.guest()));
    const { id, code } = await sailors[0].create(request);
    for (const sailor of sailors) await sailor.join(code);
    for (const sailor of sailors) await sailor.watch(id);
    if (request.preset === 'party') await sailors[0].send({ type: 'start' });
    await Promise.all(sailors.map((sailor) => sailor.deploy()));
    const first = sailors.findIndex((sailor) => sailor.isToMove);
    return [...sailors.slice(first), ...sailors.slice(0, first)];
  }
}

/** A player who speaks the protocol bare, and keeps every event as it arrived. */
class Sailor {
  socket;
  matchId;
  events = [];
  /** Every message but `events`, as its name and its body. */
  heard = [];
  private log = MatchLog.EMPTY;
  random = seededRandom(1);

  constructor(
    private readonly harbour,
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
    return this.harbour.request(method, path, { body, token: this.token });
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

  /** The same player, through a new API token. */
  async bot() {
    const { body } = await this.request('POST', 'me/tokens', { name: 'Test bot' });
    return new Sailor(this.harbour, this.id, body.token);
  }

  async connect() {
    this.socket?.close();
    this.socket = await this.harbour.connect({ auth: { token: this.token } });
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
