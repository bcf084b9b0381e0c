import { dealLayout } from '@battleship/engine';
import { challenge, CLOCKED, outcome, send, stateOf, take } from '../../../testing/challenges';
import { inboxOf } from '../../../testing/inbox';
import { callsOf, DAY, HOUR, leave, miss, pass, slow } from '../../../testing/slow';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();

const accounts = () => Promise.all(['Anne', 'Ben'].map((name) => server.account(name)));
const listed = async (player) => (await player.get('me/matches')).open;
const secondsLeft = async (player) =>
  ((await listed(player))[0].deadline - server.clock.now()) / 1000;
const lastEvent = async (player) => (await player.storedEvents()).at(-1);

/** A duel that can no longer be aborted, which both have left. The first is to move. */
async function waiting(request = slow(), people = 2) {
  const players = await server.duel(request, people);
  for (const player of players) await leave(server, player);
  return players;
}

async function downFor(seconds) {
  await server.running.stop();
  server.clock.advance(seconds);
  await server.start();
}

describe('opening a slow match', () => {
  it.each([
    [slow(0), 'invalid-input'],
    [slow(15), 'invalid-input'],
    [slow(1.5), 'invalid-input'],
    [slow(1, { ai: ['officer'] }), 'cannot-be-slow'],
    [slow(1, { preset: 'party' }), 'cannot-be-slow'],
    [slow(1, { rules: { daysPerTurn: 1, clockSeconds: 45 } }), 'cannot-be-slow'],
  ])('refuses %j', async (request, code) => {
    expect(await outcome((await server.guest()).request('POST', 'matches', request))).toBe(
      `400 ${code}`,
    );
  });

  it('calls its host when somebody joins, and the newcomer only if they never open it', async () => {
    const [host, guest] = await accounts();
    const { id, code } = await host.create(slow());
    expect(await listed(host)).toEqual([
      expect.not.objectContaining({ deadline: expect.anything() }),
    ]);
    await guest.join(code);
    expect(await inboxOf(host)).toMatchObject([
      { type: 'turn', matchId: id, phase: 'placement', player: { name: 'Ben' } },
    ]);
    expect(await listed(host)).toMatchObject([{ daysPerTurn: 3, custom: false, yourTurn: true }]);
    expect([await secondsLeft(host), await callsOf(guest)]).toEqual([3 * DAY, []]);
    await pass(server, 30);
    expect(await callsOf(guest)).toEqual(['turn']);
  });

  it.each(['one player', 'everybody'])(
    'by a challenge to %s outlasts its sender’s leaving',
    async (to) => {
      const [anne, ben] = await accounts();
      const id = await challenge(anne, to === 'everybody' ? null : ben, slow(2, { rated: true }));
      await pass(server, 6 * DAY);
      expect(await ben.get(`challenges/${id}`)).toMatchObject({ state: 'standing', live: false });
      await take(ben, id);
      await pass(server, HOUR);
      expect(await listed(anne)).toMatchObject([
        { phase: 'placement', rated: true, daysPerTurn: 2 },
      ]);
      expect(await callsOf(anne)).toEqual(['turn']);
    },
  );

  it('stands in the way of no clocked duel, and is no live match', async () => {
    const [anne, ben] = await server.duel(slow(), await accounts());
    const standing = await challenge(anne, null, slow());
    const admin = await server.staff('Admiral Grace');
    await admin.request('PUT', `me/follows/${anne.id}`);
    expect((await admin.get('me/follows')).players).toMatchObject([{ state: 'online' }]);
    expect((await admin.get('admin/overview')).liveMatches).toBe(0);
    expect((await admin.get('matches/live')).matches).toEqual([]);
    expect(await outcome(take(ben, await challenge(anne, ben, CLOCKED)))).toBe('200');
    expect(await stateOf(anne, standing)).toBe('standing');
    expect(await outcome(send(anne, ben, slow()))).toBe('201');
  });

  it('again, as a rematch, keeps its days and calls whoever has gone', async () => {
    const [one, other] = await server.duel(slow(5));
    for (const type of ['resign', 'rematch']) await one.send({ type });
    await one.unwatch();
    await pass(server, 2 * DAY);
    await other.send({ type: 'rematch' });
    expect([await secondsLeft(one), await callsOf(one), await callsOf(other)]).toEqual([
      5 * DAY,
      ['turn'],
      [],
    ]);
  });
});

