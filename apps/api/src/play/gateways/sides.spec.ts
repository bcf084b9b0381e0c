import { createHash } from 'node:crypto';
import { readMatchFile } from '@battleship/contracts';
import { accept, dealLayout, seededRandom } from '@battleship/engine';
import { layoutsElsewhere, wildFire } from '@battleship/engine/testing';
import { until, useServer } from '../../../testing/test-server';
import { Searches } from '../ai/searches';
import { Contexts } from '../commands/contexts';
import { MatchesService } from '../commands/matches.service';

const server = useServer();
const guests = (count) => Promise.all(Array.from({ length: count }, () => server.guest()));
const SHORT = { fleet: [{ name: 'Gunboat', length: 1 }], clockSeconds: null, turn: 'alternate' };

async function gather(screen, phones, request) {
  const { id, code } = await screen.create({ preset: 'party', ...request });
  await screen.watch(id, { as: 'onlooker' });
  for (const [index, phone] of phones.entries()) {
    await phone.join(code, `Captain ${index}`);
    await phone.watch(id);
  }
  return code;
}

async function takeSides(screen, sides) {
  for (const [seat, side] of sides.entries())
    expect(await screen.send({ type: 'setSide', seat, side })).toMatchObject({ ok: true });
}

async function begin(screen, phones) {
  await screen.send({ type: 'start' });
  await Promise.all(phones.map((phone) => phone.deploy()));
}

/** A command is answered after whatever its socket sent, and was sent, before it. */
const settle = (who) => who.send({ type: 'withdrawRequest' });

describe('a suggestion', () => {
  async function suggest(phone, target, square) {
    phone.socket.emit('suggest', { matchId: phone.matchId, target, square });
    await settle(phone);
  }

  it('reaches its own side alone, from a sunk captain too, and is never logged', async () => {
    const [anne, rival, other, stranger] = await guests(4);
    const screen = await server.account('Ben');
    // The screen's player is Anne's ally, on a phone.
    const ben = screen.at(server);
    const code = await gather(screen, [anne, ben, rival, other], { rules: SHORT });
    await takeSides(screen, [0, 0, 1, 1]);
    await begin(screen, [anne, ben, rival, other]);
    const outsiders = [screen, rival, other];
    for (const who of [stranger, await server.staff('Admin'), await ben.bot()])
      outsiders.push(await who.watch(screen.matchId));

    const { row, col } = ben.match.captain(0).sector.layout[0];
    for (let isSunk = false; !isSunk;) {
      const mover = await until(() => [anne, ben, rival, other].find((phone) => phone.isToMove));
      isSunk = [rival, other].includes(mover);
      const [{ sector }] = mover.match.rivalsOf(mover.match.turn.seat);
      const water = sector.openSquares().find((at) => !rival.match.captain(2).sector.shipAt(at));
      const aim = isSunk ? { target: 0, squares: [{ row, col }] } : { target: 2, squares: [water] };
      await mover.send({ ...mover.aim(), ...aim });
    }
    await until(() => !anne.match.captain(0).isAfloat);
    const { version } = anne.match;

    const square = { row: 7, col: 7 };
    const heard = (who) => who.all('suggest').map((said) => [said.seat, said.target, said.square]);
    const send = async (...suggestion) => {
      server.clock.advance(0.1);
      await suggest(...suggestion);
    };
    await send(anne, 1, square);
    await send(anne, 3, { row: 8, col: 0 });
    await send(stranger, 3, square);
    await send(anne, 3, square);
    for (const burst of [1, 2, 3]) await suggest(anne, 3, { row: burst, col: 0 });
    server.clock.advance(0.1);
    await send(anne, 3, null);
    await until(() => heard(ben).length === 3);
    expect(heard(ben)).toEqual([
      [0, 3, square],
      [0, 3, { row: 3, col: 0 }],
      [0, 3, null],
    ]);
    expect(await anne.storedEvents()).toHaveLength(version);

    // The seat moves to another browser, and the old one neither hears nor is heard.
    await stranger.request('POST', 'parties/reclaim', { code, playerId: ben.id });
    const request = await until(() => screen.match.requestOf(stranger.id));
    await screen.send({ type: 'allowRequest', request: request.version });
    await send(ben, 2, square);
    await send(anne, 2, square);
    await stranger.hears('suggest');
    await Promise.all([...outsiders, anne, ben].map(settle));
    expect([heard(stranger), heard(ben).length]).toEqual([[[0, 2, square]], 3]);
    for (const who of [anne, ...outsiders]) if (who !== stranger) expect(heard(who)).toEqual([]);
  });
});

