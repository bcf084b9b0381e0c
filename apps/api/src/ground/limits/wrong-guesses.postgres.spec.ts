import { useServer } from '../../../testing/test-server';

const east = useServer({ rateLimits: true });

it('counts wrong guesses, and no right ones, over all the servers', async () => {
  const west = await east.twin();
  const { code } = await (await east.guest()).create({ preset: 'party' });
  const lookUp = (count, text) =>
    Promise.all(
      Array.from(
        { length: count },
        async (_, n) => (await (n % 2 ? east : west).request('GET', `invitations/${text}`)).status,
      ),
    );
  expect(await lookUp(150, code)).toEqual(Array(150).fill(200));
  expect((await lookUp(122, 'AAAA')).filter((status) => status !== 404)).toEqual([429, 429]);
  expect(await lookUp(2, code)).toEqual([429, 429]);
  east.clock.advance(60);
  expect(await lookUp(2, code)).toEqual([200, 200]);
});

it('is not held up by a count from before the clock was set back', async () => {
  await east.request('GET', 'invitations/AAAA');
  await east.sql('UPDATE tallies SET points = 120, expire = expire + 3600000');
  expect((await east.request('GET', 'invitations/AAAA')).status).toBe(404);
});