describe('a turn', () => {
  it('is in the inbox of a captain who is away, until they have moved', async () => {
    const [one, other] = await server.duel(slow());
    await leave(server, other);
    await miss(one, other);
    expect(await inboxOf(other)).toMatchObject([
      { type: 'turn', phase: 'battle', player: { id: one.id } },
    ]);
    await miss(await other.watch(), one);
    expect([await callsOf(other), await callsOf(one)]).toEqual([[], []]);
  });

  it('waits there, once, for a captain who leaves without moving', async () => {
    const [one] = await server.duel(slow());
    await pass(server, HOUR);
    expect(await callsOf(one)).toEqual([]);
    await leave(server, one);
    await pass(server, 30);
    const [item] = await inboxOf(one, 'turn');
    await leave(server, await one.watch());
    await pass(server, 30);
    expect((await inboxOf(one)).map(({ id }) => id)).toEqual([item.id]);
    expect(await server.sql('SELECT kind FROM tasks')).toEqual([{ kind: 'tick' }]);
  });

  it('is listed with the soonest deadline first, and before those that wait for the rival', async () => {
    const [anne, ben] = await accounts();
    for (const days of [3, 1, 14, 2]) await ben.join((await anne.create(slow(days))).code);
    const { id } = (await listed(anne))[0];
    await Promise.all([anne, ben].map(async (player) => (await player.watch(id)).deploy()));
    const mover = anne.isToMove ? ben : anne;
    expect(
      (await listed(mover)).map(({ daysPerTurn, yourTurn }) => [daysPerTurn, yourTurn]),
    ).toEqual([
      [2, true],
      [3, true],
      [14, true],
      [1, false],
    ]);
  });
});

describe('the deadline', () => {
  it('of 14 days reminds, and then loses a rated duel, with nobody there', async () => {
    const request = slow(14, { preset: 'sprint', rated: true });
    const players = await server.battle(request, await accounts());
    const [one, other] = players;
    await miss(one, other);
    await miss(other, one);
    await until(() => one.isToMove);
    for (const player of players) await leave(server, player);
    await pass(server, 13 * DAY - 60);
    expect(await callsOf(one)).toEqual(['turn']);
    await leave(server, await one.watch());
    await pass(server, 60);
    expect([await callsOf(one), await callsOf(other), await secondsLeft(one)]).toEqual([
      ['reminder'],
      [],
      DAY,
    ]);
    await pass(server, DAY);
    expect([await inboxOf(one), await inboxOf(other)]).toMatchObject([
      [{ type: 'result', result: { outcome: 'lost', cause: 'deadline', counts: true } }],
      [{ type: 'result', result: { outcome: 'won', cause: 'deadline' } }],
    ]);
    const { ladders } = await other.get(`players/${other.id}`);
    expect(ladders).toMatchObject([
      { board: 'rating', won: 1 },
      { board: 'sprint', played: 0 },
    ]);
    expect([await server.faults(), await server.sql('SELECT kind FROM tasks')]).toEqual([[], []]);
  });

  it('is later by the time that the server was down, in lists and in the match', async () => {
    const [one, other] = await waiting();
    await pass(server, DAY);
    await downFor(HOUR);
    expect(await secondsLeft(one)).toBe(2 * DAY);
    await other.watch(other.matchId, { as: 'onlooker' });
    await until(() => other.match.deadline === server.clock.now() + 2 * DAY * 1000);
    await downFor(20 * DAY);
    await pass(server, DAY - 60);
    expect(await callsOf(one)).toEqual(['turn']);
    await pass(server, 60);
    expect(await callsOf(one)).toEqual(['reminder']);
    await downFor(20 * DAY);
    expect((await one.watch()).match.deadline).toBe(server.clock.now() + DAY * 1000);
    await pass(server, DAY - 60);
    expect(await secondsLeft(one)).toBe(60);
    await pass(server, 60);
    expect(await one.sees('CaptainResigned')).toMatchObject({ reason: 'deadline' });
  });

  it('is not moved by one quick restart, but stands still while the server keeps falling over', async () => {
    const [one] = await waiting();
    await pass(server, DAY);
    await downFor(90);
    await pass(server, HOUR - 90);
    expect(await secondsLeft(one)).toBe(2 * DAY - HOUR);
    for (let crash = 0; crash < 5; crash++) {
      await downFor(90);
      await pass(server, 30);
    }
    await downFor(90);
    expect(await secondsLeft(one)).toBe(2 * DAY - HOUR);
  });

  it('counts only the hours of a server that is off at night', async () => {
    const [one] = await waiting(slow(1));
    const seen = [];
    for (let day = 0; day < 3; day++) {
      await pass(server, 6 * HOUR);
      await downFor(18 * HOUR);
      seen.push([(await secondsLeft(one)) / HOUR, ...(await callsOf(one))]);
    }
    expect(seen).toEqual([
      [18, 'turn'],
      [12, 'reminder'],
      [6, 'reminder'],
    ]);
    await pass(server, 6 * HOUR);
    expect(await inboxOf(one)).toMatchObject([{ result: { outcome: 'lost', cause: 'deadline' } }]);
  });

  it('moves under the eyes of a captain who sat through a frozen server', async () => {
    const [one] = await server.duel(slow(1));
    server.clock.freeze(5 * DAY);
    expect((await one.sees('DeadlineMoved')).deadline).toBe(server.clock.now() + DAY * 1000);
  });

  it('has its reminder on time in an invitation that waited through an outage', async () => {
    const [host, guest] = await accounts();
    const { code } = await host.create(slow(1));
    await downFor(30 * DAY);
    await pass(server, DAY);
    await guest.join(code);
    await pass(server, 12 * HOUR);
    expect([await callsOf(host), await secondsLeft(host)]).toEqual([['reminder'], 12 * HOUR]);
  });

  it('of placement reminds only who is not ready, and aborts', async () => {
    const [host, guest] = await accounts();
    const { id, code } = await host.create(slow(2));
    await guest.join(code);
    await guest.watch(id);
    await guest.send({ type: 'place', layout: dealLayout(guest.match.rules, guest.random) });
    await guest.send({ type: 'ready' });
    await pass(server, DAY);
    expect([await callsOf(host), await callsOf(guest)]).toEqual([['reminder'], []]);
    await pass(server, DAY);
    expect(await guest.sees('MatchFinished')).toMatchObject({
      aborted: true,
      overdue: true,
      leavers: [0],
    });
    expect(await inboxOf(host)).toMatchObject([
      { result: { outcome: 'aborted', cause: 'deadline' } },
    ]);
  });

  it('is whole again when staff rewind a loss, and a void then has its say', async () => {
    const [one] = await waiting(slow(2));
    const [admin, toVersion] = [await server.staff('Admiral Grace'), one.match.version];
    for (const seconds of [DAY, DAY]) await pass(server, seconds);
    await admin.act(`matches/${one.matchId}/void`);
    expect(await inboxOf(one, 'result')).toMatchObject([{ result: { counts: false } }]);
    await admin.act(`matches/${one.matchId}/rewind`, { toVersion });
    expect([await secondsLeft(one), await callsOf(one)]).toEqual([2 * DAY, ['turn']]);
    await pass(server, DAY);
    expect(await callsOf(one)).toEqual(['reminder']);
  });
});

