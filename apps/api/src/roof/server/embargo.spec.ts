import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandSchema, readMatchFile, ROUTES } from '@battleship/contracts';
import { isOverAt } from '@battleship/engine';
import { runCommand } from '../../../testing/command';
import {
  dealDays,
  fleetOf,
  giveUp,
  hunt,
  miss,
  openHunt,
  TODAY,
  YESTERDAY,
} from '../../../testing/hunts';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { MESSAGE_RULES } from '../../play/sockets/message-rules';

const server = useServer();
beforeEach(() => dealDays(server));

const REFUSAL = { code: 'hunt-not-over', message: expect.stringContaining(TODAY), date: TODAY };
/** A square, a sector, an event, or a count of shots or events, under any name that the protocol has. */
const DRAWN_FROM_A_LOG =
  /"(row|square|marks|sectors|events|entries|hitChance|seals?|salts?|turns)":(?!\[\])|"(shots|admiralShots)":[1-9]|"version":[1-9]/;
/** What is refused before any match is looked for. */
const NO_ACCESS = ['not-signed-in', 'not-allowed', 'not-for-bots'];
const READS = ['events', 'series', 'room', 'export', 'review'];

async function ask(caller, method, path, body?) {
  const reply = await fetch(`${server.url}/api/${path}`, {
    method,
    headers: caller?.token ? { authorization: `Bearer ${caller.token}` } : {},
    body: method === 'GET' ? undefined : JSON.stringify(body),
  });
  const bytes = Buffer.from(await reply.arrayBuffer());
  return { status: reply.status, headers: reply.headers, bytes, text: bytes.toString() };
}

async function tagsOf(path) {
  const html = await (await fetch(server.url + path)).text();
  return html.replace(/matches\/[\w-]+\/picture/, 'matches/ID/picture');
}

async function servePage() {
  writeFileSync(join(server.folder, 'index.html'), '<head></head>');
  await server.running.stop();
  await server.start(undefined, { webFolder: server.folder });
}

async function watchAs(caller, matchId, more = {}) {
  const socket = await server.connect({ auth: { token: caller?.token } });
  return socket.emitWithAck('watch', { matchId, after: 0, ...more });
}

/** Anne has sunk today's fleet, and Ben is at it. */
async function twoHunts() {
  const [anne, ben] = [await server.account('Anne'), await server.guest()];
  const [sunk, live] = [await hunt(server, anne, TODAY, 19), await openHunt(ben)];
  await miss(server, ben, 3);
  return { anne, ben, sunk, live };
}

/** None of them has ended a hunt of today's. */
async function outsiders() {
  const [guest, moderator, admin] = [
    await server.guest(),
    await server.staff('Mod', 'moderator'),
    await server.staff('Admin'),
  ];
  await openHunt(guest);
  await miss(server, guest);
  await giveUp(admin, YESTERDAY);
  return { stranger: null, guest, moderator, admin, token: await moderator.bot() };
}

it('tells nothing of a hunt by any route to those who have not ended their own', async () => {
  const { anne, ben, sunk, live } = await twoHunts();
  const callers = await outsiders();
  const { guest, admin } = callers;
  await guest.request('PUT', `me/follows/${anne.id}`);
  for (const [{ id: playerId }, matchId] of [
    [anne, sunk],
    [ben, live],
  ])
    await guest.request('POST', 'reports', { playerId, matchId, reason: 'cheating' });
  const reports = (await admin.get('admin/reports')).rows.map(({ id }) => id);
  expect(reports).toHaveLength(2);
  // What staff did is in the audit, which is swept too.
  for (const verb of ['void', 'unvoid'])
    expect((await admin.act(`matches/${sunk}/${verb}`)).body).toEqual({ version: 0 });

  const secrets = [anne, ben].map(({ match }) => match.captain(1).seal);
  secrets.push(JSON.stringify(await fleetOf(server)));
  const query = `?ids=${sunk},${live}&keep=${sunk},${live}&as=all`;
  const body = { reason: 'For the test', move: 1, seat: 0, level: 'recruit', toVersion: 9 };
  const isRuling = (route) => /^POST admin\/matches\/:id\/(void|unvoid|end)$/.test(route);
  const routes = Object.keys(ROUTES).filter((route) => /^GET|:/.test(route) && !isRuling(route));

  const idsFor = (route) => {
    if (/^GET .*reports\/:/.test(route)) return reports;
    if (/^GET .*(players|relations)\/:/.test(route)) return [anne.id, ben.id];
    return /^GET|matches|parties/.test(route) ? [sunk, live] : [sunk];
  };

  const sweep = async ([who, caller]) => {
    const embargoed = new Set();
    for (const route of routes) {
      const [method, pattern] = route.split(' ');
      const paths = idsFor(route).map((id) => pattern.replace(':date', TODAY).replace(/:\w+/g, id));
      for (const path of new Set(paths)) {
        const { status, text } = await ask(caller, method, path + query, body);
        const where = `${who}: ${route}`;
        expect([where, status < 500]).toEqual([where, true]);
        expect([where, secrets.filter((secret) => text.includes(secret))]).toEqual([where, []]);
        // These hold the caller's own hunts.
        if (!/^GET (me\/(matches|export|daily)|daily\/:date)$/.test(route))
          expect([where, DRAWN_FROM_A_LOG.exec(text)?.[0]]).toEqual([where, undefined]);
        if (!text.includes('hunt-not-over')) continue;
        expect([where, status, JSON.parse(text)]).toEqual([where, 403, REFUSAL]);
        embargoed.add(`${route} ${path.includes(live) ? 'live' : 'sunk'}`);
      }
    }
    const expected = [
      ...READS.map((read) => `GET matches/:id/${read}`),
      ...(caller
        ? ['POST matches/:id/branch', 'POST matches/:id/dismiss', 'POST parties/:id/close']
        : []),
      ...(['moderator', 'admin'].includes(who) ? ['GET admin/matches/:id'] : []),
    ].flatMap((route) => [`${route} live`, `${route} sunk`]);
    expect([who, [...embargoed].sort()]).toEqual([who, expected.sort()]);
    expect(JSON.parse((await ask(caller, 'GET', `daily/${TODAY}`)).text).result).toBeNull();
  };
  await Promise.all(Object.entries(callers).map(sweep));
  const own = { id: guest.matchId };
  expect((await guest.get('me/export')).matches).toMatchObject([own]);
  expect((await guest.get('me/matches')).open).toMatchObject([{ ...own, target: { afloat: 5 } }]);
  expect((await guest.get('me/daily')).days).toMatchObject([{ matchId: own.id, shots: 1 }]);
  expect(ben.match.outcome).toBeNull();
});

