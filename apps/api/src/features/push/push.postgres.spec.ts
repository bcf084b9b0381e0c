import { challenge } from '../../../testing/challenges';
import { usePush } from '../../../testing/push';

const { server, waiting, pass, subscribe } = usePush();

it('makes one pair of keys between two servers that start together', async () => {
  const anne = await server.guest();
  await server.sql('DELETE FROM push_keys');
  const twins = await Promise.all([server.twin(), server.twin()]);
  const [keys, ...others] = await server.sql('SELECT public_key FROM push_keys');
  expect(others).toEqual([]);
  for (const each of [server, ...twins])
    expect((await anne.at(each).get('me/push')).publicKey).toBe(keys.public_key);
});

it('sends each message once, though both servers find it due', async () => {
  const twin = await server.twin();
  const devices = [];
  while (devices.length < 5) {
    const player = await server.account(`Captain ${devices.length}`);
    devices.push(await subscribe(player));
    for (let each = 0; each < 3; each++) await challenge(await twin.guest(), player);
  }
  await pass();
  expect(devices.map(({ messages }) => messages.length)).toEqual([3, 3, 3, 3, 3]);
  expect(await waiting()).toEqual([]);
});
