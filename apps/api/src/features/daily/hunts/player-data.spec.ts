import { addDays } from '@battleship/engine';
import {
  dealDays,
  giveUp,
  hunt,
  miss,
  openHunt,
  sink,
  TODAY,
  YESTERDAY,
} from '../../../../testing/hunts';
import { PASSWORD, until, useServer } from '../../../../testing/test-server';
import { MATCHES_IN_A_STEP } from '../../../ground/tasks/in-steps';
import { SpareHunts } from './spare-hunts';

const server = useServer();
/** Two players' hunts of so many days are more than a task gets through in one step. */
const LONG_CAREER = MATCHES_IN_A_STEP / 2 + 1;
beforeEach(() => dealDays(server, LONG_CAREER));
const mineOn = async (player, date = TODAY) => (await player.get(`daily/${date}`)).mine;
const settled = () => until(async () => (await server.sql('SELECT kind FROM tasks')).length === 0);
const signIn = (guest, bringMatches = true) =>
  guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches });
const pair = async () => [await server.account('Anne'), await server.guest()];

it('brings a guest’s streak along on signing up, and joins it to an account’s on signing in', async () => {
  const [first, second] = [await server.guest(), await server.guest()];
  await hunt(server, first, YESTERDAY);
  const matchId = await openHunt(second);
  await miss(server, second, 2);
  const signedUp = await first.request('POST', 'accounts', { name: 'Anne', password: PASSWORD });
  const anne = Object.assign(first.at(server), { token: signedUp.body.token });
  expect((await anne.get('me/daily')).streak).toBe(1);

  await signIn(second);
  expect(await openHunt(anne)).toBe(matchId);
  await sink(server, anne);
  expect(await anne.get('me/daily')).toMatchObject({ streak: 2, played: 2 });
  expect((await anne.get('me/export')).account.hunts).toMatchObject([
    { date: YESTERDAY, state: 'sunk', shots: 17 },
    { date: TODAY, state: 'sunk', shots: 19, matchId },
  ]);
  expect(await server.faults()).toEqual([]);
});

it('counts the hunt that ended first, so that nobody gains by scouting as a guest', async () => {
  const [anne, guest] = await pair();
  const old = addDays(TODAY, -5);
  const scouted = await giveUp(guest);
  const honest = await hunt(server, anne, YESTERDAY, 19);
  const ended = await giveUp(guest, old);
  server.clock.advance(1);
  await hunt(server, anne);
  await hunt(server, guest, YESTERDAY);
  await openHunt(anne, old);

  await signIn(guest);
  expect(await anne.get('me/daily')).toMatchObject({
    streak: 1,
    played: 1,
    bestShots: 19,
    days: [ended, honest, scouted].map((matchId) => ({ matchId })),
  });
  expect((await anne.get(`daily/${TODAY}`)).hunters).toBe(0);
  expect((await anne.get(`daily/${YESTERDAY}`)).result.histogram).toEqual([
    { shots: 19, count: 1 },
  ]);
  expect(await anne.sees('MatchFinished')).toMatchObject({ closed: true });
  expect(await server.faults()).toEqual([]);
});

it.each([
  ['the guest’s', 1, 3],
  ['the account’s', 3, 1],
])(
  'goes on with %s hunt if it has more shots, and closes the other unseen',
  async (_, own, brought) => {
    const [anne, guest] = await pair();
    const ids = [await openHunt(anne), await openHunt(guest)];
    await Promise.all([miss(server, anne, own), miss(server, guest, brought)]);
    const [kept, spare] = own > brought ? ids : ids.toReversed();
    await signIn(guest);
    await settled();

    expect(await anne.get(`daily/${TODAY}`)).toMatchObject({
      mine: { matchId: kept, state: 'hunting', shots: 3 },
      result: null,
    });
    expect((await anne.get('me/matches')).open).toMatchObject([{ id: kept }]);
    const known = [
      anne.events,
      await anne.get('me/export'),
      await anne.get(`matches/${spare}/events`),
    ];
    expect(JSON.stringify(known)).toContain('MatchFinished');
    expect(JSON.stringify(known)).not.toContain('direction');
    expect(await openHunt(anne)).toBe(kept);
    await sink(server, anne);
    expect(await mineOn(anne)).toMatchObject({ state: 'sunk', shots: 20, isOnTime: true });
    expect(await server.faults()).toEqual([]);
  },
);