it('tells nothing by any message either, and sends them nothing as it goes on', async () => {
  const { ben, sunk, live } = await twoHunts();
  const [square, heard] = [{ row: 0, col: 0 }, []];
  const fields = {
    after: 0,
    signal: 'oops',
    square,
    squares: [square],
    layout: [],
    level: 'recruit',
    language: 'en',
    lettering: 'latin',
  };
  const numbers = { target: 1, seat: 0, turn: ben.match.turn.version, request: 1, seconds: 30 };
  const messages = [
    ...[...MESSAGE_RULES.keys()].filter((name) => name !== 'command').map((name) => [name, {}]),
    ['watch', { as: 'onlooker' }],
    // "Version ahead" would tell how long its log is.
    ['watch', { after: 9999 }],
    ...commandSchema.options.map(({ shape }) => ['command', { type: shape.type.value }]),
  ];
  const sockets = [];
  for (const caller of Object.values(await outsiders())) {
    const socket = await server.connect({ auth: { token: caller?.token } });
    sockets.push(socket.onAny((name) => heard.push(name)));
    for (const matchId of [sunk, live]) {
      for (const [name, more] of messages) {
        const message = {
          matchId,
          commandId: randomUUID(),
          locked: true,
          on: true,
          side: 0,
          sides: 2,
          ...fields,
          ...numbers,
          ...more,
        };
        if (name === 'aim' || name === 'suggest') {
          socket.emit(name, message);
          continue;
        }
        const reply = await socket.emitWithAck(name, message);
        if (NO_ACCESS.includes(reply.code)) continue;
        const namesMatch = ['watch', 'command', 'signal'].includes(name);
        expect([name, more, reply]).toEqual([
          name,
          more,
          namesMatch ? { ok: false, ...REFUSAL } : { ok: true },
        ]);
        if (name === 'seek') await socket.emitWithAck('unseek', {});
      }
    }
  }
  await miss(server, ben);
  await ben.socket.emitWithAck('signal', { matchId: live, signal: 'oops' });
  await ben.send({ type: 'resign' });
  await ben.sees('MatchFinished');
  // Whatever was sent before this answer has arrived.
  for (const socket of sockets) await socket.emitWithAck('unwatch', { matchId: live });
  expect(heard).toEqual([]);
});

it('gives every secret hunt one picture and one preview, and its own once the date is over', async () => {
  await servePage();
  const { anne, sunk, live } = await twoHunts();
  const picture = async (id, caller?) => {
    const { status, bytes, headers } = await ask(caller, 'GET', `matches/${id}/picture`);
    expect([status, headers.get('cache-control')]).toEqual([200, 'private, no-cache']);
    return `${headers.get('etag')} ${bytes.toString('base64')}`;
  };
  const pictures = [await picture(sunk), await picture(live), await picture(sunk, anne)];
  expect(new Set(pictures).size).toBe(1);
  const tags = await tagsOf(`/replay/${sunk}`);
  expect(tags).toContain('content="A daily Battleship hunt"');
  expect(await tagsOf(`/replay/${live}`)).toBe(tags);
  expect(await tagsOf(`/daily/${TODAY}.`)).toContain('content="The daily Battleship hunt"');
  expect(await tagsOf('/solitaire/p/abc')).toContain('content="Battleship solitaire"');

  server.clock.advance((isOverAt(TODAY) - server.clock.now()) / 1000);
  expect(new Set([pictures[0], await picture(sunk), await picture(live)]).size).toBe(3);
  expect(await tagsOf(`/replay/${sunk}`)).toMatch(
    /Anne’s daily hunt of 15 January 2027[^]*Sank the fleet in 19 shots/,
  );
});

