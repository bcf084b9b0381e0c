import { accept, worded } from '@battleship/engine';
import { Subject } from 'rxjs';
import { latestAnswer } from './latest-answer';

beforeEach(() => jest.useFakeTimers());

/** Each request is left open, as a function that answers it. */
function asking() {
  const [prompts, requests, answers] = [new Subject(), [], []];
  const subscription = prompts
    .pipe(latestAnswer(() => new Promise((answer) => requests.push(answer))))
    .subscribe((value) => answers.push(value));
  const prompt = (times = 1) => {
    for (let time = 0; time < times; time++) prompts.next(null);
    return jest.advanceTimersByTimeAsync(0);
  };
  return { prompt, requests, answers, subscription };
}

it('makes one request of prompts that come together', async () => {
  const { prompt, requests } = asking();
  await prompt(3);
  expect(requests).toHaveLength(1);
});

it('drops an answer that a later prompt has overtaken', async () => {
  const { prompt, requests, answers } = asking();
  await prompt();
  await prompt();
  requests[1](accept('new'));
  requests[0](accept('old'));
  await jest.runAllTimersAsync();
  expect(answers).toEqual(['new']);
});

it.each([
  ['unreachable', 2],
  ['server-fault', 2],
  ['too-many-requests', 2],
  ['no-such-match', 1],
])('after %s has made %i requests three seconds later', async (code, count) => {
  const { prompt, requests, answers } = asking();
  await prompt();
  requests[0](worded(code, ''));
  await jest.advanceTimersByTimeAsync(3000);
  expect([requests.length, answers]).toEqual([count, []]);
});

it('stops asking once nobody listens', async () => {
  const { prompt, requests, subscription } = asking();
  await prompt();
  requests[0](worded('unreachable', ''));
  await jest.advanceTimersByTimeAsync(1);
  subscription.unsubscribe();
  await jest.runAllTimersAsync();
  expect(requests).toHaveLength(1);
});
