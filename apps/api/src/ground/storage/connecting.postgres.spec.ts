import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { expectOneLine, runCommand } from '../../../testing/command';
import { until, useServer } from '../../../testing/test-server';
import { createDatabase, dropDatabase, nameIn, onCluster } from '../../../testing/test-database';

const server = useServer({}, { fromNothing: true });
const inFolder = (name) => join(server.folder, name);
const urlAt = (port, search = '') =>
  Object.assign(new URL(server.databaseUrl), { port, search }).href;
const verify = (url, env?) => runCommand(['verify', `--database-url=${url}`], env);

async function expectToConnect(run) {
  expect([await run.exited, run.output]).toEqual([
    0,
    expect.stringMatching(/^The read models agree.*\n$/),
  ]);
}

async function listen(listener) {
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return listener.address().port;
}

async function expectToPlay(databaseUrl) {
  await server.running.stop();
  await server.start(0, { databaseUrl });
  const players = await server.battle({ preset: 'skirmish' });
  await Promise.all(players.map((player) => player.fight()));
  expect(await server.faults()).toEqual([]);
}

it('does not take a database that no server has used for a sound one', async () => {
  const url = await createDatabase();
  await expectOneLine(verify(url), /no server has used it/).finally(() => dropDatabase(url));
});

describe('a server with no TLS', () => {
  const port = () => new URL(server.databaseUrl).port;

  it('is reached with sslmode=prefer', () =>
    expectToConnect(verify(urlAt(port(), 'sslmode=prefer'))));

  it.each([
    ['require', /does not support SSL.*sslmode=prefer/],
    ['requird', /sslmode must be one of/],
  ])('is not with sslmode=%s', (mode, cause) =>
    expectOneLine(verify(urlAt(port(), `sslmode=${mode}`)), cause),
  );
});

describe('a server that insists on TLS, with a certificate of its own making', () => {
  let port;
  beforeEach(async () => {
    const files = ['-keyout', inFolder('key'), '-out', inFolder('cert')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=db.test'.split(' ');
    execFileSync('openssl', [...request, ...files], { stdio: 'ignore' });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(inFolder(name)));
    const { hostname, port: far } = new URL(server.databaseUrl);
    const front = createServer((socket) =>
      socket.once('data', (first) => {
        // A request for TLS is 8 bytes long, and is granted with an S.
        if (first.length !== 8) return socket.destroy();
        socket.write('S');
        const near = new TLSSocket(socket, { isServer: true, key, cert });
        const database = connect(Number(far), hostname);
        near
          .on('error', () => database.destroy())
          .pipe(database)
          .on('error', () => near.destroy())
          .pipe(near);
      }),
    );
    server.toClose.push(front);
    port = await listen(front);
  });

  it('is played on with sslmode=require', () => expectToPlay(urlAt(port, 'sslmode=require')));

  it.each([
    '',
    'sslmode=allow',
    'sslmode=prefer',
    'sslmode=require',
    'sslmode=verify-ca&sslrootcert=CERT',
  ])('is reached with ?%s, and no warning', (search) =>
    expectToConnect(verify(urlAt(port, search.replace('CERT', inFolder('cert'))))),
  );

  it('is reached with PGSSLMODE=require', () =>
    expectToConnect(verify(urlAt(port), { PGSSLMODE: 'require' })));

  it.each([
    ['sslmode=verify-full', /self.signed.*sslrootcert/],
    ['sslmode=verify-ca', /self.signed.*sslrootcert/],
    ['sslrootcert=system', /self.signed.*sslrootcert/],
    ['sslmode=verify-full&sslrootcert=CERT', /does not match/],
  ])('is not trusted with ?%s', (search, cause) =>
    expectOneLine(verify(urlAt(port, search.replace('CERT', inFolder('cert')))), cause),
  );
});

const PGBOUNCER = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

(PGBOUNCER || process.env.REQUIRE_POSTGRES ? describe : describe.skip)('PgBouncer', () => {
  async function pooled(mode) {
    const spare = createServer();
    const port = await listen(spare);
    await once(spare.close(), 'close');
    const { hostname, port: far, username } = new URL(server.databaseUrl);
    const lines = [
      ...['[databases]', `* = host=${hostname} port=${far} user=${username}`, '[pgbouncer]'],
      ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir ='],
      ...['auth_type = any', `pool_mode = ${mode}`],
    ];
    writeFileSync(inFolder('pgbouncer.ini'), lines.join('\n'));
    chmodSync(server.folder, 0o755);
    // It refuses to run as root.
    const user = process.getuid() === 0 ? ['-u', 'nobody'] : [];
    const child = spawn(PGBOUNCER, [...user, inFolder('pgbouncer.ini')]);
    stop = () => child.kill('SIGKILL');
    let log = '';
    child.stderr.on('data', (text) => (log += text));
    await until(() => log.includes('process up'));
    return urlAt(port);
  }
  let stop;
  afterEach(() => server.running.stop().finally(stop));

  it('in session mode is played through, with the timeouts and durable commits in force', async () => {
    await onCluster(`ALTER DATABASE ${nameIn(server.databaseUrl)} SET synchronous_commit = off`);
    await expectToPlay(await pooled('session'));
    const names = ['lock_timeout', 'idle_in_transaction_session_timeout', 'synchronous_commit'];
    const [settings] = await server.database.read.query(
      `SELECT ${names.map((name) => `current_setting('${name}') AS ${name}`).join()}`,
    );
    expect(Object.values(settings)).toEqual(['3s', '2500ms', 'on']);
  });

  it('in transaction mode is refused, with the cure', async () =>
    expectOneLine(verify(await pooled('transaction')), /pool_mode to session/));
});