it('gives a side’s win to its captains, and counts its rounds until somebody changes side', async () => {
  const [screen, ...phones] = await guests(5);
  const code = await gather(screen, phones.slice(0, 3), { rules: SHORT });
  const seated = phones.slice(0, 3);
  const score = async () => {
    const { wins, sides } = await screen.get(`matches/${screen.matchId}/series`);
    return [wins.map((own) => own.wins), sides?.map((side) => side.wins)];
  };
  const playRound = async (...resigning) => {
    await begin(screen, seated);
    for (const seat of resigning) await phones[seat].send({ type: 'resign' });
    await screen.send({ type: 'rematch' });
    const { matchId } = await screen.sees('RematchStarted');
    for (const watcher of [screen, ...seated]) await watcher.watch(matchId);
  };

  await playRound(1, 2);
  expect(await score()).toEqual([[1, 0, 0], undefined]);
  await takeSides(screen, [0, 0, 1]);
  expect(await score()).toEqual([
    [1, 0, 0],
    [0, 0],
  ]);
  const inSides = screen.matchId;
  await playRound(2);
  await playRound(0, 2);
  await playRound(0, 1);
  expect(await score()).toEqual([
    [2, 2, 1],
    [2, 1],
  ]);
  expect((await screen.get(`matches/${screen.matchId}/series`)).winners).toEqual([0, 0, 1, 2]);

  // A newcomer has changed no side.
  await phones[3].join(code);
  seated.push(await phones[3].watch(screen.matchId));
  await playRound(0, 1);
  expect(await score()).toEqual([
    [2, 2, 2, 1],
    [2, 2],
  ]);
  await takeSides(screen, [0, 1]);
  expect(await score()).toEqual([
    [2, 2, 2, 1],
    [0, 0],
  ]);
  await takeSides(screen, [0, 0]);
  await server.restart();
  expect(await score()).toEqual([
    [2, 2, 2, 1],
    [2, 2],
  ]);

  const { matches } = await screen.get(`players/${phones[1].id}/matches`);
  const { result, captains } = matches.find(({ id }) => id === inSides);
  expect([result, captains.map(({ side }) => side)]).toEqual(['won', [0, 0, 1]]);
  const file = JSON.stringify(await screen.get(`matches/${inSides}/export`));
  expect(readMatchFile(Buffer.from(file)).ok).toBe(true);
  expect(await server.faults()).toEqual([]);
});

describe('secrets', () => {
  const RULES = { clockSeconds: null, turn: 'alternate' };
  const TURNS = 16;

  const wholeLog = async (id) =>
    (await server.running.app.get(MatchesService).consult(id, accept)).value;

  /** So that two worlds have the same first shooter and salts, from which the AIs' dice follow. */
  function loadDice() {
    const contexts = server.running.app.get(Contexts);
    jest.spyOn(contexts, 'of').mockImplementation((...asked) => ({
      ...Contexts.prototype.of.apply(contexts, asked),
      random: seededRandom(asked[1].version),
    }));
  }

  /**
   * Seat 0 is an AI. Anne, in seat 1, has Ben for a rival while fleets are first placed, and then for
   * an ally against Cléo and the AI. Gives all that she and the screen could learn.
   */
  async function play([screen, ...phones], layoutAt) {
    const [anne] = phones;
    for (const who of [screen, ...phones]) who.heard = [];
    await gather(screen, phones, { rules: RULES, ai: ['admiral'] });
    const { matchId } = screen;
    const told = [];
    const catchUp = async () => {
      const log = await wholeLog(matchId);
      await until(() => [screen, ...phones].every(({ match }) => match.version >= log.version));
      return log.match;
    };
    const place = async (sides) => {
      await takeSides(screen, sides);
      told.push(await anne.storedEvents());
      const { version } = await catchUp();
      jest
        .spyOn(Searches.prototype, 'hideFleet')
        .mockImplementation((_, rules) => layoutAt(version + 2, rules));
      await screen.send({ type: 'start' });
      for (const phone of phones) {
        const match = await catchUp();
        await phone.send({ type: 'place', layout: layoutAt(match.version + 1, match.rules) });
      }
    };
    await screen.send({ type: 'setWeapons', on: true });
    await place([0, 1, 0, 1]);
    await screen.send({ type: 'backToLobby' });
    await place([0, 1, 1, 0]);
    for (const phone of phones) await phone.send({ type: 'ready' });

    const random = seededRandom(7);
    for (let turns = 0; ;) {
      await server.asTimePasses(until(async () => (await wholeLog(matchId)).match.turn.seat > 0));
      const { turn } = await catchUp();
      if (turns >= TURNS) break;
      const mover = phones[turn.seat - 1];
      const reply = await mover.send(wildFire(screen.match, random));
      told.push(reply);
      turns += Number(reply.ok);
    }

    for (const who of [anne, screen]) {
      await settle(who);
      const { matches } = await who.get(`matches/positions?ids=${matchId}`);
      const { open } = await who.get('me/matches');
      told.push(
        who.events,
        await who.storedEvents(),
        who.heard.filter(([name]) => name !== 'presence'),
      );
      told.push(matches[0].position, open.find(({ id }) => id === matchId)?.target);
      for (const path of ['export', 'review', 'series'])
        told.push(await who.get(`matches/${matchId}/${path}`));
    }
    const picture = await fetch(`${server.url}/api/matches/${matchId}/picture`);
    expect(picture.headers.get('content-type')).toBe('image/png');
    told.push(
      createHash('sha256')
        .update(Buffer.from(await picture.arrayBuffer()))
        .digest('hex'),
    );
    const differsAnyway = ['at', 'matchId', 'seals'];
    return {
      events: (await wholeLog(matchId)).events,
      told: JSON.parse(
        JSON.stringify(told, (key, value) => (differsAnyway.includes(key) ? null : value)),
      ),
    };
  }

  afterEach(() => jest.restoreAllMocks());

  it('are kept from a rival and the screen in every message, reply and picture, and from the AI', async () => {
    const players = await guests(4);
    loadDice();
    const one = await play(players, (version, rules) => dealLayout(rules, seededRandom(version)));
    const layouts = layoutsElsewhere(one.events, players[1].id, seededRandom(1));
    const other = await play(players, (version) => layouts.get(version));

    expect(other.told).toEqual(one.told);
    const moved = other.events.filter(
      ({ layout, version }) =>
        JSON.stringify(layout) !== JSON.stringify(one.events[version - 1].layout),
    );
    expect(moved.map(({ seat }) => seat)).toEqual([0, 2, 0, 3]);
    const uses = one.events.filter(({ type }) => type === 'WeaponUsed');
    expect(new Set(uses.map(({ weapon }) => weapon)).size).toBe(4);
    expect(one.events).toContainEqual(expect.objectContaining({ type: 'ShotFired', seat: 0 }));
    expect(one.told).toContainEqual(expect.objectContaining({ code: 'weapon-spent' }));
  });
});
