import { until, useServer } from '../../../testing/test-server';

const server = useServer({ rateLimits: true });
const guests = (count) => Promise.all(Array.from({ length: count }, () => server.guest()));
const SHORT = { fleet: [{ name: 'Destroyer', length: 2 }], clockSeconds: null };

async function gather(people, request = {}) {
  const [screen, ...phones] = await guests(people + 1);
  const { id, code, seat } = await screen.create({ preset: 'party', ...request });
  expect([seat, code]).toEqual([null, expect.stringMatching(/^[A-Z]{4}$/)]);
  await screen.watch(id, { as: 'onlooker' });
  for (const [index, phone] of phones.entries()) {
    await phone.join(code, `Captain ${index}`);
    await phone.watch(id);
  }
  return { screen, phones, code };
}

async function setSail(phones) {
  await phones[0].send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.deploy()));
}

const toMove = (phones) => until(() => phones.find((phone) => phone.isToMove));

it('plays six captains to the end through a drop and a restart, and then a rematch', async () => {
  const { screen, phones, code } = await gather(6, { rules: SHORT });
  const late = await server.guest();
  expect((await late.join(code)).body).toMatchObject({ code: 'match-full' });
  await setSail(phones);

  const dropped = await toMove(phones);
  const seat = dropped.match.viewerFor(dropped.id);
  dropped.socket.close();
  await until(() => !screen.all('presence').at(-1).connected.includes(seat));
  server.clock.advance(10);
  expect((await screen.sees('TurnSkipped')).seat).toBe(seat);

  const before = structuredClone(screen.events);
  await server.restart();
  await screen.watch(screen.matchId, { as: 'onlooker' });
  expect(screen.events).toEqual(before);
  for (const phone of phones) await phone.watch();
  await Promise.all(phones.map((phone) => phone.fight()));

  const { winner, version } = await screen.sees('MatchFinished');
  expect(JSON.stringify([screen.events.slice(0, version - 1), screen.heard])).not.toMatch(
    /layout|salt/,
  );
  await phones[3].send({ type: 'rematch' });
  const { matchId } = await screen.sees('RematchStarted');
  const room = await screen.get(`matches/${matchId}/room`);
  expect([room.code, room.captains.map(({ player }) => player.name)]).toEqual([
    code,
    phones.map((_, index) => `Captain ${index}`),
  ]);
  expect((await screen.get(`matches/${matchId}/series`)).victors).toEqual([
    { seat: winner, playerId: phones[winner].id, ai: null },
  ]);

  await (await phones[5].watch(matchId)).send({ type: 'resign' });
  expect((await late.join(code)).body).toEqual({ id: matchId, seat: 5 });
});

it('keeps names distinct within a room, and out of the log', async () => {
  const { screen, code } = await gather(1);
  const [copycat, twin] = await Promise.all([server.guest(), server.account('Captain 0')]);
  expect((await copycat.join(code, ' CAPTAIN  0')).body.code).toBe('name-taken');
  await twin.join(code);
  const { captains } = await screen.get(`matches/${screen.matchId}/room`);
  expect(captains.map(({ player }) => player.name)).toEqual(['Captain 0', 'Captain 0 2']);
  expect(JSON.stringify(await screen.storedEvents())).not.toContain('Captain 0');
});

it('sends the screen no layout, though its player is a captain on a phone too', async () => {
  const { screen, phones, code } = await gather(1);
  await screen.join(code);
  const phone = await Object.assign(await server.guest(), {
    id: screen.id,
    token: screen.token,
  }).watch(screen.matchId);
  await setSail([...phones, phone]);
  await screen.sees('TurnStarted');
  expect(JSON.stringify(phone.events)).toContain('layout');
  expect(JSON.stringify(screen.events)).not.toContain('layout');
});

it('passes on the crosshair of the captain to move alone, and of a burst only the ends', async () => {
  const { screen, phones } = await gather(2);
  await setSail(phones);
  const mover = await toMove(phones);
  const other = phones.find((phone) => phone !== mover);
  const aim = (phone, col) =>
    phone.socket.emit('aim', {
      matchId: phone.matchId,
      target: phone.match.rivalsOf(phone.match.viewerFor(phone.id))[0].seat,
      square: { row: 0, col },
    });
  // A command is answered after whatever its socket sent before it.
  const settle = (phone) => phone.send({ type: 'unpause' });
  aim(other, 9);
  await settle(other);
  for (const col of [1, 2, 3, 4]) aim(mover, col);
  await settle(mover);
  server.clock.advance(0.05);
  await until(() => screen.all('aim').length === 2);
  expect(screen.all('aim')).toMatchObject(
    [1, 4].map((col) => ({ seat: mover.match.turn.seat, square: { col } })),
  );
  expect(mover.all('aim')).toEqual([]);
});

it('shows the room which weapon is being aimed, if its captain has it', async () => {
  const fleet = [{ name: 'Sloop', length: 3, weapon: 'strafe' }];
  const { screen, phones } = await gather(2, { rules: { fleet } });
  await setSail(phones);
  const mover = await toMove(phones);
  const { target } = mover.aim();
  const aim = { matchId: mover.matchId, target, square: { row: 2, col: 2 }, direction: 'down' };
  for (const weapon of ['barrage', 'strafe']) mover.socket.emit('aim', { ...aim, weapon });
  await server.asTimePasses(screen.hears('aim'));
  expect(screen.all('aim')).toEqual([{ ...aim, seat: mover.match.turn.seat, weapon: 'strafe' }]);
});

it('has an AI show its crosshair, wait, and then fire there', async () => {
  const { screen, phones } = await gather(1, { rules: { turn: 'alternate', clockSeconds: null } });
  await setSail(phones);
  await phones[0].send(phones[0].aim());
  const { square } = await server.asTimePasses(screen.hears('aim'));
  const shot = await server.asTimePasses(
    until(() => screen.events.find(({ type, seat }) => type === 'ShotFired' && seat === 1)),
  );
  expect(shot.square).toEqual(square);
  expect(shot.at - screen.events[shot.version - 2].at).toBeGreaterThanOrEqual(1400);
});

it('has an AI show the weapon that it is about to use', async () => {
  const { screen, phones } = await gather(1, { rules: { turn: 'alternate', clockSeconds: null } });
  await phones[0].send({ type: 'setWeapons', on: true });
  await phones[0].send({ type: 'addAi', level: 'admiral' });
  await setSail(phones);
  await phones[0].send(phones[0].aim());
  const { weapon, square, direction } = await server.asTimePasses(screen.hears('aim'));
  const use = await server.asTimePasses(
    until(() => screen.events.find(({ type }) => type === 'WeaponUsed')),
  );
  expect([use.weapon, use.square, use.direction]).toEqual([weapon, square, direction]);
});

it('lets thirty phones at one address join and reload within the rate limits', async () => {
  const statuses = new Set();
  for (let room = 0; room < 5; room++) {
    const [screen, ...phones] = await guests(7);
    const { id, code } = await screen.create({ preset: 'party' });
    for (const [index, phone] of phones.entries()) {
      const arrive = [
        'me',
        `invitations/${code}`,
        'me',
        `matches/${id}/room`,
        `matches/${id}/room`,
      ];
      for (const path of [...arrive, ...arrive, ...arrive])
        statuses.add((await phone.request('GET', path)).status);
      statuses.add((await phone.join(code, `Captain ${index}`)).status);
      for (const there of [screen, ...phones.slice(0, index)])
        statuses.add((await there.request('GET', `matches/${id}/room`)).status);
    }
  }
  expect(statuses).toEqual(new Set([200]));
});
