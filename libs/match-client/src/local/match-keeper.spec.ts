import { accept, audit, dealLayout, PRESETS, seededRandom, worded } from '@battleship/engine';
import { randomFire } from '@battleship/engine/testing';
import { SavedConnection } from '../saved/saved-connection';
import { seriesSoFar } from '../series';
import { MatchKeeper } from './match-keeper';

/** Keeps what it is given as JSON, and is as strict about versions as the browser's store. */
class Store {
  readonly matches = new Map();
  /** How many more saves succeed. */
  room = Infinity;

  async read(id, after) {
    if (!this.matches.has(id)) return worded('gone', 'Gone.');
    const { saved, events } = JSON.parse(this.matches.get(id));
    return accept({ saved, events: events.slice(after) });
  }

  async list() {
    return accept([...this.matches.values()].map((json) => JSON.parse(json).saved));
  }

  async add(additions) {
    if (this.room-- <= 0) return worded('full', 'Full.');
    const before = (id) => JSON.parse(this.matches.get(id) ?? '{"events":[]}').events;
    if (additions.some(({ saved, events }) => before(saved.id).length + 1 !== events[0].version))
      return accept('overtaken');
    for (const { saved, events } of additions)
      this.matches.set(
        saved.id,
        JSON.stringify({ saved, events: [...before(saved.id), ...events] }),
      );
    return accept('saved');
  }

  edit(id, change) {
    const stored = JSON.parse(this.matches.get(id));
    change(stored.events);
    this.matches.set(id, JSON.stringify(stored));
  }
}

const AGAINST_AI = { kind: 'ai', names: ['Anne'], request: { preset: 'classic', ai: ['officer'] } };
const TIMED = { ...AGAINST_AI, request: { preset: 'sprint', ai: ['officer'] } };
const TWO_PEOPLE = { kind: 'pass', names: ['Anne', 'Ben'], request: { preset: 'sprint' } };

let store, random;
beforeEach(() => {
  jest.useFakeTimers();
  [store, random] = [new Store(), seededRandom(1)];
});
afterEach(() => jest.useRealTimers());

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const newKeeper = () => new MatchKeeper(store, random);
const open = async (plan) => (await newKeeper().open(plan)).value;

/** A tab that has just been opened: it shares nothing with the others but the store. */
async function tab(id, viewer: number | 'onlooker' = 0) {
  const connection = new SavedConnection(newKeeper(), id, viewer);
  await pass();
  const match = () => connection.state.log.match;
  const send = (command) => connection.send(command).then((reply) => pass().then(() => reply));
  return {
    connection,
    match,
    send,
    shots: () => match().captains.map(({ shots }) => shots),
    fire: () => send(randomFire(match(), random)),
    deploy: async () => {
      await send({ type: 'place', layout: dealLayout(match().rules, random) });
      await send({ type: 'ready' });
    },
  };
}

async function inBattle(plan = AGAINST_AI) {
  const id = await open(plan);
  const first = await tab(id);
  await first.deploy();
  return { id, ...first };
}

it.each(['classic', 'salvo', 'russian'])(
  'plays a whole %s match, in a new tab at every turn, without showing the AI’s fleet',
  async (preset) => {
    const { id } = await inBattle({ ...AGAINST_AI, request: { preset, ai: ['officer'] } });
    let latest = await tab(id);
    while (!latest.match().outcome) {
      expect(latest.match().captain(1).sector.layout).toBeNull();
      expect(JSON.stringify(latest.connection.state.log.events)).not.toContain('salts');
      expect(await latest.fire()).toEqual({ ok: true });
      latest = await tab(id);
    }
    expect(audit(latest.connection.state.log.events)).toBeNull();
  },
);

it('neither acknowledges nor shows a move that was not saved, and takes it once there is room', async () => {
  const { fire, shots } = await inBattle();
  store.room = 0;
  expect([await fire(), shots()]).toMatchObject([{ ok: false, code: 'full' }, [0, 0]]);
  store.room = Infinity;
  expect([await fire(), shots()]).toEqual([{ ok: true }, [1, 1]]);
});

