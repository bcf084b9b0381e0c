import { lookup } from 'node:dns/promises';
import { until } from '../../../testing/until';
import { Lookups } from './lookups';

jest.mock('node:dns/promises');

const FOUND = [{ address: '127.0.0.1', family: 4 }];

it('looks up one name at a time, once for all who wait, and none that nobody waits for', async () => {
  const [lookups, asked, answers] = [new Lookups(), [], []];
  jest
    .mocked(lookup)
    .mockImplementation(
      (name) => new Promise((resolve, reject) => asked.push({ name, resolve, reject })),
    );
  const ask = (name, all = true) => {
    const abort = new AbortController();
    lookups.for(name, abort.signal)(name, { all }, (error, found) =>
      answers.push([name, error ? 'failed' : found]),
    );
    return abort;
  };
  for (let request = 0; request < 3; request++) ask('hanging.test');
  ask('given-up.test').abort();
  ask('sound.test').abort();
  ask('sound.test', false);
  await until(() => asked.length > 0);
  expect(asked).toMatchObject([{ name: 'hanging.test' }]);

  asked[0].reject(new Error('EAI_AGAIN'));
  await until(() => asked.length > 1);
  asked[1].resolve(FOUND);
  await until(() => answers.length === 6);
  expect(answers).toEqual([
    ...Array(3).fill(['hanging.test', 'failed']),
    ['given-up.test', 'failed'],
    ['sound.test', FOUND],
    ['sound.test', '127.0.0.1'],
  ]);

  ask('hanging.test');
  await until(() => asked.length > 2);
  expect(asked.map(({ name }) => name)).toEqual(['hanging.test', 'sound.test', 'hanging.test']);
});
