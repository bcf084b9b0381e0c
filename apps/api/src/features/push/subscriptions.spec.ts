import { ECDH } from 'node:crypto';
import { challenge, outcome } from '../../../testing/challenges';
import { useLog } from '../../../testing/log';
import { usePush } from '../../../testing/push';
import { TestPlayer } from '../../../testing/test-player';
import { PASSWORD } from '../../../testing/test-server';

const { server, service, waiting, pass, subscribe } = usePush();
const log = useLog();

const stored = () => server.sql('SELECT endpoint FROM push_subscriptions');
const endpointOf = async (player) => (await player.get('me/push')).endpoint;

async function signIn(token?, more = {}) {
  const body = { name: 'Anne', password: PASSWORD, ...more };
  const reply = await server.request('POST', 'sessions', { body, token });
  return new TestPlayer(server, reply.body.player.id, reply.body.token);
}

async function challengeOf(player) {
  await challenge(await server.guest(), player);
  await pass();
}

it('makes its keys at first start, keeps them, and shows only the public one', async () => {
  const [keys] = await server.sql('SELECT * FROM push_keys');
  await server.restart();
  const anne = await server.account('Anne');
  expect(await anne.get('me/push')).toEqual({ publicKey: keys.public_key, endpoint: null });
  const { subscription, messages } = await subscribe(anne);
  await challengeOf(anne);
  expect(messages[0].claims.sub).toBe('mailto:battleship@example.com');

  const { account } = await anne.get('me/export');
  const { endpoint } = subscription;
  expect(account.pushSubscriptions).toEqual([
    {
      sessionId: account.sessions[0].id,
      endpoint,
      origin: null,
      language: 'en',
      createdAt: expect.any(Number),
    },
  ]);
  for (const secret of [keys.private_key, subscription.keys.auth])
    expect(JSON.stringify(account) + log.text).not.toContain(secret);
  expect(log.text).not.toContain(new URL(endpoint).pathname);
});

it('adds, replaces and removes a sign-in’s subscription, however often it is asked', async () => {
  const anne = await server.account('Anne');
  const first = await subscribe(anne);
  expect(await outcome(anne.request('PUT', 'me/push', first.subscription))).toBe('200');
  await challenge(await server.guest(), anne);
  const second = await subscribe(anne);
  await pass();
  expect([first.texts.length, second.texts.length]).toEqual([0, 1]);
  expect(await endpointOf(anne)).toBe(second.subscription.endpoint);
  for (let time = 0; time < 2; time++)
    expect(await outcome(anne.request('DELETE', 'me/push'))).toBe('200');
  expect(await stored()).toEqual([]);
});

it('refuses bad keys, addresses that are not on the list, and API tokens', async () => {
  const anne = await server.account('Anne');
  const { endpoint, keys } = service.subscribe('').subscription;
  const put = (changes, changedKeys = {}, player = anne) =>
    outcome(
      player.request('PUT', 'me/push', { endpoint, keys: { ...keys, ...changedKeys }, ...changes }),
    );
  const offCurve = Buffer.from(keys.p256dh, 'base64url');
  offCurve[64] ^= 1;
  const inForm = (form) =>
    ECDH.convertKey(keys.p256dh, 'prime256v1', 'base64url', 'base64url', form);
  for (const p256dh of [offCurve.toString('base64url'), inForm('hybrid'), inForm('compressed'), ''])
    expect(await put({}, { p256dh })).toBe('400 invalid-input');
  for (const length of [15, 17])
    expect(await put({}, { auth: Buffer.alloc(length).toString('base64url') })).toBe(
      '400 invalid-input',
    );
  expect(await put({ endpoint: endpoint + 'a'.repeat(2048) })).toBe('400 invalid-input');
  for (const other of [endpoint.replace('https', 'http'), endpoint.replace('//', '//anne:pw@')])
    expect(await put({ endpoint: other })).toBe('400 unknown-push-service');
  expect(await put({}, {}, await anne.bot())).toMatch(/^403/);
  expect(await stored()).toEqual([]);
  expect(await put({})).toBe('200');
});