it('opens to whoever has ended that hunt, and to everybody once the date is over everywhere', async () => {
  const { anne, ben, sunk, live } = await twoHunts();
  const admin = await server.staff('Admin');
  const glance = async (caller) => {
    const { text } = await ask(caller, 'GET', `matches/positions?ids=${sunk},${live}`);
    return JSON.parse(text).matches.map(({ id, position }) => [id, position.phase]);
  };
  const expectOpenTo = async (caller) => {
    for (const read of READS) {
      const { status, headers } = await ask(caller, 'GET', `matches/${sunk}/${read}`);
      expect([read, status < 300, headers.get('cache-control')]).toEqual([read, true, 'no-store']);
    }
    expect(await glance(caller)).toEqual([
      [sunk, 'finished'],
      [live, 'battle'],
    ]);
    for (const more of [{}, { as: 'onlooker' }])
      expect((await watchAs(caller, live, more)).events).toHaveLength(15);
  };
  expect(await glance(ben)).toEqual([[live, 'battle']]);
  await giveUp(admin);
  for (const caller of [anne, await anne.bot(), admin]) await expectOpenTo(caller);
  expect((await admin.get(`admin/matches/${live}?as=all`)).entries[4].event.layout).toHaveLength(5);
  expect((await admin.get('admin/matches?state=hunt&q=Anne')).rows).toMatchObject([
    { id: sunk, hunt: { date: TODAY }, huntEnding: 'sunk', winner: null, captains: [{ seat: 0 }] },
  ]);

  // The positions and the review are in memory by now, and the reading is shared for a second.
  await until(async () => (await ask(anne, 'GET', `matches/${sunk}/review`)).status === 200);
  // The sweep would know each of these for a leak.
  for (const path of [
    `${sunk}/events`,
    `${sunk}/export`,
    `${sunk}/review`,
    `positions?ids=${live}`,
  ])
    expect((await ask(anne, 'GET', `matches/${path}`)).text).toMatch(DRAWN_FROM_A_LOG);
  expect(await glance(null)).toEqual([]);
  server.clock.advance((isOverAt(TODAY) - server.clock.now()) / 1000 - 1);
  expect((await ask(null, 'GET', `matches/${sunk}/review`)).status).toBe(403);
  server.clock.advance(1);
  await expectOpenTo(null);
});

it('shows out a watcher who signs out, and keeps the fleet from an admin with a spare hunt', async () => {
  const { anne, live } = await twoHunts();
  await anne.watch(live);
  await anne.request('DELETE', 'sessions/current');
  await until(() => !anne.socket.connected);

  const [admin, guest] = [await server.staff('Admin'), await server.guest()];
  const [spare, own] = [await openHunt(admin), await openHunt(guest)];
  await miss(server, guest);
  await guest.request('POST', 'sessions', {
    name: 'Admin',
    password: PASSWORD,
    bringMatches: true,
  });
  expect((await admin.sees('MatchFinished')).layouts).toEqual([null, null]);
  for (const id of [spare, own, live])
    expect(await admin.get(`admin/matches/${id}?as=all`)).toMatchObject({
      code: expect.stringMatching(/hunt-not-over|own-match/),
    });
  expect((await admin.get(`matches/${spare}/export`)).code).toBe('fleet-not-shown');
  expect(JSON.stringify([await admin.get('me/export'), await admin.storedEvents()])).not.toContain(
    'direction',
  );
  // Nobody is told that the staff did it.
  expect((await admin.get('me/inbox')).items).toEqual([]);
  expect((await watchAs(admin, own)).ok).toBe(true);
});

it('exports a hunt as a file that passes the audit, and that `battleship review` reads', async () => {
  const anne = await server.account('Anne');
  const { bytes } = await ask(anne, 'GET', `matches/${await hunt(server, anne, TODAY, 20)}/export`);
  expect(readMatchFile(bytes).value.captains).toEqual([{ seat: 0, name: 'Anne' }]);
  writeFileSync(join(server.folder, 'hunt.json'), bytes);
  const run = runCommand(['review', join(server.folder, 'hunt.json')]);
  expect(await run.exited).toBe(0);
  expect(run.output).toMatch(/^The daily hunt of 2027-01-15[^]*Anne sank the fleet in 20 shots/);
  expect(run.output).not.toMatch(/Seat 1|won|Hiding/);
});
