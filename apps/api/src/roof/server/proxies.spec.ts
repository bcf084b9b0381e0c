import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { HttpClient, SocketClient } from '@battleship/client';
import { dealLayout, seededRandom } from '@battleship/engine';
import { randomFire, unwrap } from '@battleship/engine/testing';
import { until, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';

const server = useServer();
const log = useLog();

/** It passes requests on under this `Host`, and leaves every WebSocket unanswered. */
async function proxy(host = new URL(server.url).host) {
  const front = createServer((asked, answer) => {
    const options = { method: asked.method, headers: { ...asked.headers, host }, agent: false };
    const onward = request(server.url + asked.url, options, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(onward).on('error', () => answer.destroy());
  });
  front.on('upgrade', (_, socket) => socket.on('error', () => undefined));
  front.on('connection', (socket) => server.toClose.push({ close: () => socket.destroy() }));
  server.toClose.push(front);
  await once(front.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${front.address().port}`;
}

const enter = (url, origin) => fetch(`${url}/api/guests`, { method: 'POST', headers: { origin } });

it('is played on by polling where a WebSocket is never answered, also after a restart', async () => {
  const [url, { token }, random] = [await proxy(), await server.guest(), seededRandom(1)];
  const http = new HttpClient({ url, token });
  const { id } = unwrap(await http.createMatch({ preset: 'classic', ai: ['recruit'] }));
  const client = new SocketClient({ url, token });
  server.toClose.push(client);
  let match;
  client.watch(id).subscribe((result) => (match = result.value?.match));
  await until(() => match);
  await client.send(id, { type: 'place', layout: dealLayout(match.rules, random) });
  await client.send(id, { type: 'ready' });
  await server.restart();
  while ((await until(() => match.turn?.seat === 0 || match.outcome)) === true) {
    const { version } = await client.send(id, randomFire(match, random));
    await until(() => match.version >= version);
  }
  expect(match.version).toBe(unwrap(await http.events(id)).events.length);
});

it('names the cure, and logs it once, when a proxy rewrites Host, and the cure works', async () => {
  const url = await proxy();
  expect([(await enter(url, url)).status, (await enter(url, url)).status]).toEqual([403, 403]);
  const cure = { code: 'foreign-origin', message: expect.stringContaining('--public-url') };
  expect(await (await enter(url, url)).json()).toMatchObject(cure);
  await expect(server.connect({ extraHeaders: { origin: url } })).rejects.toMatchObject({
    data: cure,
  });
  expect(log.text.match(/.*--public-url.*/g)).toEqual([expect.stringContaining(url)]);
  await server.running.stop();
  await server.start(undefined, { publicUrl: url });
  expect((await enter(url, url)).status).toBe(201);
});

it.each([
  ['Game.Example:443', 201],
  ['game.example:8443', 403],
])('answers a page of https://game.example under the Host %s with %i', async (host, status) =>
  expect((await enter(await proxy(host), 'https://game.example')).status).toBe(status),
);
