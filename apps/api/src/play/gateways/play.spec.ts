import { sealOf } from '@battleship/engine';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const SOLO = { preset: 'classic', ai: ['officer'] };

it.each(['recruit', 'officer'])(
  'plays a whole match against the %s, and then a rematch',
  async (level) => {
    const [player] = await server.battle({ preset: 'classic', ai: [level] }, 1);
    await player.fight();

    const { seals } = await player.sees('BattleStarted');
    const { winner, layouts, salts } = await player.sees('MatchFinished');
    expect(layouts.map((layout, seat) => sealOf(salts[seat], layout))).toEqual(seals);
    expect(player.events).toEqual(await player.storedEvents());
    expect(player.events.map(({ version }) => version)).toEqual(
      player.events.map((_, index) => index + 1),
    );

    await player.send({ type: 'rematch' });
    const { matchId } = await player.sees('RematchStarted');
    expect((await player.request('GET', 'me/matches')).body).toMatchObject({
      open: [{ id: matchId, phase: 'placement', ai: [level] }],
      stats: { played: 1, won: winner === 0 ? 1 : 0 },
    });
  },
);

it('seats a friend by a code typed loosely, the same again, and nobody after', async () => {
  const [host, friend, late] = await Promise.all([server.guest(), server.guest(), server.guest()]);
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
  const [player] = await server.battle({ ...SOLO, bestOf: 3 }, 1);
  for (let ended = 0; ended < 2; ended++) {
    for (const type of ['resign', 'rematch']) await player.send({ type });
    await player.watch((await player.sees('RematchStarted')).matchId);
  }
  expect(player.match.bestOf).toBe(3);
  expect((await player.request('GET', `matches/${player.matchId}/series`)).body).toEqual({
    winners: [1, null],
    victors: [{ seat: 1, playerId: null, ai: 'officer' }],
  });
  expect((await player.request('GET', 'matches/nothing/series')).status).toBe(404);
});

it('sends no hidden ship to a rival, an onlooker or a captain’s shared screen', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  const stranger = await (await server.guest()).watch(one.matchId);
  const screen = await server.connect({ auth: { token: one.token } });
  const onScreen = (
    await screen.emitWithAck('watch', { matchId: one.matchId, after: 0, as: 'onlooker' })
  ).events;
  const anonymous = (await server.request('GET', `matches/${one.matchId}/events`)).body.events;

  const layoutsIn = (events) =>
    events.filter((event) => /direction|salts/.test(JSON.stringify(event)));
  for (const player of [one, other]) {
    const own = [{ type: 'FleetPlaced', seat: player.match.viewerFor(player.id) }];
    expect(layoutsIn(player.events)).toMatchObject(own);
    expect(layoutsIn(await player.storedEvents())).toMatchObject(own);
  }
  for (const events of [stranger.events, onScreen, anonymous]) {
    expect([events.length, layoutsIn(events)]).toEqual([one.events.length, []]);
  }
});

it('applies a command once however often it is sent, even across a restart', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  const shot = { ...one.aim(), commandId: 'the-same-id' };
  const version = one.events.length + 2;
  expect(await Promise.all([one.send(shot), one.send(shot)])).toEqual(
    Array(2).fill({ ok: true, version }),
  );

  await server.restart();
  await Promise.all([one.watch(), other.watch()]);
  expect(await one.send(shot)).toEqual({ ok: true, version });
  expect(await other.send({ ...other.aim(), commandId: 'the-same-id' })).toEqual({
    ok: true,
    version: version + 2,
  });
});

it('answers every bad message with a refusal, and changes nothing', async () => {
  const [player] = await server.battle(SOLO, 1);
  const { matchId, socket } = player;
  const before = await player.storedEvents();
  const stranger = await (await server.guest()).watch(matchId);
  const nobody = await server.connect();
  for (const [reply, code, field] of [
    [socket.emitWithAck('fire', {}), 'unknown-message'],
    [player.send({ ...player.aim(), commandId: 'abcdefg\ud83d' }), 'invalid-input', 'commandId'],
    [socket.emitWithAck('command', null), 'invalid-input', ''],
    [socket.emitWithAck('command'), 'invalid-input', ''],
    [socket.emitWithAck('command', 1, 2), 'invalid-input', ''],
    [socket.emitWithAck('watch', { matchId, after: -1 }), 'invalid-input', 'after'],
    [socket.emitWithAck('watch', { matchId, after: 999 }), 'version-ahead'],
    [socket.emitWithAck('watch', { matchId: 'nothing', after: 0 }), 'no-such-match'],
    [player.send({ ...player.aim(), commandId: 'short' }), 'invalid-input', 'commandId'],
    [
      player.send({ ...player.aim(), squares: [{ row: '1', col: 1 }] }),
      'invalid-input',
      'squares[0].row',
    ],
    [player.send({ ...player.aim(), squares: [{ row: 10, col: 1 }] }), 'outside-sector'],
    [player.send({ ...player.aim(), turn: 1 }), 'stale-turn'],
    [player.send({ type: 'rewind', toVersion: 9 }), 'invalid-input', 'type'],
    [player.send({ type: 'ready' }), 'wrong-phase'],
    [stranger.send(player.aim()), 'not-a-captain'],
    [
      nobody.emitWithAck('command', { matchId, commandId: '12345678', type: 'resign' }),
      'not-signed-in',
    ],
  ]) {
    const { detail = '', ...refusal } = await reply;
    expect(refusal).toEqual({ ok: false, code, field, message: expect.any(String) });
    expect(detail).toEqual(field === undefined ? '' : expect.any(String));
  }
  expect(await player.storedEvents()).toEqual(before);
});

it('holds the AI’s turn while its rival is away, and plays it after a restart', async () => {
  const [player] = await server.battle(SOLO, 1);
  await player.unwatch();
  const { version } = await player.send(player.aim());
  await server.restart();
  expect(await player.storedEvents()).toHaveLength(version);
  await player.watch();
  await until(() => player.isToMove);
  expect(player.match.captains.map(({ shots }) => shots)).toEqual([1, 1]);
});

it('plays a party of three people and an AI to its end', async () => {
  // No turn clock: time passes quickly here for the AI, and would overtake a slow commit.
  const rules = { fleet: [{ name: 'Barge', length: 6 }], clockSeconds: null };
  const players = await server.battle({ preset: 'party', ai: ['officer'], rules }, 3);
  await server.asTimePasses(Promise.all(players.map((player) => player.fight())));
  expect(players[0].match.afloat).toHaveLength(1);
  expect(players[1].match).toEqual(players[0].match);
});

it('takes sign-ups and shots in many matches at the same instant', async () => {
  const players = (
    await Promise.all(Array.from({ length: 12 }, () => server.battle(SOLO, 1)))
  ).flat();
  const replies = await Promise.all(
    players.flatMap((player, index) => [
      player.send(player.aim()).then(({ ok }) => ok),
      player
        .request('POST', 'accounts', { name: `TestPlayer ${index}`, password: 'long enough' })
        .then((r) => r.status === 201),
    ]),
  );
  expect(replies).toEqual(Array(24).fill(true));
});
