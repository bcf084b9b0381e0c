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
