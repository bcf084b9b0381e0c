import { join } from 'node:path';
import { io } from 'socket.io-client';
import { PlayerRow } from '../src/identity/players/player.entity';
import { verify } from '../src/roof/operations/verify';
import { startServer } from '../src/roof/server/start-server';
import { Database } from '../src/ground/storage/database';
import { emptyLocation, removeLocation, useMigratedDatabase } from './migrated-database';
import { TestPlayer } from './test-player';
import { TestClock } from './test-clock';
import { until } from './until';

export const PASSWORD = 'a fair wind home';
export const BUILT = join(__dirname, '../../../dist/apps/api');

export { until };

/**
 * A real server on a database of its own, started before each test and removed after it. The database
 * is a copy of a migrated one, unless the server is to make it `fromNothing`.
 */
export function useServer(settings = {}, { fromNothing = false } = {}) {
  const newLocation = fromNothing ? emptyLocation : useMigratedDatabase();
  const server = new TestServer(settings);
  beforeEach(async () => server.open(await newLocation()));
  afterEach(() => server.close());
  return server;
}

class TestServer {
  folder;
  running;
  clock;
  databaseUrl;
  /** Other servers on the same database. */
  twins = [];
  toClose = [];

  constructor(private readonly settings) {}

  get url() {
    return this.running.url;
  }

  get database() {
    return this.running.app.get(Database);
  }

  async open({ dataFolder, databaseUrl }) {
    this.folder = dataFolder;
    this.databaseUrl = databaseUrl;
    this.clock = new TestClock();
    await this.start(0);
  }

  async start(port = Number(new URL(this.url).port), settings = {}) {
    const files = {
      dataFolder: this.folder,
      databaseUrl: this.databaseUrl,
      webFolder: BUILT,
      adminFolder: BUILT,
      aiWorkerFile: join(BUILT, 'ai-worker.js'),
      pictureWorkerFile: join(BUILT, 'picture-worker.js'),
      backupWorkerFile: join(BUILT, 'backup-worker.js'),
    };
    const network = { port, host: '127.0.0.1', publicUrl: null, trustProxy: 0, rateLimits: false };
    const { membersCode, fixed, ...others } = { ...this.settings, ...settings };
    this.running = await startServer(
      {
        ...files,
        ...network,
        fixed: { ...(membersCode && { membersCode }), ...fixed },
        backups: false,
        metricsToken: null,
        pushHosts: [],
        pushContact: null,
        ...others,
      },
      this.clock,
    );
  }

  /** The flag by which a command finds this server's data. */
  get dataFlag() {
    return this.databaseUrl ? `--database-url=${this.databaseUrl}` : `--data=${this.folder}`;
  }

  /** Another server on the same database and clock. */
  async twin() {
    const { folder, databaseUrl, clock, toClose } = this;
    const twin = Object.assign(new TestServer(this.settings), {
      folder,
      databaseUrl,
      clock,
      toClose,
    });
    this.twins.push(twin);
    await twin.start(0);
    return twin;
  }

  sql(statement, parameters?) {
    return this.database.write((manager) => manager.query(statement, parameters));
  }

  /** Lets a test damage a log, as a disk might. */
  unprotectEvents() {
    return this.sql(
      `DROP TRIGGER ${this.databaseUrl ? 'events_no_change ON events' : 'events_no_update'}`,
    );
  }

  async restart() {
    await this.running.stop();
    await this.start();
  }

  async close() {
    for (const socket of this.toClose.splice(0)) socket.close();
    await Promise.all([this, ...this.twins.splice(0)].map(({ running }) => running.stop()));
    await removeLocation({ dataFolder: this.folder, databaseUrl: this.databaseUrl });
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

  connect(options?, url = this.url) {
    const socket = io(url, {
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
    return new TestPlayer(this, body.player.id, body.token);
  }

  async account(name) {
    const { body } = await this.request('POST', 'accounts', { body: { name, password: PASSWORD } });
    return new TestPlayer(this, body.player.id, body.token);
  }

  /** A bot with an account of its own. */
  async bot(owner, name) {
    const { body } = await owner.request('POST', 'me/bots', { name });
    return new TestPlayer(this, body.player.id, body.token);
  }

  async staff(name, role = 'admin') {
    const player = await this.account(name);
    await this.database.write((manager) => manager.update(PlayerRow, { id: player.id }, { role }));
    return player;
  }

  /** Where the read models disagree with the logs. */
  async faults() {
    return (await verify(this.database)).faults;
  }

  /** A battle between these players or so many guests, given in the order in which they fire. */
  async battle(request, people: number | TestPlayer[] = 2) {
    const players = Array.isArray(people)
      ? people
      : await Promise.all(Array.from({ length: people }, () => this.guest()));
    const { id, code } = await players[0].create(request);
    for (const player of players) await player.join(code);
    for (const player of players) await player.watch(id);
    if (request.preset === 'party') await players[0].send({ type: 'start' });
    await Promise.all(players.map((player) => player.deploy()));
    const first = players.findIndex((player) => player.isToMove);
    return [...players.slice(first), ...players.slice(0, first)];
  }

  /** A party's battle, with no clock and one shot a turn, between players who are given in seat order. */
  async battleInSides(sides, people?: TestPlayer[]) {
    const players = people ?? (await Promise.all(sides.map(() => this.guest())));
    const rules = { clockSeconds: null, turn: 'alternate' };
    const { id, code } = await players[0].create({ preset: 'party', rules });
    for (const player of players) await player.join(code);
    for (const player of players) await player.watch(id);
    for (const [seat, side] of sides.entries())
      await players[0].send({ type: 'setSide', seat, side });
    await players[0].send({ type: 'start' });
    await Promise.all(players.map((player) => player.deploy()));
    return players;
  }

  /** The same as `battle`, for a duel in which each has fired, so that it can no longer be aborted. */
  async duel(request, people: number | TestPlayer[] = 2) {
    const players = await this.battle(request, people);
    for (const player of players) {
      await until(() => player.isToMove);
      await player.send(player.aim());
    }
    await until(() => players.every(({ match }) => !match.wouldBeAborted));
    return players;
  }
}
