import { useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';
import { RATES } from '../../identity/access/rate-limits';

const server = useServer({ rateLimits: true });
const PUPILS = 500;

// The test's clock stands still, so it all falls within one minute.
it('lets a school behind one address join by name, and follow it', async () => {
  const cup = await hostTournament(server, { format: 'arena' });
  const statuses = new Set();
  let next = 0;
  const browser = async () => {
    while (next < PUPILS) {
      const name = `Pupil ${++next}`;
      statuses.add((await server.request('GET', `tournaments/by-code/${cup.code}`)).status);
      statuses.add((await cup.join(await server.guest(), name)).status);
    }
  };
  await Promise.all(Array.from({ length: 25 }, browser));
  expect([...statuses]).toEqual([200]);
  expect(await cup.overview(cup.players.at(-1))).toMatchObject({ playerCount: PUPILS, pages: 10 });

  const { headers } = await server.request('GET', `tournaments/${cup.id}/overview`);
  expect(Number(headers.get('x-ratelimit-limit'))).toBeGreaterThan(RATES.ofStrangers);
}, 120_000);
