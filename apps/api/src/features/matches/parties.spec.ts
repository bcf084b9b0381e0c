import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMatchFile } from '@battleship/contracts';
import { reviewFile } from '../../roof/operations/review-file';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();
const DAY = 24 * 60 * 60;
const SHORT = { fleet: [{ name: 'Destroyer', length: 2 }], clockSeconds: null, turn: 'alternate' };

async function gather(names, request = {}) {
  const screen = await server.guest();
  const { id, code } = await screen.create({ preset: 'party', rules: SHORT, ...request });
  await screen.watch(id, { as: 'onlooker' });
  const phones = [];
  for (const name of names) {
    const phone = await server.guest();
    await phone.join(code, name);
    phones.push(await phone.watch(id));
  }
  return { screen, phones, code };
}

async function begin(phones) {
  await phones[0].send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.deploy()));
}

async function resign(screen, phones) {
  for (const phone of phones) await phone.send({ type: 'resign' });
  await screen.sees('MatchFinished');
}

async function rematch(screen, phones = []) {
  await screen.send({ type: 'rematch' });
  const { matchId } = await screen.sees('RematchStarted');
  for (const watcher of [screen, ...phones]) await watcher.watch(matchId);
}

const roomOf = (screen) => screen.get(`matches/${screen.matchId}/room`);
const namesIn = (captains) => captains.map(({ ai, player }) => ai ?? player.name);
const seated = async (screen) => namesIn((await roomOf(screen)).captains);
const winsIn = async (screen) =>
  (await screen.get(`matches/${screen.matchId}/series`)).wins.map(({ wins }) => wins);
const wait = async (who, code, name) =>
  (await who.request('POST', 'parties/wait', { code, name })).body;

async function signIn(guest, name) {
  await server.account(name);
  const { body } = await guest.request('POST', 'sessions', {
    name,
    password: PASSWORD,
    bringMatches: true,
  });
  return body.player.id;
}

async function handBack(screen, code, holder) {
  const other = await server.guest();
  await other.request('POST', 'parties/reclaim', { code, playerId: holder.id });
  const { version } = await until(() => screen.match.requestOf(other.id));
  await screen.send({ type: 'allowRequest', request: version });
  return other.watch(screen.matchId);
}

it('holds a place and its name through a restart, for a phone that never connects', async () => {
  const { screen, phones, code } = await gather(['Anne', 'Bob']);
  await begin(phones);
  const [late, later] = [await server.guest(), await server.guest()];
  expect((await wait(late, code, 'ANNE')).code).toBe('name-taken');
  expect(await wait(late, code, 'Mary')).toEqual({ id: screen.matchId, seat: null });
  expect((await wait(later, code, 'M\u0430ry')).code).toBe('name-taken');
  expect((await roomOf(screen)).waiting).toEqual([{ playerId: late.id, name: 'Mary' }]);
  const flag = { pattern: 'star', field: 'blue', charge: 'white' };
  await late.request('PUT', 'me/flag', flag);
  expect((await roomOf(screen)).waiting[0].flag).toEqual(flag);

  await server.restart();
  for (const watcher of [screen, phones[0]]) await watcher.watch();
  await resign(screen, [phones[0]]);
  await rematch(screen);
  expect(await seated(screen)).toEqual(['Anne', 'Bob', 'Mary']);
  expect((await late.get('me/matches')).open).toMatchObject([{ id: screen.matchId, seat: 2 }]);
});

it('seats the account of a guest who signs in while waiting', async () => {
  const { screen, phones, code } = await gather(['Anne', 'Bob']);
  await begin(phones);
  const late = await server.guest();
  await wait(late, code, 'Mary');
  const accountId = await signIn(late, 'Mary Read');
  await until(() => screen.match.requestOf(accountId));
  await screen.send({ type: 'backToLobby' });
  await until(async () => (await seated(screen)).join() === 'Anne,Bob,Mary');
  expect(screen.match.captain(2).playerId).toBe(accountId);
});

it.each([
  ['deletes their account', (late) => late.request('DELETE', 'me')],
  [
    'is renamed and then banned',
    async (late) => {
      const admin = await server.staff('Admin');
      await admin.act(`players/${late.id}/rename`, { name: 'Maria' });
      await admin.act(`players/${late.id}/ban`);
    },
  ],
])('gives up the place of one who waits and %s', async (_, leave) => {
  const { screen, phones, code } = await gather(['Anne', 'Bob']);
  await begin(phones);
  const late = await server.guest();
  await wait(late, code, 'Mary');
  await leave(late);
  expect((await phones[0].send({ type: 'backToLobby' })).ok).toBe(true);
  expect(await seated(screen)).toEqual(['Anne', 'Bob']);
});

