import { HttpClient, persistently, SocketClient } from 'battleship/client';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();

it('gives each challenge once, whenever it was sent, until the token ends', async () => {
  const owner = await server.account('Owner');
  const bot = await server.bot(owner, 'Kraken');
  const challengeAs = async (name) => {
    const sender = await server.account(name);
    await sender.request('POST', 'challenges', { playerId: bot.id, preset: 'classic' });
  };
  await challengeAs('Anne');
  const socket = new SocketClient({ url: server.url, token: bot.token });
  server.toClose.push(socket);
  const heard = [];
  socket.challenges().subscribe({
    next: (update) => heard.push(update.ok ? update.value.from.name : 'refused'),
    complete: () => heard.push('end'),
  });
  await until(() => heard.length === 1);
  await challengeAs('Mary');
  await until(() => heard.length === 2);

  // On another port, where the bot cannot hear of it.
  const port = Number(new URL(server.url).port);
  await server.running.stop();
  await server.start(0);
  await challengeAs('Grace');
  await server.running.stop();
  await server.start(port);
  await until(() => heard.length === 3);

  await owner.request('POST', `me/bots/${bot.id}/token`);
  await until(() => heard.includes('end'));
  expect(heard).toEqual(['Anne', 'Mary', 'Grace', 'refused', 'end']);
});

it('asks persistently through an outage, but takes a refusal for an answer', async () => {
  const http = new HttpClient({ url: server.url, token: 'not-a-token' });
  await server.running.stop();
  let tries = 0;
  const reply = persistently(() => http.me().finally(() => tries++));
  await until(() => tries > 0);
  await server.start();
  expect(await reply).toMatchObject({ ok: false, code: 'not-signed-in' });
});

it('gives a bot a duel with weapons only if it says that it plays with them', async () => {
  const bot = await server.bot(await server.account('Owner'), 'Kraken');
  const anne = await server.account('Anne');
  const { body } = await anne.request('POST', 'challenges', {
    playerId: bot.id,
    preset: 'advanced',
  });
  const http = new HttpClient({ url: server.url, token: bot.token });
  expect(await http.acceptChallenge(body.id)).toMatchObject({ ok: false, code: 'bot-unarmed' });
  expect((await anne.get(`challenges/${body.id}`)).state).toBe('standing');
  expect((await http.acceptChallenge(body.id, { weapons: true })).value.seat).toBe(1);
});