describe('a captain who', () => {
  it.each([
    [
      'is banned',
      async (player) =>
        (await server.staff('Admiral Grace')).act(`players/${player.id}/ban`, { until: null }),
    ],
    ['is erased', (player) => player.request('DELETE', 'me', { password: PASSWORD })],
  ])('%s resigns, and their rival is called no more', async (_, remove) => {
    const [one, other] = await waiting(slow(), await accounts());
    await pass(server, 30);
    expect(await callsOf(one)).toEqual(['turn']);
    expect((await remove(other)).status).toBeLessThan(300);
    expect(await inboxOf(one)).toMatchObject([{ result: { outcome: 'won', cause: 'resigned' } }]);
  });

  it('signs in takes the turn, and its deadline, to their account', async () => {
    const [guest, other] = await waiting();
    const anne = await server.account('Anne');
    await pass(server, DAY);
    await guest.request('POST', 'sessions', {
      name: 'Anne',
      password: PASSWORD,
      bringMatches: true,
    });
    expect([await callsOf(anne), await secondsLeft(anne)]).toEqual([['turn'], 2 * DAY]);
    await miss(await anne.watch(guest.matchId), other);
    expect([await callsOf(anne), await callsOf(other)]).toEqual([[], ['turn']]);
  });

  it('is a guest is kept, with the room’s code, however long a match takes', async () => {
    const [one, other] = await waiting(slow(14));
    await downFor(40 * DAY);
    await pass(server, HOUR);
    expect((await one.get(`matches/${one.matchId}/room`)).code).toEqual(expect.any(String));
    await miss(await one.watch(), other);
    expect(await lastEvent(one)).toMatchObject({ type: 'TurnStarted' });
  });
});