it('says so if the AI’s answer cannot be saved, and plays it when the match is next opened', async () => {
  const { id, connection, fire, shots } = await inBattle();
  store.room = 1;
  await fire();
  expect([shots(), connection.state.failure.code]).toEqual([[1, 0], 'full']);
  store.room = Infinity;
  expect((await tab(id)).shots()).toEqual([1, 1]);
});

it('takes one of two shots that two tabs fire in the same turn, and leaves both with one log', async () => {
  const one = await inBattle();
  const other = await tab(one.id);
  const replies = await Promise.all([one.fire(), other.fire()]);
  expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
  expect(one.shots()).toEqual([1, 1]);
  expect(other.connection.state.log.events).toEqual(one.connection.state.log.events);
});

it.each([
  ['has lost its end', (events) => events.pop()],
  ['has a gap', (events) => events.splice(2, 1)],
  ['holds something that is no event', (events) => (events[3] = 'kraken')],
  ['has lost a fleet', (events) => delete events.find(({ layout }) => layout).layout],
  ['has lost its salts', (events) => delete events.find(({ salts }) => salts).salts],
])('calls a log damaged that %s, and still opens another', async (_, change) => {
  const [{ id }, sound] = [await inBattle(), await inBattle()];
  store.edit(id, change);
  expect((await tab(id)).connection.state.failure).toMatchObject({ code: 'damaged' });
  expect(await (await tab(sound.id)).fire()).toEqual({ ok: true });
});

it('does not bring back a match that was deleted from another tab', async () => {
  const { id, connection, fire } = await inBattle();
  store.matches.delete(id);
  expect(await fire()).toMatchObject({ code: 'gone' });
  expect([connection.state.failure.code, store.matches.size]).toEqual(['gone', 0]);
});

it('refuses rules in words, and saves nothing', async () => {
  const request = { ...AGAINST_AI.request, rules: { size: 2 } };
  expect(await newKeeper().open({ ...AGAINST_AI, request })).toMatchObject({
    ok: false,
    message: expect.any(String),
  });
  expect(store.matches.size).toBe(0);
});

it('carries the score through rematches, whichever of them are deleted', async () => {
  const first = await inBattle();
  await first.send({ type: 'resign' });
  await first.send({ type: 'rematch' });
  await first.send({ type: 'rematch' });
  const { rematchId } = first.match();
  expect([...store.matches.keys()]).toEqual([first.id, rematchId]);
  expect(await newKeeper().playOn(first.id)).toEqual(accept(rematchId));

  const second = await tab(rematchId);
  await second.deploy();
  await second.send({ type: 'resign' });
  const aisWins = async (id) => {
    const { match, connection } = await tab(id);
    return [match().phase, seriesSoFar(match(), connection.state.earlier).winsOf(1)];
  };
  const third = (await newKeeper().playOn(first.id)).value;
  store.matches.delete(rematchId);
  expect(await aisWins(third)).toEqual(['placement', 2]);
  expect(await aisWins((await newKeeper().playOn(first.id)).value)).toEqual(['placement', 1]);
});

describe('a clock', () => {
  it('starts afresh after a closed tab, and then fires when its 10 s are up', async () => {
    const { id, connection } = await inBattle(TIMED);
    await pass(9000);
    connection.close();
    await pass(3_600_000);
    const { match } = await tab(id);
    await pass(9999);
    expect(match().captain(0).shots).toBe(0);
    await pass(1);
    expect(match().captains).toMatchObject([{ shots: 1, timeouts: 1 }, { timeouts: 0 }]);
  });

  it('is held while the page is out of view', async () => {
    const { connection, match } = await inBattle(TIMED);
    connection.setInView(false);
    await pass(60_000);
    connection.setInView(true);
    await pass();
    expect([match().captain(0).shots, match().deadline - Date.now()]).toEqual([0, 10_000]);
    connection.close();
    expect(jest.getTimerCount()).toBe(0);
  });
});

