import { HttpClient, SocketClient } from '@battleship/client';
import { dealLayout, seededRandom } from '@battleship/engine';
import { randomFire, unwrap } from '@battleship/engine/testing';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const random = seededRandom(1);

function connect(token, matchId) {
  const client = new SocketClient({ url: server.url, token });
  const seen = { client, states: [], latest: null };
  server.toClose.push(client);
  client.state$.subscribe((state) => seen.states.push(state));
  client.watch(matchId).subscribe((result) => (seen.latest = result));
  return seen;
}

it('plays on through a restart, sending the shot that was fired meanwhile', async () => {
  const { token } = unwrap(await new HttpClient({ url: server.url }).createGuest());
  const http = new HttpClient({ url: server.url, token });
  const { id } = unwrap(await http.createMatch({ preset: 'classic', ai: ['officer'] }));
  const seen = connect(token, id);
  const match = () => seen.latest?.value.match;
  seen.client.send(id, { type: 'place', layout: dealLayout((await until(match)).rules, random) });
  await seen.client.send(id, { type: 'ready' });

  await server.running.stop();
  const reply = seen.client.send(id, randomFire(match(), random));
  expect(await http.me()).toMatchObject({ ok: false, code: 'unreachable' });
  await server.start();

  expect((await reply).ok).toBe(true);
  await until(() => match().captain(1).shots === 1);
  expect(seen.latest.value.events).toEqual(unwrap(await http.events(id)).events);
  expect(seen.states).toEqual(['connecting', 'connected', 'reconnecting', 'connected']);
});

it('drops a shot whose turn has passed, and shows the board as it now is', async () => {
  const [one, other] = await server.battle({ preset: 'classic', rules: { clockSeconds: 30 } });
  const late = one.aim();
  server.clock.advance(30);
  await until(() => other.isToMove);
  await other.send(other.aim());

  const seen = connect(one.token, one.matchId);
  expect(await seen.client.send(one.matchId, late)).toMatchObject({
    ok: false,
    code: 'stale-turn',
  });
  expect(seen.latest.value.version).toBe(other.events.length);
});

it('says so when there is no such match, or the sign-in is over', async () => {
  const lost = connect(undefined, 'nothing');
  expect((await until(() => lost.latest)).code).toBe('no-such-match');
  const { client } = connect('made-up', 'nothing');
  expect((await client.send('nothing', { type: 'ready' })).code).toBe('connection-closed');
});

it.each(['sessions', 'events'])(
  'heals after the %s table could not be read for a while',
  async (table) => {
    const [player] = await server.battle({ preset: 'classic', ai: ['officer'] }, 1);
    await server.restart();
    const rename = (from, to) =>
      server.database.write((manager) => manager.query(`ALTER TABLE ${from} RENAME TO ${to}`));
    const log = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    await rename(table, 'aside');
    const seen = connect(player.token, player.matchId);
    await until(() => log.mock.calls.some(([line]) => /no such table|does not exist/.test(line)));
    log.mockRestore();
    await rename('aside', table);
    expect((await until(() => seen.latest)).value.events).toEqual(player.events);
  },
);