it('stops posting to a service that the host has taken off the list', async () => {
  const anne = await server.account('Anne');
  const { subscription, messages } = await subscribe(anne);
  await server.running.stop();
  await server.start(0, { pushHosts: [] });
  await challengeOf(anne);
  expect([messages, await waiting(), await endpointOf(anne)]).toEqual([[], [], null]);
  expect(await outcome(anne.request('PUT', 'me/push', subscription))).toBe(
    '400 unknown-push-service',
  );
});

it.each([
  ['signing out', (anne) => anne.request('DELETE', 'sessions/current')],
  [
    'a new password on another device',
    async () =>
      (await signIn()).request('POST', 'me/password', {
        password: PASSWORD,
        newPassword: 'another fair wind',
      }),
  ],
  [
    'ending its sign-in from another device',
    async (anne) => {
      const [{ id }] = (await anne.get('me/sessions')).sessions;
      return (await signIn()).request('DELETE', `me/sessions/${id}`);
    },
  ],
  [
    'a ban',
    async ({ id }) => (await server.staff('Mod')).act(`players/${id}/ban`, { until: null }),
  ],
  ['erasure', (anne) => anne.request('DELETE', 'me', { password: PASSWORD })],
])('is ended by %s, with what was waiting for it', async (_, end) => {
  const anne = await server.account('Anne');
  const phone = await subscribe(anne);
  await challenge(await server.guest(), anne);
  expect(await outcome(end(anne))).toBe('200');
  await pass();
  expect([phone.messages, await stored()]).toEqual([[], []]);
});

it('gives a browser’s next player none of the last one’s messages', async () => {
  const [anne, ben] = [await server.account('Anne'), await server.account('Ben')];
  const browser = await subscribe(anne);
  await challenge(ben, anne);
  await ben.request('PUT', 'me/push', browser.subscription);
  await challenge(await server.account('Cleo'), ben);
  await pass();
  expect([browser.texts, await endpointOf(anne)]).toEqual([['Cleo challenges you.'], null]);
});

it.each([
  ['signs in', 'sessions', () => ({ name: 'Ben', password: PASSWORD })],
  ['signs up', 'accounts', () => ({ name: 'Cleo', password: PASSWORD })],
  ['plays as a guest', 'guests', () => ({})],
  [
    'recovers an account',
    'accounts/recover',
    ({ recoveryCode }) => ({ name: 'Ben', password: PASSWORD, recoveryCode }),
  ],
])('stops on a device where somebody %s over an account, and on no other', async (_, path, of) => {
  const anne = await server.account('Anne');
  const ben = await server.request('POST', 'accounts', {
    body: { name: 'Ben', password: PASSWORD },
  });
  const [shared, own] = [await subscribe(anne), await subscribe(await signIn())];
  await anne.request('POST', 'sessions', { name: 'Ben', password: 'not his password' });
  expect(await endpointOf(anne)).toBe(shared.subscription.endpoint);
  expect((await anne.request('POST', path, of(ben.body))).status).toBeLessThan(300);
  await challengeOf(anne);
  expect([shared.messages.length, own.messages.length]).toEqual([0, 1]);
});

it('follows a guest who signs up, or brings their matches to an account, but not one who does not', async () => {
  const guests = [await server.guest(), await server.guest(), await server.guest()];
  const devices = await Promise.all(guests.map(subscribe));
  await guests[0].request('POST', 'accounts', { name: 'Anne', password: PASSWORD });
  const merged = await signIn(guests[1].token, { bringMatches: true });
  await signIn(guests[2].token);
  await challengeOf(merged);
  expect(devices.map(({ messages }) => messages.length)).toEqual([1, 1, 0]);
  await merged.request('DELETE', 'sessions/current');
  expect(await stored()).toEqual([{ endpoint: devices[0].subscription.endpoint }]);
});

it('keeps a player’s ten newest', async () => {
  const anne = await server.account('Anne');
  const devices = [await subscribe(anne)];
  while (devices.length < 11) {
    server.clock.advance(1);
    devices.push(await subscribe(await signIn()));
  }
  await challengeOf(anne);
  expect(devices.map(({ messages }) => messages.length)).toEqual([0, ...Array(10).fill(1)]);
});