describe('two people', () => {
  async function deployed() {
    const id = await open(TWO_PEOPLE);
    for (const seat of [0, 1]) {
      const captain = await tab(id, seat);
      await captain.deploy();
      captain.connection.close();
    }
    return id;
  }

  it('each see their own fleet alone, and an onlooker sees none and may do nothing', async () => {
    const id = await deployed();
    const views = [await tab(id, 0), await tab(id, 1), await tab(id, 'onlooker')];
    expect(
      views.map(({ match }) => match().captains.map(({ sector }) => sector.layout !== null)),
    ).toEqual([
      [true, false],
      [false, true],
      [false, false],
    ]);
    const { connection, send } = views[2];
    expect(connection.state.room.captains.map(({ player }) => player.name)).toEqual([
      'Anne',
      'Ben',
    ]);
    expect(await send({ type: 'resign' })).toMatchObject({ code: 'not-a-captain' });
  });

  it('place their fleets with no clock', async () => {
    const first = await tab(await open(TWO_PEOPLE), 0);
    await pass(3_600_000);
    expect(first.match().captains).toMatchObject([{ hasPlaced: false }, { hasPlaced: false }]);
    await first.deploy();
    expect(first.match().captains).toMatchObject([{ isReady: true }, { isReady: false }]);
  });

  it('lose no time until the one whose turn it is is shown', async () => {
    const id = await deployed();
    const { seat } = (await tab(id, 'onlooker')).match().turn;
    await tab(id, 1 - seat);
    await pass(60_000);
    const { match, shots } = await tab(id, seat);
    expect([shots(), match().deadline - Date.now()]).toEqual([[0, 0], 10_000]);
  });

  it('get a rematch when either asks', async () => {
    const { send, match } = await tab(await deployed(), 1);
    await send({ type: 'resign' });
    await send({ type: 'rematch' });
    const next = await tab(match().rematchId, 'onlooker');
    expect([next.match().phase, next.match().people.length]).toEqual(['placement', 2]);
  });
});

describe('the admiral', () => {
  const ADMIRAL = { ...AGAINST_AI, request: { preset: 'classic', ai: ['admiral'] } };
  const FAVOURITE = dealLayout(PRESETS.classic.rules, seededRandom(7));

  async function withFavourite(id, seats = [0]) {
    for (const seat of seats)
      for (const command of [{ type: 'place', layout: FAVOURITE }, { type: 'ready' }])
        await newKeeper().send(id, seat, command);
    return id;
  }

  async function resign(id) {
    await pass(1000);
    await newKeeper().send(id, 0, { type: 'resign' });
    await pass(1000);
    return id;
  }

  /** Exchanges some shots in a new tab, resigns, and gives what its finish says of memory. */
  async function helpIn(id) {
    const { fire, send } = await tab(id);
    for (let turn = 0; turn < 12; turn++) await fire();
    await send({ type: 'resign' });
    return (await tab(id)).match().outcome.memoryHelp;
  }

  it('remembers this device’s finished matches against any AI, the one before a rematch too', async () => {
    await resign(await withFavourite(await open(AGAINST_AI)));
    const damaged = await resign(await withFavourite(await open(AGAINST_AI)));
    store.edit(damaged, (events) => events.pop());
    const second = await resign(await withFavourite(await open(ADMIRAL)));
    const third = await withFavourite((await newKeeper().playOn(second)).value);
    const list = jest.spyOn(store, 'list');
    expect(await helpIn(third)).toEqual({ kind: 'layout', matches: 2 });
    expect(list).toHaveBeenCalledTimes(1);
  });

  it('learns nothing from pass and play, a live match, or one that ends meanwhile', async () => {
    const passed = await open({ ...TWO_PEOPLE, request: { preset: 'classic' } });
    await resign(await withFavourite(passed, [0, 1]));
    await withFavourite(await open(AGAINST_AI));
    const meanwhile = await withFavourite(await open(AGAINST_AI));
    const id = await withFavourite(await open(ADMIRAL));
    await resign(meanwhile);
    expect(await helpIn(id)).toBeNull();
  });
});
