import { sealOf } from '@battleship/engine';
import { until, useHarbour } from '../testing/harbour';

const harbour = useHarbour();
const SOLO = { preset: 'classic', ai: ['officer'] };

it.each(['recruit', 'officer'])(
  'plays a whole match against the %s, and then a rematch',
  async (level) => {
    const [sailor] = await harbour.battle({ preset: 'classic', ai: [level] }, 1);
    await sailor.fight();

    const { seals } = await sailor.sees('BattleStarted');
    const { winner, layouts, salts } = await sailor.sees('MatchFinished');
    expect(layouts.map((layout, seat) => sealOf(salts[seat], layout))).toEqual(seals);
    expect(sailor.events).toEqual(await sailor.storedEvents());
    expect(sailor.events.map(({ version }) => version)).toEqual(
      sailor.events.map((_, index) => index + 1),
    );

    await sailor.send({ type: 'rematch' });
    const { matchId } = await sailor.sees('RematchStarted');
    expect((await sailor.request('GET', 'me/matches')).body).toMatchObject({
      open: [{ id: matchId, phase: 'placement', ai: [level] }],
      stats: { played: 1, won: winner === 0 ? 1 : 0 },
    });
  },
);

it('seats a friend by a code typed loosely, the same again, and nobody after', async () => {
  const [host, friend, late] = await Promise.all([
    harbour.guest(),
    harbour.guest(),
    harbour.guest(),
  ]);
  const { id, code, seat } = await host.create({ preset: 'classic' });
  expect([code.length, seat]).toEqual([6, 0]);
  expect(await friend.join(` ${code.toLowerCase()} `)).toMatchObject({
    status: 200,
    body: { id, seat: 1 },
  });
  expect((await friend.join(code)).body).toEqual({ id, seat: 1 });
  expect(await late.join(code)).toMatchObject({ status: 409, body: { code: 'match-full' } });

  await Promise.all([host.watch(id), friend.watch(id)]);
  for (const type of ['resign', 'rematch']) await host.send({ type });
  await friend.send({ type: 'rematch' });
  const { matchId } = await host.sees('RematchStarted');
  expect((await friend.join(code)).body).toEqual({ id: matchId, seat: 1 });
});

it('carries a series through its rematches, and tells who won the earlier ones', async () => {
  const [sailor] = await harbour.battle({ ...SOLO, bestOf: 3 }, 1);
  for (let ended = 0; ended < 2; ended++) {
    for (const type of ['resign', 'rematch']) await sailor.send({ type });
    await sailor.watch((await sailor.sees('RematchStarted')).matchId);
  }
  expect(sailor.match.bestOf).toBe(3);
  expect((await sailor.request('GET', `matches/${sailor.matchId}/series`)).body).toEqual({
    winners: [1, null],
    victors: [{ seat: 1, playerId: null, ai: 'officer' }],
  });
  expect((await sailor.request('GET', 'matches/nothing/series')).status).toBe(404);
});

it('sends no hidden ship to a rival, an onlooker or a captain’s shared screen', async () => {
  const [one, other] = await harbour.battle({ preset: 'classic' });
  const stranger = await (await harbour.guest()).watch(one.matchId);
  const screen = await harbour.connect({ auth: { token: one.token } });
  const onScreen = (
    await screen.emitWithAck('watch', { matchId: one.matchId, after: 0, as: 'onlooker' })
  ).events;
  const anonymous = (await harbour.request('GET', `matches/${one.matchId}/events`)).body.events;

  const layoutsIn = (events) =>
    events.filter((event) => /direction|salts/.test(JSON.stringify(event)));
  for (const sailor of [one, other]) {
    const own = [{ type: 'FleetPlaced', seat: sailor.match.viewerFor(sailor.id) }];
    expect(layoutsIn(sailor.events)).toMatchObject(own);
    expect(layoutsIn(await sailor.storedEvents())).toMatchObject(own);
  }
  for (const events of [stranger.events, onScreen, anonymous]) {
    expect([events.length, layoutsIn(events)]).toEqual([one.events.length, []]);
  }
});

