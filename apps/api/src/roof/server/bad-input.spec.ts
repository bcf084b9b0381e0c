import { dealLayout } from '@battleship/engine';
import { oddText, spoilt } from '@battleship/engine/testing';
import fc from 'fast-check';
import { MESSAGE_RULES } from '../../play/sockets/message-rules';
import { PASSWORD, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';
import { routesOf } from '../../../testing/routes';
import { hostTournament } from '../../../testing/tournaments';

const server = useServer();
const log = useLog();
const SEED = 2026;

/** Every field that any route reads, each with a value that it would accept. */
function goodFields({ playerId, matchId, code }) {
  return {
    name: 'Anne',
    password: 'not her password',
    newPassword: PASSWORD,
    recoveryCode: 'ABCD',
    oneTimeCode: '123456',
    token: 'none',
    bringMatches: true,
    membersCode: 'none',
    accent: '#abc',
    contact: 'anne@example.org',
    houseRules: 'Be kind.',
    privacyNote: 'We keep little.',
    announcement: { text: 'Cup on Friday', endsAt: 1_900_000_000_000 },
    code,
    playerId,
    matchId,
    reason: 'other',
    note: 'A note',
    text: 'A note',
    columns: [0],
    names: [{ name: 'Pupil', line: 1 }],
    hidden: true,
    role: 'moderator',
    until: 1_900_000_000_000,
    toVersion: 11,
    move: 0,
    seat: 0,
    level: 'officer',
    preset: 'classic',
    ai: ['officer'],
    rated: false,
    bestOf: 3,
    action: { type: 'hide' },
    format: 'swiss',
    rounds: 1,
    minutes: 5,
    breakSeconds: 0,
    startsAt: 1_800_000_060_000,
    listed: true,
    thirdPlace: true,
    held: true,
    paused: true,
    round: 1,
    version: 11,
    square: { row: 0, col: 0 },
    score: 12,
    pairingId: '1',
    date: '2027-01-15',
    winnerId: playerId,
    rules: { size: 9, clockSeconds: 30, fleet: [{ name: 'Sloop', length: 2 }] },
  };
}

it('answers odd paths, queries and bodies on every route, and never with a fault', async () => {
  const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
  const [loser] = await server.battle({ preset: 'skirmish' }, [anne, await server.guest()]);
  await loser.send({ type: 'resign' });
  const [bystander] = await server.battle({ preset: 'classic' });
  const { code } = await anne.create({ preset: 'party' });
  await anne.request('POST', 'reports', { playerId: admin.id, reason: 'other' });
  const [{ id: reportId }] = (await admin.get('admin/reports')).rows;
  const cup = await hostTournament(server, { format: 'swiss' }, [anne, admin], admin);
  const { paths } = (await server.request('GET', 'openapi.json')).body;

  const routes = routesOf(server.running.app).filter(({ rule }) => rule);
  // Signing out would leave the rest of them nobody to answer.
  for (const { method, path } of routes.filter((route) => route.path !== 'sessions/current')) {
    const { parameters, requestBody } =
      paths[`/api/${path.replace(/:(\w+)/g, '{$1}')}`][method.toLowerCase()];
    const names = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
    const ids = {
      matches: anne.matchId,
      reports: reportId,
      tournaments: cup.id,
      daily: '2027-01-15',
    };
    const real = ids[path.split(':')[0].match(/matches|reports|tournaments|daily/)?.[0]] ?? anne.id;
    const fields = goodFields({
      playerId: anne.id,
      matchId: anne.matchId,
      code: real === cup.id ? cup.code : code,
    });
    const inQuery = parameters
      .filter((parameter) => parameter.in === 'query')
      .map(({ name }) => name);
    const request = fc.record({
      id: fc.oneof({ arbitrary: fc.constant(real), weight: 2 }, oddText),
      query: fc.array(fc.tuple(fc.constantFrom('other', ...inQuery), oddText), { maxLength: 2 }),
      body: spoilt(Object.fromEntries(names.map((name) => [name, fields[name]]))),
    });
    await fc.assert(
      fc.asyncProperty(request, async ({ id, query, body }) => {
        const address = path.replace(/:\w+/g, () => encodeURIComponent(id.toWellFormed()));
        const reply = await fetch(`${server.url}/api/${address}?${new URLSearchParams(query)}`, {
          method,
          headers: { authorization: `Bearer ${admin.token}` },
          body: method === 'GET' ? undefined : JSON.stringify(body),
        });
        const text = await reply.text();
        expect([method, path, reply.status < 500]).toEqual([method, path, true]);
        if (!reply.ok)
          expect(Object.keys(JSON.parse(text)).join()).toMatch(/^code,message(,field(,detail)?)?$/);
      }),
      {
        seed: SEED,
        numRuns: 15 + 10 * (inQuery.length + Math.min(names.length, 2)),
        endOnFailure: true,
      },
    );
  }
  expect((await admin.get('me')).player.role).toBe('admin');
  // An odd text is a good members’ code, which shuts the bystander out, who is a guest.
  expect((await admin.request('PATCH', 'admin/settings', { membersCode: null })).status).toBe(200);
  expect(await bystander.storedEvents()).toEqual(bystander.events);
  expect(await server.faults()).toEqual([]);
  expect(log.text).not.toContain('Fault');
}, 120_000);

it('answers odd socket messages, and changes a log only when it says yes', async () => {
  const [player] = await server.battle({ preset: 'party' });
  const { matchId, socket } = player;
  const layout = dealLayout(player.match.rules, player.random);
  const commands = [
    ...[player.aim(), { type: 'place', layout }, { type: 'addAi', level: 'officer' }],
    ...[
      { type: 'setClock', seconds: 30 },
      { type: 'setSide', seat: 1, side: 2 },
      { type: 'dealSides', sides: 2 },
      { type: 'setWeapons', on: true },
      { type: 'setLettering', lettering: 'cyrillic' },
      { type: 'lock', locked: true },
      { type: 'removeCaptain', seat: 1 },
    ],
  ];
  const good = [
    ...commands.map((command) => ['command', { matchId, commandId: 'a-command', ...command }]),
    ['watch', { matchId, after: 0 }],
    ['aim', { matchId, target: 1, square: { row: 0, col: 0 } }],
    ['suggest', { matchId, target: 1, square: { row: 0, col: 0 } }],
    ['signal', { matchId, signal: 'oops' }],
    ...[...MESSAGE_RULES.keys(), 'constructor', '__proto__'].map((name) => [name, { matchId }]),
  ];
  const message = fc.oneof(
    ...good.map(([name, body]) =>
      fc.tuple(
        fc.constant(name),
        fc.oneof({ arbitrary: spoilt(body), weight: 9 }, fc.uint8Array()),
      ),
    ),
  );
  let version = player.events.length;
  await fc.assert(
    fc.asyncProperty(message, async ([name, body]) => {
      if (name === 'aim' || name === 'suggest') return void socket.emit(name, body);
      const reply = await socket.emitWithAck(name, body);
      expect(reply.code).not.toBe('server-fault');
      if (!reply.ok)
        expect(Object.keys(reply).join()).toMatch(/^ok,code,message(,field(,detail)?)?$/);
      version = Math.max(version, reply.version ?? 0);
    }),
    { seed: SEED, numRuns: 1500, endOnFailure: true },
  );
  expect(await player.storedEvents()).toHaveLength(version);
  expect([await server.faults(), log.text.includes('Fault')]).toEqual([[], false]);
});

it('turns away odd handshakes and headers, and never with a fault', async () => {
  await fc.assert(
    fc.asyncProperty(
      spoilt({ token: 'none' }),
      fc.string({ unit: 'grapheme-ascii' }),
      async (auth, text) => {
        const outcome = await server.connect({ auth: { ...auth } }).catch((error) => error);
        expect(outcome.data?.code).not.toBe('server-fault');
        const headers = {
          cookie: `battleship_session=${text}`,
          'user-agent': text,
          'content-type': text,
        };
        expect((await server.request('POST', 'guests', { headers, body: {} })).status).toBeLessThan(
          500,
        );
      },
    ),
    { seed: SEED, numRuns: 60, endOnFailure: true },
  );
});