it.each([
  ['signs out as a guest', (screen) => screen.request('DELETE', 'sessions/current')],
  ['is banned', async (screen) => (await server.staff('Admin')).act(`players/${screen.id}/ban`)],
])('tells the phones that the room is closed when its host %s', async (_, leave) => {
  const { screen, phones } = await gather(['Anne', 'Bob']);
  await leave(screen);
  await phones[0].sees('RoomClosed');
  expect((await phones[0].get('me/matches')).open).toEqual([]);
});

it('hands a seat back with its name and fleet, and sends the fleet to nobody else', async () => {
  const { screen, phones, code } = await gather(['Anne', 'Bob']);
  const stranger = await (await server.guest()).watch(screen.matchId);
  await stranger.request('POST', 'parties/reclaim', { code, playerId: phones[0].id });
  await phones[0].send({ type: 'start' });
  const anne = await handBack(screen, code, phones[0]);
  await Promise.all([anne.deploy(), phones[1].deploy()]);
  const third = await handBack(screen, code, anne);

  expect(await seated(screen)).toEqual(['Anne', 'Bob']);
  expect(third.match.captain(0).sector.layout).toEqual(anne.match.captain(0).sector.layout);
  expect(third.match.captain(0).sector.layout).toHaveLength(1);
  for (const other of [screen, stranger, phones[0]])
    expect(JSON.stringify([other.events, await other.storedEvents()])).not.toContain('layout');
  expect(JSON.stringify(await anne.storedEvents())).not.toContain('layout');
  expect((await anne.send({ type: 'resign' })).code).toBe('not-a-captain');
});

it('keeps a removed captain’s shots theirs in the room, the file, the review and their history', async () => {
  const { screen, phones, code } = await gather(['Anne', 'Bob', 'Cléo']);
  await begin(phones);
  for (let shot = 0; shot < 3; shot++) {
    const mover = await until(() => phones.find((phone) => phone.isToMove));
    await mover.send(mover.aim());
  }
  // So that the AI has no shot of its own.
  await screen.send({ type: 'pause' });
  await phones[2].send({ type: 'resign' });
  for (const seat of [0, 2]) await screen.send({ type: 'removeCaptain', seat });
  await wait(phones[0], code, 'Annie');
  await resign(screen, [phones[1]]);

  expect(namesIn((await roomOf(screen)).former)).toEqual(['Anne', 'Cléo']);
  const exported = await screen.get(`matches/${screen.matchId}/export`);
  expect(readMatchFile(Buffer.from(JSON.stringify(exported))).value.former).toEqual([
    { seat: 0, name: 'Anne' },
    { seat: 2, name: 'Cléo' },
  ]);
  const path = join(server.folder, 'party.json');
  writeFileSync(path, JSON.stringify(exported));
  const printed = await reviewFile(path, false);
  for (const name of ['Anne', 'Bob', 'Cléo']) expect(printed).toMatch(new RegExp(`% +${name}\\n`));
  expect(printed).toContain('Officer\n  Accuracy  none');
  const historyOf = async ({ id }) => (await screen.get(`players/${id}/matches`)).matches;
  expect(await historyOf(phones[0])).toMatchObject([{ shots: 1, result: null }]);
  expect(await historyOf(phones[2])).toMatchObject([{ shots: 1, result: 'lost' }]);
  await rematch(screen);
  expect(await seated(screen)).toEqual(['officer', 'Bob', 'Annie']);
  expect(await server.faults()).toEqual([]);
});

describe('wins', () => {
  it('go with an AI, and not to the next in its seat', async () => {
    const { screen, phones } = await gather(['Anne'], { ai: ['officer'] });
    await begin(phones);
    await resign(screen, phones);
    await rematch(screen, phones);
    expect(await winsIn(screen)).toEqual([1, 0]);
    await screen.send({ type: 'removeAi', seat: 0 });
    await screen.send({ type: 'addAi', level: 'officer' });
    expect(await winsIn(screen)).toEqual([0, 0]);
    await begin(phones);
    await resign(screen, phones);
    await rematch(screen);
    expect(await winsIn(screen)).toEqual([1, 0]);
  });

  it('follow a person into another browser, an account and another seat', async () => {
    const { screen, phones, code } = await gather(['Anne', 'Bob']);
    await begin(phones);
    await resign(screen, [phones[1]]);
    await rematch(screen, phones);
    const anne = await handBack(screen, code, phones[0]);
    expect(await winsIn(screen)).toEqual([1, 0]);
    await anne.send({ type: 'resign' });
    await (await server.guest()).join(code, 'Fay');
    await anne.join(code, 'Anne');
    const accountId = await signIn(anne, 'Anne Bonny');
    await until(() => screen.match.captainOf(accountId));
    expect(await winsIn(screen)).toEqual([0, 0, 1]);
  });
});

