import { addDays, checkLayout, HUNT_RULES, isOverAt, startsAt } from '@battleship/engine';
import {
  dealDays,
  fleetOf,
  giveUp,
  hunt,
  miss,
  openHunt,
  sink,
  TODAY,
  YESTERDAY,
} from '../../../testing/hunts';
import { useServer } from '../../../testing/test-server';
import { CAPACITY } from '../../ground/capacity';

const server = useServer();
const open = (player, date) => player.request('POST', 'daily', { date });
const goTo = (time) => server.clock.advance((time - server.clock.now()) / 1000);
const shownFleet = async (player) => (await player.sees('MatchFinished')).layouts[1];

it('gives a player one hunt of a date, with the fleet that everybody has, across a restart', async () => {
  const [anne, ben] = [await server.guest(), await server.account('Ben')];
  const replies = await Promise.all([anne, anne, ben, anne].map((one) => open(one, TODAY)));
  const { id } = replies[0].body;
  expect(replies.map(({ status, body }) => [status, body.id === id, body.seat])).toEqual([
    [201, true, 0],
    [201, true, 0],
    [201, false, 0],
    [201, true, 0],
  ]);
  await miss(server, await anne.watch(id), 3);

  await server.restart();
  expect(await openHunt(anne)).toBe(id);
  expect(await anne.get(`daily/${TODAY}`)).toEqual({
    date: TODAY,
    hunters: 0,
    mine: { matchId: id, state: 'hunting', shots: 3, isOnTime: false },
    result: null,
  });
  await sink(server, anne);
  expect((await open(anne, TODAY)).body).toEqual({ id, seat: 0 });
  await giveUp(ben);
  const fleet = await shownFleet(anne);
  expect([await shownFleet(ben), checkLayout(HUNT_RULES, fleet)]).toEqual([fleet, null]);
  await giveUp(ben, YESTERDAY);
  expect(await shownFleet(ben)).not.toEqual(fleet);
  expect(await server.faults()).toEqual([]);
});

it('deals a day from the secret, keeps it as dealt, and tells nobody the secret', async () => {
  const anne = await server.guest();
  await giveUp(anne);
  const day = () => server.sql('SELECT * FROM hunt_fleets');
  const [dealt, [{ secret }]] = [await day(), await server.sql('SELECT secret FROM hunt_secret')];
  expect(dealt[0].admiral_shots).toBeGreaterThanOrEqual(17);
  expect(JSON.stringify([await anne.get('me/export'), anne.events])).not.toContain(secret);

  await server.sql('DELETE FROM hunt_fleets');
  await openHunt(await server.guest());
  expect(await day()).toEqual(dealt);

  // As on another server, which makes a secret of its own.
  await server.sql('DELETE FROM hunt_secret');
  await openHunt(await server.guest());
  expect(await day()).toEqual(dealt);
  await server.sql('DELETE FROM hunt_fleets');
  await openHunt(await server.guest());
  expect(await fleetOf(server)).not.toEqual(await shownFleet(anne));
});

it('takes a date from when it begins anywhere, and back to 2020', async () => {
  const anne = await server.guest();
  const tomorrow = addDays(TODAY, 1);
  const outcomes = async (date) =>
    [await open(anne, date), await anne.request('GET', `daily/${date}`)].map(
      ({ status, body }) => body.code ?? status,
    );
  expect(startsAt(tomorrow)).toBe(Date.parse('2027-01-15T10:00:00Z'));
  goTo(startsAt(tomorrow) - 1000);
  for (const date of [tomorrow, '9999-12-31', '2019-12-31', '0000-01-01'])
    expect(await outcomes(date)).toEqual(['no-such-hunt', 'no-such-hunt']);
  for (const date of [
    '2027-02-29',
    '2026-13-01',
    '2027-1-15',
    `${TODAY}T00:00:00Z`,
    20270115,
    null,
  ])
    expect(await outcomes(date)).toEqual(['invalid-input', 'invalid-input']);
  expect((await open(anne)).body.message).toBe(
    'The date must be a real day, written like 2027-01-31.',
  );
  for (const query of ['month=2027-13', 'month=2027-01-15', 'today=today'])
    expect((await anne.get(`me/daily?${query}`)).code).toBe('invalid-input');
  expect(await server.sql('SELECT date FROM hunt_fleets')).toEqual([]);

  goTo(startsAt(tomorrow));
  for (const date of [tomorrow, '2020-01-01', '2024-02-29'])
    expect(await outcomes(date)).toEqual([201, 200]);
});

it('keeps hunts out of records, lists and limits, and lets none be dismissed or lapse', async () => {
  const [anne, admin] = [await server.account('Anne'), await server.staff('Admin')];
  await dealDays(server);
  await hunt(server, anne, YESTERDAY);
  await giveUp(anne, addDays(TODAY, -3));
  await openHunt(anne, addDays(TODAY, -4));
  const id = await openHunt(anne);
  expect((await anne.request('POST', `matches/${id}/dismiss`)).body.code).toBe('moved-on');
  const duel = await anne.create({ preset: 'classic' });

  expect(await anne.get('me/matches')).toMatchObject({
    open: [{ id: duel.id }, { id, hunt: { date: TODAY }, yourTurn: true, dismissible: false }],
    stats: { played: 0, won: 0 },
  });
  expect((await anne.get(`players/${anne.id}`)).stats).toMatchObject({ played: 0, accuracy: null });
  expect((await anne.get(`players/${anne.id}/matches`)).matches).toEqual([]);
  expect((await anne.get('me/hiding')).fleets).toBe(0);
  expect((await anne.get('me/layouts')).last).toEqual([]);
  expect(await server.sql('SELECT * FROM standings')).toEqual([]);
  expect((await admin.get('admin/overview')).liveMatches).toBe(1);
  expect(await server.sql('SELECT kind FROM tasks WHERE subject = $1', [id])).toEqual([]);

  const others = Array.from({ length: CAPACITY.openMatchesOfPlayer - 1 }, () =>
    anne.create({ preset: 'classic' }),
  );
  expect((await Promise.all(others)).filter(({ code }) => code === 'too-many-matches')).toEqual([]);
  expect((await open(anne, addDays(TODAY, -5))).status).toBe(201);
  const listed = async () => (await anne.get('me/matches')).open.map((match) => match.id);
  expect(await listed()).toEqual(expect.arrayContaining([duel.id, id]));
  goTo(isOverAt(TODAY));
  expect(await listed()).not.toContain(id);
  expect(await openHunt(anne)).toBe(id);
});

it('limits the archive by the day, but never today’s hunt or one that is open', async () => {
  const limit = jest.replaceProperty(CAPACITY, 'newHuntsInADay', 2);
  const anne = await server.guest();
  await dealDays(server);
  const statuses = [];
  for (const day of [-5, -4, -3, -5, 0])
    statuses.push((await open(anne, addDays(TODAY, day))).status);
  server.clock.advance(24 * 60 * 60);
  statuses.push((await open(anne, addDays(TODAY, -3))).status);
  limit.restore();
  expect(statuses).toEqual([201, 201, 429, 201, 201, 201]);
});
