import { challenge, CLOCKED, noticesOf, outcome, stateOf, take } from '../../../testing/challenges';
import { until, useServer } from '../../../testing/test-server';
import { Online } from '../../play/online';
import { Lapses } from './lapses';

const east = useServer();
let west;
beforeEach(async () => (west = await east.twin()));

it('shows a challenge on every server, and makes one match of takers on each', async () => {
  const anne = await east.account('Anne');
  expect((await anne.at(west).get('lobby')).challenges).toEqual([]);
  const id = await challenge(anne, null, CLOCKED);
  await until(async () => (await anne.at(west).get('lobby')).challenges.length === 1);
  const takers = await Promise.all([east, west, east, west].map((server) => server.guest()));
  const outcomes = await Promise.all(takers.map((taker) => outcome(take(taker, id))));
  expect(outcomes.sort()).toEqual(['200', ...Array(3).fill('409 challenge-closed')]);
  expect(await east.sql('SELECT id FROM matches')).toHaveLength(1);
  expect(await east.faults()).toEqual([]);
});

it('keeps a live challenge while its sender is on any server, and lapses it once', async () => {
  const anne = await west.account('Anne');
  const isSeenInEast = async () => (await east.running.app.get(Online).among([anne.id])).size > 0;
  const pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      east.clock.advance(1);
      await Promise.all([east, west].map(({ running }) => running.app.get(Lapses).looking));
    }
  };
  await anne.connect();
  await until(isSeenInEast);
  const id = await challenge(anne.at(east), null);
  await pass(40);
  expect(await stateOf(anne, id)).toBe('standing');
  anne.socket.close();
  await until(async () => !(await isSeenInEast()));
  await pass(31);
  expect(await noticesOf(anne)).toEqual([['challenge-lapsed', id]]);
});
