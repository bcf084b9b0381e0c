import { PushService } from '@battleship/contracts/testing';
import { challenge } from '../../../testing/challenges';
import { useLog } from '../../../testing/log';
import { usePush } from '../../../testing/push';
import { until } from '../../../testing/test-server';

const { server, service, waiting, begin, pass, subscribe } = usePush();
const log = useLog();
let anne, phone;

beforeEach(async () => {
  anne = await server.account('Anne');
  phone = await subscribe(anne);
  await challenge(await server.guest(), anne);
});

const answering = (status, headers?) => (response) => response.writeHead(status, headers).end();
const hanging = () => undefined;
const isSubscribed = async () => (await anne.get('me/push')).endpoint !== null;

it.each([404, 410])('drops a subscription that is answered with %i', async (status) => {
  phone.answer = answering(status);
  await pass();
  expect([await isSubscribed(), await waiting()]).toEqual([false, []]);
});

it('keeps the subscription that has taken a dead one’s place meanwhile', async () => {
  let held;
  phone.answer = (response) => (held = response);
  await begin();
  await until(() => held);
  await subscribe(anne);
  answering(410)(held);
  await pass(0);
  expect(await isSubscribed()).toBe(true);
});

it.each([307, 400, 403, 413])('neither follows nor repeats a %i, and logs it', async (status) => {
  const elsewhere = service.subscribe(phone.serverKey);
  phone.answer = answering(status, { location: elsewhere.subscription.endpoint });
  await pass();
  expect([await isSubscribed(), await waiting(), elsewhere.messages]).toEqual([true, [], []]);
  expect(log.text).toContain(`"service":"${service.host}","status":${status}`);
  expect(log.text).not.toContain('/push/');
});

it.each([429, 503])('tries five times in all after a %i, ever more slowly', async (status) => {
  phone.answer = answering(status);
  const waits = [];
  for (let due = await waiting(); due.length > 0; due = await waiting()) {
    waits.push(due[0]);
    await pass(due[0]);
  }
  expect(waits).toEqual([5, 30, 120, 600, 3600]);
  const ttls = phone.messages.map(({ headers }) => 7 * 86_400 - Number(headers.ttl));
  expect([ttls, await isSubscribed()]).toEqual([[5, 35, 155, 755, 4355], true]);
});

it('waits as long as Retry-After says, unless the news would be stale by then', async () => {
  phone.answer = answering(429, { 'retry-after': '900' });
  await pass();
  expect(await waiting()).toEqual([900]);
  const date = new Date(server.clock.now() + 5000_000).toUTCString();
  phone.answer = answering(503, { 'retry-after': date });
  await pass(900);
  expect(await waiting()).toEqual([4100]);
  phone.answer = answering(429, { 'retry-after': '9'.repeat(400) });
  await pass(4100);
  expect([phone.messages.length, await waiting()]).toEqual([3, []]);
});

it('sends nothing to a service whose certificate it does not trust', async () => {
  const stranger = await new PushService().start();
  try {
    await server.running.stop();
    await server.start(0, { pushHosts: [stranger.host] });
    const device = stranger.subscribe(phone.serverKey);
    await anne.request('PUT', 'me/push', device.subscription);
    await pass();
    expect([device.messages, await waiting()]).toEqual([[], [30]]);
    expect(log.text).toMatch(/"failure":"(DEPTH_ZERO_SELF_SIGNED_CERT|CERT_SIGNATURE_FAILURE)"/);
  } finally {
    stranger.stop();
  }
});

it('finds a service by its name, and sends nothing if the certificate is for another', async () => {
  const named = (address) => address.replace('127.0.0.1', 'localhost');
  const { endpoint, keys } = phone.subscription;
  await server.running.stop();
  await server.start(0, { pushHosts: [named(service.host)] });
  await anne.request('PUT', 'me/push', { endpoint: named(endpoint), keys });
  await pass();
  expect([phone.messages, await waiting()]).toEqual([[], [30]]);
  expect(log.text).toContain('"failure":"ERR_TLS_CERT_ALTNAME_INVALID"');
});

it('takes the status of an endless reply, and hangs up', async () => {
  phone.answer = (response) => {
    const pour = () => response.write(Buffer.alloc(1 << 20));
    response.writeHead(201).on('drain', pour);
    pour();
  };
  await pass();
  await until(() => service.open === 0);
  expect([phone.messages.length, await waiting()]).toEqual([1, []]);
});

it('gives up after ten seconds on a reply that drips, and tries again', async () => {
  let drops = 0;
  phone.answer = ({ socket }) => {
    socket.write('HTTP/1.1 201 Created\r\nx-drip: ');
    const dripping = setInterval(() => socket.write(`${drops++ % 10}`), 5);
    socket.on('close', () => clearInterval(dripping));
  };
  await begin();
  await until(() => drops > 3);
  await pass(10);
  await until(() => service.open === 0);
  phone.answer = answering(201);
  await pass(20);
  expect([phone.messages.length, await waiting()]).toEqual([2, []]);
});

it('goes on with moves, tasks and other devices while more requests hang than tasks can run', async () => {
  phone.answer = hanging;
  for (let more = 0; more < 5; more++) await challenge(await server.guest(), anne);
  for (let more = 0; more < 4; more++) {
    const player = await server.account(`Captain ${more}`);
    (await subscribe(player)).answer = hanging;
    for (let each = 0; each < 4; each++) await challenge(await server.guest(), player);
  }
  await begin();
  await until(() => service.open === 20);
  // Two of Anne's six wait for room.
  expect((await waiting()).filter((due) => due === 10)).toHaveLength(2);

  const [first, second] = await server.duel({ preset: 'classic' });
  const tablet = await subscribe(second);
  await second.unwatch();
  await first.send({ type: 'resign' });
  await begin();
  await until(() => tablet.messages.length === 1 && service.open === 20);
  expect(tablet.texts[0]).toMatch(/^You won/);
});

it('stops without waiting for a service, and the next server tries again', async () => {
  phone.answer = hanging;
  await begin();
  await until(() => phone.messages.length === 1);
  // The clock stands still, so no time limit ends the request.
  await server.restart();
  phone.answer = answering(201);
  await pass(30);
  expect([phone.messages.length, await waiting()]).toEqual([2, []]);
});
