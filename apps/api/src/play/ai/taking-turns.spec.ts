import os from 'node:os';
import { CAPACITY } from '../../ground/capacity';
import { until, useServer } from '../../../testing/test-server';
import { useHeldThreads } from '../../../testing/held-threads';
import { lowerThread } from './lower-thread';

const threads = useHeldThreads();
const server = useServer({ aiWorkerFile: threads.aiWorkerFile });
afterEach(() => jest.restoreAllMocks());

/** One player's matches against the AI, in each of which they send one command. */
async function battles(count, command) {
  const rules = { size: 8, fleet: [{ name: 'Barge', length: 6 }] };
  const player = await server.guest();
  const tabs = [];
  while (tabs.length < count) {
    const request = { preset: 'classic', rules, ai: ['recruit'] };
    const [tab] = await server.battle(request, [player.at(server)]);
    await tab.send(command(tab));
    tabs.push(tab);
  }
  return tabs;
}
const shots = (count) => battles(count, (tab) => tab.aim());
const finished = (count) => battles(count, () => ({ type: 'resign' }));
const ask = async (asker, { matchId }) =>
  (await asker.request('GET', `matches/${matchId}/review`)).status;
const hosts = () => threads.begun.map(({ hostId }) => hostId);

it('makes one player’s AI move before the rest of another’s backlog', async () => {
  const [many, [one]] = [await shots(4), await shots(1)];
  threads.letWork();
  await until(() => [...many, one].every(({ match }) => match.captain(1).shots === 1));
  const busy = many[0].id;
  expect(hosts()).toEqual([busy, one.id, busy, busy, busy]);
});

it('refuses reviews only to the player with too many, and takes the others first', async () => {
  jest.replaceProperty(CAPACITY, 'waitingReviews', 2);
  const [many, [one], [anonymous]] = [await finished(4), await finished(1), await finished(1)];
  const statuses = [];
  for (const match of [...many, many[2]]) statuses.push(await ask(many[0], match));
  statuses.push(await ask(one, one), await ask(server, anonymous));
  expect(statuses).toEqual([202, 202, 202, 429, 202, 202, 202]);
  threads.letWork();
  for (const match of many) await until(async () => (await ask(many[0], match)) === 200);
  const busy = many[0].id;
  expect(hosts()).toEqual([busy, one.id, anonymous.id, busy, busy, busy]);
});

it('works a review out once, in the first turn of anybody who wants it', async () => {
  const [many, [one]] = [await finished(4), await finished(1)];
  for (const match of [...many.slice(0, 3), one]) await ask(many[0], match);
  await ask(one, one);
  threads.letWork();
  await until(async () => (await ask(many[0], many[3])) === 200);
  const busy = many[0].id;
  expect(hosts()).toEqual([busy, one.id, busy, busy, busy]);
});

describe('a thread’s priority', () => {
  it('is lower than the event loop’s on Linux, and the same elsewhere', async () => {
    const own = os.getPriority();
    await shots(1);
    const { priority } = await until(() => threads.begun[0]);
    const lowered = process.platform === 'linux' ? Math.min(19, own + 10) : own;
    expect([os.getPriority(), priority]).toEqual([own, lowered]);
  });

  it.each([
    ['win32', 0],
    ['darwin', 0],
    ['linux', 1],
  ])('on %s is asked for %i times, and a refusal stops nothing', (platform, times) => {
    const set = jest.spyOn(os, 'setPriority').mockImplementation(() => {
      throw new Error('EPERM');
    });
    lowerThread(10, platform);
    expect(set).toHaveBeenCalledTimes(times);
  });
});