it('applies a command once however often it is sent, even across a restart', async () => {
  const [one, other] = await harbour.battle({ preset: 'classic' });
  const shot = { ...one.aim(), commandId: 'the-same-id' };
  const version = one.events.length + 2;
  expect(await Promise.all([one.send(shot), one.send(shot)])).toEqual(
    Array(2).fill({ ok: true, version }),
  );

  await harbour.restart();
  await Promise.all([one.watch(), other.watch()]);
  expect(await one.send(shot)).toEqual({ ok: true, version });
  expect(await other.send({ ...other.aim(), commandId: 'the-same-id' })).toEqual({
    ok: true,
    version: version + 2,
  });
});

it('answers every bad message with a refusal, and changes nothing', async () => {
  const [sailor] = await harbour.battle(SOLO, 1);
  const { matchId, socket } = sailor;
  const before = await sailor.storedEvents();
  const stranger = await (await harbour.guest()).watch(matchId);
  const nobody = await harbour.connect();
  for (const [reply, code] of [
    [socket.emitWithAck('fire', {}), 'unknown-message'],
    [sailor.send({ ...sailor.aim(), commandId: 'abcdefg\ud83d' }), 'invalid-input'],
    [socket.emitWithAck('command', null), 'invalid-input'],
    [socket.emitWithAck('command'), 'invalid-input'],
    [socket.emitWithAck('command', 1, 2), 'invalid-input'],
    [socket.emitWithAck('watch', { matchId, after: -1 }), 'invalid-input'],
    [socket.emitWithAck('watch', { matchId, after: 999 }), 'version-ahead'],
    [socket.emitWithAck('watch', { matchId: 'nothing', after: 0 }), 'no-such-match'],
    [sailor.send({ ...sailor.aim(), commandId: 'short' }), 'invalid-input'],
    [sailor.send({ ...sailor.aim(), squares: [{ row: '1', col: 1 }] }), 'invalid-input'],
    [sailor.send({ ...sailor.aim(), squares: [{ row: 10, col: 1 }] }), 'outside-sector'],
    [sailor.send({ ...sailor.aim(), turn: 1 }), 'stale-turn'],
    [sailor.send({ type: 'rewind', toVersion: 9 }), 'invalid-input'],
    [sailor.send({ type: 'ready' }), 'wrong-phase'],
    [stranger.send(sailor.aim()), 'not-a-captain'],
    [
      nobody.emitWithAck('command', { matchId, commandId: '12345678', type: 'resign' }),
      'not-signed-in',
    ],
  ]) {
    expect(await reply).toEqual({ ok: false, code, message: expect.any(String) });
  }
  expect(await sailor.storedEvents()).toEqual(before);
});

it('holds the AI’s turn while its rival is away, and plays it after a restart', async () => {
  const [sailor] = await harbour.battle(SOLO, 1);
  await sailor.unwatch();
  const { version } = await sailor.send(sailor.aim());
  await harbour.restart();
  expect(await sailor.storedEvents()).toHaveLength(version);
  await sailor.watch();
  await until(() => sailor.isToMove);
  expect(sailor.match.captains.map(({ shots }) => shots)).toEqual([1, 1]);
});

it('plays a party of three people and an AI to its end', async () => {
  // No turn clock: time passes quickly here for the AI, and would overtake a slow commit.
  const rules = { fleet: [{ name: 'Barge', length: 6 }], clockSeconds: null };
  const sailors = await harbour.battle({ preset: 'party', ai: ['officer'], rules }, 3);
  await harbour.asTimePasses(Promise.all(sailors.map((sailor) => sailor.fight())));
  expect(sailors[0].match.afloat).toHaveLength(1);
  expect(sailors[1].match).toEqual(sailors[0].match);
});

it('takes sign-ups and shots in many matches at the same instant', async () => {
  const sailors = (
    await Promise.all(Array.from({ length: 12 }, () => harbour.battle(SOLO, 1)))
  ).flat();
  const replies = await Promise.all(
    sailors.flatMap((sailor, index) => [
      sailor.send(sailor.aim()).then(({ ok }) => ok),
      sailor
        .request('POST', 'accounts', { name: `Sailor ${index}`, password: 'long enough' })
        .then((r) => r.status === 201),
    ]),
  );
  expect(replies).toEqual(Array(24).fill(true));
});
