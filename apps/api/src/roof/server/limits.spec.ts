import { dealLayout } from '@battleship/engine';
import { MESSAGE_RULES } from '../../play/sockets/message-rules';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';
import { CAPACITY } from '../../ground/capacity';

const log = useLog();
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));
const refusalsIn = (replies) => replies.filter(({ ok }) => !ok).map(({ code }) => code);
const DAY = 24 * 60 * 60;

describe('with no proxy', () => {
  const server = useServer({ rateLimits: true });

  it('refuses deep JSON, and closes a socket that sends too much at once', async () => {
    const player = await (await server.guest()).connect();
    const deep = JSON.parse('['.repeat(50) + ']'.repeat(50));
    expect((await player.request('POST', 'guests', { deep })).body.message).toMatch(/nested/);
    expect((await player.send({ deep })).message).toMatch(/nested/);
    player.socket.emit('command', 'x'.repeat(CAPACITY.bytes + 1));
    await until(() => player.socket.disconnected);
  });

  it('limits sign-ups, whatever address a request claims', async () => {
    const signUp = (n) =>
      server.request('POST', 'guests', { headers: { 'x-forwarded-for': `192.0.2.${n}` } });
    const replies = [await signUp(0)];
    while (replies.length <= 1000) replies.push(...(await times(100, signUp)));
    expect(replies.filter(({ status }) => status !== 201)).toMatchObject([
      { status: 429, body: { code: 'too-many-requests' } },
    ]);
  });

  it.each([...MESSAGE_RULES])('limits `%s` for a while', async (name, { most }) => {
    const { socket } = await (await server.guest()).connect();
    const answers = [];
    for (let sent = 0; sent <= most; sent++)
      socket.emit(name, {}, ({ code }) => (answers[sent] = code));
    await until(() => answers[most]);
    expect(answers.indexOf('too-many-requests')).toBe(most);
    server.clock.advance(10);
    const again = [];
    socket.emit(name, {}, ({ code }) => again.push(code));
    await socket.emitWithAck('nothing');
    expect(again).not.toContain('too-many-requests');
  });

  it('limits a player’s sockets, and counts one out when it closes', async () => {
    const { token } = await server.guest();
    const connect = () => server.connect({ auth: { token } });
    const sockets = await times(CAPACITY.socketsOfPlayer, connect);
    await expect(connect()).rejects.toMatchObject({ data: { code: 'too-many-sockets' } });
    sockets[0].close();
    await until(() => connect().catch(() => null));
  });

  it('lets nobody start afresh on the same connection', async () => {
    const { engine } = (await server.connect()).io;
    const closed = new Promise((resolve) => engine.on('close', resolve));
    for (const packet of ['1', '0']) engine.write(packet);
    expect(await closed).toBe('transport close');
  });

  it('limits open matches however they are come by, and watched ones', async () => {
    const [player, other] = [await (await server.guest()).connect(), await server.guest()];
    const made = await times(CAPACITY.openMatchesOfPlayer, (n) =>
      player.create({ preset: n % 2 ? 'party' : 'classic' }),
    );
    const { code } = await other.create({ preset: 'classic' });
    expect([
      await player.create({ preset: 'classic' }),
      (await player.join(code)).body,
      await player.socket.emitWithAck('seek', {}),
    ]).toMatchObject(Array(3).fill({ code: 'too-many-matches' }));

    const watches = await times(CAPACITY.watchedBySocket + 1, (n) =>
      player.socket.emitWithAck('watch', { matchId: made[n].id, after: 0 }),
    );
    expect(refusalsIn(watches)).toEqual(['too-many-watched']);
    await player.send({ type: 'resign', matchId: made[0].id });
    const { id: matchId } = await player.create({ preset: 'classic', ai: ['recruit'] });
    await player.send({ type: 'resign', matchId });
    expect((await player.join(code)).status).toBe(200);
    expect((await player.send({ type: 'rematch', matchId })).code).toBe('too-many-matches');
  });

  it('clears away idle guests with no match, and sign-ins that have lapsed', async () => {
    const [idle, busy, anne] = [
      await server.guest(),
      await server.guest(),
      await server.account('Anne'),
    ];
    const bot = await anne.bot();
    await busy.create({ preset: 'classic', ai: ['officer'] });
    const exists = async ({ id }) => (await server.request('GET', `players/${id}`)).status === 200;
    server.clock.advance(31 * DAY);
    await until(() => log.text.includes('"guests":1,"signIns":0'));
    expect([await exists(idle), await exists(busy), await exists(anne)]).toEqual([
      false,
      true,
      true,
    ]);

    server.clock.advance(370 * DAY);
    expect((await anne.get('me')).code).toBe('not-signed-in');
    await until(() => log.text.includes('"guests":0,"signIns":2'));
    expect((await bot.get('me')).player.id).toBe(anne.id);
  });

  it('logs requests by their routes, with no password, token or code', async () => {
    const anne = await server.account('Anne');
    const { code } = await anne.create({ preset: 'classic' });
    await anne.get(`invitations/${code}`);
    await until(() => log.text.includes('"route":"/api/invitations/:code"'));
    for (const secret of [PASSWORD, anne.token, code]) expect(log.text).not.toContain(secret);
  });
});

describe('behind a proxy', () => {
  const server = useServer({ rateLimits: true, trustProxy: 1 });

  it('believes the address that the proxy adds, and none before it', async () => {
    const guess = async (from) =>
      (await server.request('GET', 'invitations/ZZZZ', { headers: { 'x-forwarded-for': from } }))
        .status;
    await times(120, (n) => guess(`192.0.2.${n}, 198.51.100.1`));
    expect([await guess('198.51.100.1'), await guess('198.51.100.2')]).toEqual([429, 404]);
  });
});

describe('with no rate limits', () => {
  const server = useServer();

  it('still limits rearrangements, and drops a client that stops reading', async () => {
    const player = await server.guest();
    const { id: matchId } = await player.create({ preset: 'grand', ai: ['recruit'] });
    await player.watch(matchId);
    const layout = dealLayout(player.match.rules, player.random);
    const replies = await times(1001, () => player.send({ type: 'place', layout }));
    expect(refusalsIn(replies)).toEqual(['too-many-changes']);
    expect((await player.send({ type: 'ready' })).ok).toBe(true);

    const { socket } = player;
    socket.io.engine.transport.ws.pause();
    for (let asked = 0; asked < 100; asked++)
      socket.emit('watch', { matchId, after: 0 }, () => null);
    await until(() => log.text.includes('stopped reading'));
    socket.io.engine.transport.ws.resume();
    await until(() => socket.disconnected);
  });
});
