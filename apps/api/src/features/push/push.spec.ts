import { readLanguage } from '@battleship/words/files';
import { challenge, CLOCKED, dismiss, take } from '../../../testing/challenges';
import { inboxOf, wonWhileAway } from '../../../testing/inbox';
import { usePush } from '../../../testing/push';
import { DAY, miss, pass as passAll } from '../../../testing/slow';
import { PASSWORD } from '../../../testing/test-server';
import { TestPlayer } from '../../../testing/test-player';

const { server, waiting, pass, subscribe } = usePush();
const WEEK = 7 * 86_400;
let anne, ben, phone;

beforeEach(async () => {
  [anne, ben] = [await server.account('Anne'), await server.account('Ben')];
  phone = await subscribe(anne);
});

const linkIn = ({ payload }) => payload.notification.data.onActionClick.default.url;

async function annesLaptop() {
  const body = { name: 'Anne', password: PASSWORD };
  const { token } = (await server.request('POST', 'sessions', { body })).body;
  return new TestPlayer(server, anne.id, token);
}

it('tells each of a player’s devices of a challenge, once, after a few seconds', async () => {
  const laptop = await subscribe(await annesLaptop());
  await challenge(ben, anne);
  const [{ id, at }] = await inboxOf(anne);
  expect(await waiting()).toEqual([5, 5]);
  await pass();

  const notification = {
    title: 'Battleship',
    body: 'Ben challenges you.',
    icon: 'icon-192.png',
    tag: id,
    lang: 'en',
    renotify: true,
    timestamp: at,
    data: { onActionClick: { default: { operation: 'navigateLastFocusedOrOpen', url: 'inbox' } } },
  };
  for (const { messages } of [phone, laptop]) {
    expect(messages.map(({ payload }) => payload)).toEqual([{ notification }]);
    expect(messages[0].headers).toMatchObject({ ttl: `${WEEK - 5}`, urgency: 'normal' });
  }
  const [first, second] = [phone, laptop].map(({ messages }) => messages[0].headers);
  expect(first.topic).not.toBe(second.topic);
  expect(await waiting()).toEqual([]);
});

it('speaks in the name that the host has given the site', async () => {
  await (await server.staff('Admin')).request('PATCH', 'admin/settings', { name: 'Harbour Club' });
  await challenge(ben, anne);
  await pass();
  expect(phone.messages[0].payload.notification.title).toBe('Harbour Club');
});

it('speaks to each device in the language that it last asked for', async () => {
  const laptop = await subscribe(await annesLaptop());
  const headers = { 'accept-language': 'ru-RU, en;q=0.5' };
  await server.request('PUT', 'me/push', { token: anne.token, body: phone.subscription, headers });
  expect((await anne.get('me/push')).language).toBe('ru');
  await challenge(ben, anne);
  await pass();
  expect(phone.messages[0].payload.notification).toMatchObject({
    lang: 'ru',
    title: readLanguage('ru').messages.app.battleship,
    body: expect.stringMatching(/^\P{sc=Latin}*Ben\P{sc=Latin}*$/u),
  });
  expect(laptop.texts).toEqual(['Ben challenges you.']);
});

it('makes a live challenge and its answer urgent and short-lived', async () => {
  const bens = await subscribe(ben);
  await ben.connect();
  const id = await challenge(ben, anne, CLOCKED);
  await pass();
  await take(anne, id);
  await pass();
  for (const { messages } of [phone, bens])
    expect(messages).toMatchObject([{ headers: { ttl: '295', urgency: 'high' } }]);
  expect(bens.texts).toEqual(['Anne accepted your challenge.']);
  expect(linkIn(bens.messages[0])).toBe(`match/${(await inboxOf(ben))[0].matchId}`);
});

it('tells of a result that was missed, and keeps the match from the service', async () => {
  const matchId = await wonWhileAway(server, anne, ben);
  await pass();
  expect(phone.texts).toEqual(['You won: Ben resigned.']);
  expect(linkIn(phone.messages[0])).toBe(`match/${matchId}`);
  expect(JSON.stringify(phone.messages[0].headers)).not.toContain(matchId);
});

it('tells of a turn in a slow match, its reminder and its loss, each in place of the last', async () => {
  await server.duel({ preset: 'classic', rules: { daysPerTurn: 2 } }, [anne, ben]);
  if (anne.isToMove) await miss(anne, ben);
  await anne.unwatch();
  await miss(ben, anne);
  for (const seconds of [5, DAY, 5, DAY, 5]) {
    await passAll(server, seconds);
    await pass(0);
  }

  expect(phone.texts).toEqual([
    'It is your turn against Ben.',
    'Time is running out: fire at Ben, or you lose.',
    'You lost to Ben by missing the deadline.',
  ]);
  const { topic } = phone.messages[0].headers;
  expect(phone.messages).toMatchObject(
    ['normal', 'high', 'normal'].map((urgency) => ({
      headers: { topic, urgency },
      payload: { notification: { tag: anne.matchId } },
    })),
  );
  expect(phone.messages.map(linkIn)).toEqual(Array(3).fill(`match/${anne.matchId}`));
});

it('schedules nothing for a player with no subscription, for lesser news, or from a blocked sender', async () => {
  await dismiss(ben, await challenge(anne, ben));
  expect(await inboxOf(anne, 'challenge-declined')).toHaveLength(1);
  expect((await anne.request('PUT', `me/blocks/${ben.id}`)).status).toBe(200);
  await challenge(ben, anne);
  expect(await waiting()).toEqual([]);
});

it.each([
  ['seen', (_, itemId) => anne.request('POST', 'me/inbox/seen', { ids: [itemId] })],
  ['withdrawn', (id) => dismiss(ben, id)],
  ['blocked', () => anne.request('PUT', `me/blocks/${ben.id}`)],
])('does not send a challenge that has been %s meanwhile', async (_, act) => {
  await act(await challenge(ben, anne), (await inboxOf(anne))[0].id);
  expect(await waiting()).toEqual([5]);
  await pass();
  expect([phone.texts, await waiting()]).toEqual([[], []]);
});

it('spares a device that has shown the item itself, and no other', async () => {
  const annes = await annesLaptop();
  const laptop = await subscribe(annes);
  await subscribe(ben);
  await challenge(ben, anne);
  const [{ id: itemId }] = await inboxOf(anne);
  for (const player of [annes, annes, ben])
    expect((await player.request('POST', 'me/push/shown', { itemId })).status).toBe(200);
  await pass();
  expect([phone.texts, laptop.texts]).toEqual([['Ben challenges you.'], []]);
});

it('names its host’s contact, and signs anew only now and then', async () => {
  await server.running.stop();
  await server.start(0, { publicUrl: 'https://game.example.org' });
  for (const seconds of [5, 3600, 2 * 3600]) {
    await challenge(await server.guest(), anne);
    await pass(seconds);
  }
  expect(phone.messages[0].claims.sub).toBe('https://game.example.org');
  const [first, second, third] = phone.messages.map(({ headers }) => headers.authorization);
  expect([second === first, third === first]).toEqual([true, false]);
});
