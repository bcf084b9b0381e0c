import { battle, deploy, drawn, placing } from '@battleship/engine/testing';
import { Pacer } from './pacer';

function watched(table, factor = 1) {
  const screen = { match: null, shots: () => screen.match.captains.map(({ shots }) => shots) };
  const pacer = new Pacer(
    (log) => (screen.match = log.match),
    () => factor,
  );
  pacer.follow(table.log);
  return { screen, pacer };
}

const againstAi = () =>
  deploy(placing({ preset: 'classic', rules: { fleet: drawn('DD').fleet }, ai: ['officer'] }, 1));

beforeEach(() => jest.useFakeTimers());

it('shows the player’s shot at once, and the AI’s after a pause', () => {
  const table = againstAi();
  const { screen, pacer } = watched(table);
  table.fire('H1');
  table.fire('H1');
  pacer.follow(table.log);
  expect(screen.shots()).toEqual([1, 0]);
  jest.advanceTimersToNextTimer();
  expect([screen.shots(), screen.match.turn.seat]).toEqual([[1, 1], 0]);
});

it('lets the last sinking be seen before the result, unless the player acts', () => {
  const table = battle('G');
  const { screen, pacer } = watched(table);
  table.fire('A1');
  pacer.follow(table.log);
  expect([screen.shots(), screen.match.phase]).toEqual([[1, 0], 'battle']);
  pacer.skip();
  expect([screen.match.phase, jest.getTimerCount()]).toEqual(['finished', 0]);
});

it('does not act out what happened before the page was opened', () => {
  const table = battle('DD');
  table.fire('H1');
  table.fire('H1');
  expect(watched(table).screen.shots()).toEqual([1, 1]);
});

it('makes no pause at the instant pace', () => {
  const table = againstAi();
  const { screen, pacer } = watched(table, 0);
  table.fire('H1');
  table.fire('H1');
  pacer.follow(table.log);
  expect(screen.shots()).toEqual([1, 1]);
});

it('shows a person’s shot at once', () => {
  const table = battle('DD');
  const { screen, pacer } = watched(table);
  table.fire('H1');
  table.fire('H1');
  pacer.follow(table.log);
  expect(screen.shots()).toEqual([1, 1]);
});