it('gives no second try, through a guest, to one whose hunt staff have ended', async () => {
  const [admin, anne, guest] = [await server.staff('Admin'), ...(await pair())];
  const ended = [await openHunt(anne, YESTERDAY), await openHunt(anne)];
  for (const id of ended) await admin.act(`matches/${id}/end`);
  const shown = await hunt(server, guest, YESTERDAY);
  await openHunt(guest);
  await signIn(guest);
  await settled();

  expect(await anne.get('me/daily')).toMatchObject({
    streak: 0,
    days: ended.map((matchId) => ({ matchId, state: 'void' })),
  });
  expect(await anne.get(`daily/${YESTERDAY}`)).toMatchObject({ hunters: 0, result: null });
  expect((await anne.get('me/matches')).open).toEqual([]);
  // Only as a guest, and only yesterday, has she been shown a fleet.
  const others = [await giveUp(admin, YESTERDAY), await giveUp(admin)];
  const { matches } = await anne.get(`matches/positions?ids=${[shown, ...others]}`);
  expect(matches.map(({ id }) => id)).toEqual([shown, others[0]]);
  expect(await server.faults()).toEqual([]);
});

it('counts a spare hunt that is given up before the merge has come to close it', async () => {
  const [anne, guest] = await pair();
  const [spare, longer] = [await openHunt(anne), await openHunt(guest)];
  await miss(server, guest, 2);
  const spares = server.running.app.get(SpareHunts);
  const close = spares.closeIfSpare.bind(spares);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  jest.spyOn(spares, 'closeIfSpare').mockImplementation((id) => released.then(() => close(id)));

  await signIn(guest);
  expect((await mineOn(anne)).matchId).toBe(longer);
  expect(await server.faults()).toEqual([]);
  await anne.send({ type: 'resign' });
  release();
  await settled();
  expect(await mineOn(anne)).toMatchObject({ matchId: spare, state: 'given-up' });
  expect((await anne.get('me/matches')).open).toEqual([]);
  expect(await server.faults()).toEqual([]);
});

it('closes the spare hunts of a long career in steps, across a restart', async () => {
  const [anne, guest] = await pair();
  const dates = Array.from({ length: LONG_CAREER }, (_, day) => addDays(TODAY, -day));
  await Promise.all(
    [anne, guest].flatMap((one) => dates.map((date) => one.request('POST', 'daily', { date }))),
  );
  await signIn(guest);
  await server.restart();
  await settled();
  const left = await server.sql('SELECT date FROM hunts WHERE ending IS NULL ORDER BY date DESC');
  expect(left.map(({ date }) => date)).toEqual(dates);
  expect(await server.faults()).toEqual([]);
});

it('lets a hunt wait out a ban, and keeps an idle guest who has hunted', async () => {
  const [admin, anne, guest] = [await server.staff('Admin'), ...(await pair())];
  const idle = await server.guest();
  await hunt(server, guest);
  const matchId = await openHunt(anne);
  await admin.act(`players/${anne.id}/ban`, { until: server.clock.now() + 60_000 });
  expect((await anne.request('POST', 'daily', { date: YESTERDAY })).body.code).toBe('banned');

  server.clock.advance(31 * 24 * 60 * 60);
  await until(async () => (await admin.request('GET', `players/${idle.id}`)).status === 404);
  expect((await guest.get('me/daily')).bestStreak).toBe(1);
  expect(await mineOn(anne)).toMatchObject({ matchId, state: 'hunting' });
});
