import { audit, dealLayout, seededRandom } from '@battleship/engine';
import { randomFire } from '@battleship/engine/testing';
import { LocalMatch } from './local-match';
import { Referee } from './referee';

async function inBattle(preset = 'classic') {
  const random = seededRandom(1);
  const referee = new Referee({ preset, ai: ['officer'] }, random);
  const connection = new LocalMatch(referee, 0);
  const match = () => connection.state.log.match;
  await connection.send({ type: 'place', layout: dealLayout(match().rules, random) });
  await connection.send({ type: 'ready' });
  return { referee, connection, match, fire: () => connection.send(randomFire(match(), random)) };
}

it.each(['classic', 'salvo', 'russian'])(
  'plays a whole %s match that is true to the rules',
  async (preset) => {
    const { connection, match, fire } = await inBattle(preset);
    while (!match().outcome) expect(await fire()).toEqual({ ok: true });
    expect(match().captain(1).shots).toBeGreaterThan(0);
    expect(audit(connection.state.log.events)).toBeNull();
  },
);

it('shows the captain their own fleet, and nothing of the AI’s', async () => {
  const { referee, match } = await inBattle();
  const isKnown = ({ captains }) => captains.map(({ sector }) => sector.layout !== null);
  expect([isKnown(referee.log.match), isKnown(match())]).toEqual([
    [true, true],
    [true, false],
  ]);
});

it('refuses a command in words, and changes nothing', async () => {
  const { connection, match } = await inBattle();
  const shot = { type: 'fire', target: 1, squares: [{ row: 0, col: 0 }] };
  await connection.send({ ...shot, turn: match().turn.version });
  const { state } = connection;
  expect(await connection.send({ ...shot, turn: match().turn.version })).toMatchObject({
    ok: false,
    message: expect.stringContaining('A1 was already fired at'),
  });
  expect(connection.state).toBe(state);
});

it('tells a listener of the state at once and after each command, until it is closed', async () => {
  const { referee, connection, fire } = await inBattle();
  const told = [];
  connection.subscribe(({ log }) => told.push(log.match.captains.map(({ shots }) => shots)));
  await fire();
  connection.close();
  expect(referee.carryOut(0, { type: 'resign' })).toBeNull();
  expect(told).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
});

it('is connected from the start, with its captain there', async () => {
  const { connection } = await inBattle();
  expect(connection.state).toMatchObject({
    viewer: 0,
    link: 'connected',
    connected: [0],
    failure: null,
  });
});

it('opens no match that the rules refuse', () => {
  expect(
    () => new Referee({ preset: 'classic', ai: ['officer', 'officer'] }, seededRandom(1)),
  ).toThrow('match-full');
});

describe('a preset with a clock', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('fires for a captain whose 10 s run out, and forfeits them the third time', async () => {
    const { match } = await inBattle('sprint');
    jest.advanceTimersByTime(9999);
    expect(match().captain(0).shots).toBe(0);
    jest.advanceTimersByTime(1);
    expect(match().captain(0)).toMatchObject({ shots: 1, timeouts: 1 });
    jest.advanceTimersByTime(20_000);
    expect(match().captain(0).resignation).toBe('timeouts');
  });

  it('gives two minutes to place, and leaves no timer behind', () => {
    const connection = new LocalMatch(
      new Referee({ preset: 'sprint', ai: ['officer'] }, seededRandom(1)),
      0,
    );
    jest.advanceTimersByTime(119_999);
    expect(connection.state.log.match.phase).toBe('placement');
    jest.advanceTimersByTime(1);
    expect(connection.state.log.match.phase).toBe('battle');
    connection.close();
    expect(jest.getTimerCount()).toBe(0);
  });
});