it.each(['rewind', 'rematch'])(
  'gives a new code to a party that goes on by a late %s',
  async (how) => {
    const admin = await server.staff('Admin');
    const { screen, phones, code } = await gather(['Anne', 'Bob']);
    await begin(phones);
    const toVersion = phones[0].match.version;
    await resign(screen, [phones[1]]);
    server.clock.advance(DAY + 120);
    await until(async () => (await screen.get(`invitations/${code}`)).code === 'no-such-code');
    if (how === 'rematch') await rematch(screen);
    else await admin.act(`matches/${screen.matchId}/rewind`, { toVersion });
    const room = await phones[0].get(`matches/${screen.matchId}/room`);
    expect(await screen.get(`invitations/${room.code}`)).toMatchObject({
      id: screen.matchId,
      phase: how === 'rematch' ? 'lobby' : 'battle',
    });
  },
);

describe('a banned player', () => {
  const ban = async (who) =>
    expect((await (await server.staff('Admin')).act(`players/${who.id}/ban`)).status).toBe(200);

  it.each([
    ['captain', ['Anne', 'Mary']],
    ['waiter', ['Anne', 'Bob']],
  ])('is not seated in a party’s rematch: a %s', async (who, names) => {
    const { screen, phones, code } = await gather(['Anne', 'Bob']);
    await begin(phones);
    await resign(screen, [phones[1]]);
    const late = await server.guest();
    await wait(late, code, 'Mary');
    await ban(who === 'captain' ? phones[1] : late);
    await rematch(screen);
    expect(await seated(screen)).toEqual(names);
  });

  it('is not seated in a duel’s, though they had offered it', async () => {
    const [one, other] = await server.battle({ preset: 'classic' });
    await resign(one, [other]);
    await other.send({ type: 'rematch' });
    await ban(other);
    await one.send({ type: 'rematch' });
    expect((await one.storedEvents()).map(({ type }) => type)).not.toContain('RematchStarted');
  });
});

it('lists the rooms that use up a player’s limit, and lets them alone close one', async () => {
  const [host, other] = [await server.guest(), await server.guest()];
  for (let count = 0; count < 100; count++) await host.create({ preset: 'party' });
  expect((await host.create({ preset: 'party' })).code).toBe('too-many-matches');
  const { open, hosted } = await host.get('me/matches');
  expect([open.length, hosted.length]).toEqual([0, 100]);

  const close = (who) => who.request('POST', `parties/${hosted[0].id}/close`);
  expect((await close(other)).body.code).toBe('not-the-screen');
  expect([(await close(host)).status, (await close(host)).status]).toEqual([200, 200]);
  expect((await host.get('me/matches')).hosted).toHaveLength(99);
  expect((await host.create({ preset: 'party' })).code).toMatch(/^[A-Z]{4}$/);
});

it('closes a lobby that stands empty and unseen for an hour, across a restart', async () => {
  const host = await server.guest();
  const [empty, shown, joined] = [
    await host.create({ preset: 'party', ai: ['recruit'] }),
    await host.create({ preset: 'party' }),
    await host.create({ preset: 'party' }),
  ];
  await (await server.guest()).join(joined.code);
  await server.restart();
  await host.watch(shown.id, { as: 'onlooker' });
  const hosted = async () => (await host.get('me/matches')).hosted.map(({ id }) => id).sort();
  const due = () =>
    server.sql("SELECT subject FROM tasks WHERE kind = 'empty-room' AND due_at <= $1", [
      server.clock.now(),
    ]);
  for (const left of [
    [empty, shown, joined],
    [shown, joined],
  ]) {
    server.clock.advance(31 * 60);
    await server.asTimePasses(until(async () => (await due()).length === 0));
    expect(await hosted()).toEqual(left.map(({ id }) => id).sort());
  }
  expect((await host.get(`invitations/${empty.code}`)).closed.code).toBe('room-closed');
  expect(await server.faults()).toEqual([]);
});
