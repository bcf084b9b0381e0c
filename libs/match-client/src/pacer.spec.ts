import { battle, deploy, drawn, placing, strike } from '@battleship/engine/testing';
import { MatchLog } from '@battleship/engine';
import { NO_PAUSES, Pacer } from './pacer';

const PAUSES = { aiAims: 900, inAiSalvo: 300, inPersonsSalvo: 200, lastSinking: 1300 };

function watched(table, pauses = PAUSES) {
  const screen = {
    match: null,
    news: [],
    shots: () => screen.match.captains.map(({ shots }) => shots),
  };
  const pacer = new Pacer(
    (log, news) => {
      screen.match = log.match;
      screen.news.push(...news);
    },
    () => pauses,
  );
  pacer.follow(table.log);
  return { screen, pacer };
}

const againstAi = (turn = 'alternate') =>
  deploy(
    placing(
      { preset: 'classic', rules: { turn, fleet: drawn('DD.EE').fleet }, ai: ['officer'] },
      1,
    ),
  );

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
  const { screen } = watched(table);
  expect([screen.shots(), screen.news]).toEqual([[1, 1], []]);
});

it('makes no pause at the instant pace', () => {
  const table = againstAi();
  const { screen, pacer } = watched(table, NO_PAUSES);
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

it('spaces the shots of each salvo by the pause for whoever fired it', () => {
  const table = againstAi('salvo');
  const { screen, pacer } = watched(table);
  table.fire('H1 H3');
  table.fire('H1 H3');
  pacer.follow(table.log);
  const start = Date.now();
  const steps = [[0, ...screen.shots()]];
  while (jest.getTimerCount() > 0) {
    jest.advanceTimersToNextTimer();
    steps.push([Date.now() - start, ...screen.shots()]);
  }
  expect(steps).toEqual([
    [0, 1, 0],
    [200, 2, 0],
    [1100, 2, 1],
    [1400, 2, 2],
  ]);
});

it('gives each event as news once, in order, whether it is waited for or skipped', () => {
  const table = againstAi();
  const { screen, pacer } = watched(table);
  const { version } = table.log;
  for (const label of ['H1', 'H1', 'H3', 'H3']) {
    table.fire(label);
    pacer.follow(table.log);
  }
  jest.advanceTimersToNextTimer();
  pacer.skip();
  expect(screen.news).toEqual(table.log.since(version));
});

it('drops its pause when it is given another log', () => {
  const table = againstAi();
  const { screen, pacer } = watched(table);
  table.fire('H1');
  table.fire('H1');
  pacer.follow(table.log);
  pacer.follow(MatchLog.EMPTY);
  expect([screen.match.version, jest.getTimerCount()]).toEqual([0, 0]);
});

it('shows an AI’s weapon after one pause, together with all its shots', () => {
  const table = deploy(placing({ preset: 'advanced', ai: ['officer'] }, 1));
  const { screen, pacer } = watched(table);
  strike(table, 'sonar E5');
  strike(table, 'barrage E5');
  pacer.follow(table.log);
  jest.advanceTimersByTime(PAUSES.aiAims - 1);
  expect(screen.news.map(({ type }) => type)).toEqual(['WeaponUsed', 'TurnStarted']);
  jest.advanceTimersByTime(1);
  expect(screen.shots()).toEqual([0, 9]);
  expect(screen.match.turn.seat).toBe(0);
});
