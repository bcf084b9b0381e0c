import { readMatchFile } from '@battleship/contracts';
import { dealLayout, PRESETS, seededRandom } from '@battleship/engine';
import { useLog } from '../../../testing/log';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { Peers } from '../../ground/peers/peers';
import { AiPool } from '../ai/ai-pool';
import { Searches } from '../ai/searches';
import { MatchCache } from '../log/match-cache';
import * as eventStore from '../log/event-store';
import * as pastSeats from './past-seats';

const server = useServer();
const log = useLog();
let moves;
beforeEach(() => (moves = jest.spyOn(AiPool.prototype, 'chooseMove')));
afterEach(() => jest.restoreAllMocks());

const ADMIRAL = { preset: 'classic', ai: ['admiral'] };
const RECRUIT = { preset: 'classic', ai: ['recruit'] };
const layout = (number) => dealLayout(PRESETS.classic.rules, seededRandom(number));

async function deploy(tab, id, fleet) {
  await tab.watch(id);
  await tab.send({ type: 'place', layout: fleet ?? dealLayout(tab.match.rules, tab.random) });
  await tab.send({ type: 'ready' });
  await tab.sees('TurnStarted');
  return tab;
}

/** A battle in a tab of its own, a second after whatever came before it. */
async function battle(player, request, fleet?) {
  server.clock.advance(1);
  return deploy(player.at(server), (await player.create(request)).id, fleet);
}

async function resign(tab) {
  server.clock.advance(1);
  await tab.send({ type: 'resign' });
  await tab.sees('MatchFinished');
  return tab;
}

const finished = async (player, request, fleet?) => resign(await battle(player, request, fleet));

/** Fires once, and gives the layouts that the AI was told of for its answer. */
async function remembered(tab) {
  await until(() => tab.isToMove);
  const answers = tab.match.captain(1).shots;
  await tab.send(tab.aim());
  await until(() => tab.match.captain(1).shots > answers);
  return moves.mock.lastCall[3].map((past) => past.layout);
}

it('sinks a layout that is used again, across a rematch and a restart, and says so for good', async () => {
  const anne = await server.guest();
  const first = await battle(anne, ADMIRAL, layout(1));
  expect(await remembered(first)).toEqual([]);
  expect((await resign(first)).match.outcome.memoryHelp).toBeNull();

  const hiding = jest.spyOn(Searches.prototype, 'remember');
  await first.send({ type: 'rematch' });
  const { square } = first.events.find(({ type }) => type === 'ShotFired');
  expect(hiding.mock.calls).toEqual([[[{ layout: layout(1), opening: [square] }]]]);
  const second = await deploy(
    anne.at(server),
    (await first.sees('RematchStarted')).matchId,
    layout(1),
  );
  expect(await remembered(second)).toEqual([layout(1)]);
  await resign(second);

  const third = await battle(anne, ADMIRAL, layout(1));
  expect(hiding.mock.lastCall[0]).toHaveLength(2);
  await server.restart();
  const reads = jest.spyOn(pastSeats, 'readPastSeats');
  await (await third.watch()).fight();
  expect(third.match.captain(1).shots).toBeLessThan(30);
  expect(third.match.outcome).toMatchObject({
    winner: 1,
    memoryHelp: { kind: 'layout', matches: 2 },
  });
  // Once for the whole battle, and round the cache.
  expect([reads.mock.calls.length, server.running.app.get(MatchCache).size]).toEqual([1, 1]);

  await server.restart();
  const file = await anne.get(`matches/${third.matchId}/export`);
  const { events } = readMatchFile(Buffer.from(JSON.stringify(file))).value;
  expect(events.at(-1).memoryHelp).toEqual({ kind: 'layout', matches: 2 });
  expect(await server.faults()).toEqual([]);
});

it('learns only from the player’s own duels that a replay showed before this one was opened', async () => {
  const [anne, ben, admin] = [
    await server.account('Anne'),
    await server.guest(),
    await server.staff('Adam'),
  ];
  const old = await finished(anne, RECRUIT, layout(1));
  const { id, code } = await ben.create({ preset: 'tabletop' });
  await anne.join(code);
  const [, duel] = await Promise.all([
    deploy(ben, id, layout(2)),
    deploy(anne.at(server), id, layout(3)),
  ]);
  await resign(duel);

  const voided = await finished(anne, RECRUIT, layout(4));
  await admin.act(`matches/${voided.matchId}/void`);
  await finished(await anne.bot(), RECRUIT, layout(5));
  await finished(anne, { ...RECRUIT, preset: 'russian' });
  await anne.request('POST', 'me/layouts', {
    name: 'Mine',
    rules: PRESETS.classic.rules,
    layout: layout(6),
  });
  const unbegun = await anne.at(server).watch((await anne.create(RECRUIT)).id);
  await unbegun.send({ type: 'place', layout: layout(7) });
  await resign(unbegun);
  await resign(
    (await server.battle({ preset: 'party', rules: PRESETS.classic.rules }, [anne.at(server)]))[0],
  );

  const from = { move: 0, seat: 0, level: 'admiral' };
  const { body } = await anne.request('POST', `matches/${old.matchId}/branch`, from);
  const branch = await anne.at(server).watch(body.id);
  expect(await remembered(branch)).toEqual([]);
  await resign(branch);

  const live = await battle(anne, RECRUIT, layout(8));
  expect(await remembered(live)).toEqual([]);
  const tab = await battle(anne, ADMIRAL);
  await resign(live);
  expect(await remembered(tab)).toEqual([layout(3), layout(1)]);
  expect(await remembered(await battle(await anne.bot(), ADMIRAL))).toEqual([]);
  expect(await remembered(await battle(anne, ADMIRAL))).toEqual([8, 3, 1].map(layout));
});

it('forgets in mid-battle a match that is voided or rewound, and follows a merge', async () => {
  const [anne, guest, admin] = [
    await server.account('Anne'),
    await server.guest(),
    await server.staff('Adam'),
  ];
  await finished(anne, RECRUIT, layout(1));
  const [voided, rewound] = [
    await finished(guest, RECRUIT, layout(2)),
    await finished(guest, RECRUIT, layout(3)),
  ];
  await finished(guest, RECRUIT, layout(4));
  const tab = await battle(guest, ADMIRAL);
  expect(await remembered(tab)).toEqual([4, 3, 2].map(layout));

  // On PostgreSQL another server does it, and this one has nobody watching that match.
  const elsewhere = server.databaseUrl ? await server.twin() : server;
  const heard = [];
  server.running.app.get(Peers).on('commit', ({ matchId }) => heard.push(matchId));
  await voided.unwatch();
  await admin.at(elsewhere).act(`matches/${voided.matchId}/void`);
  await until(() => elsewhere === server || heard.includes(voided.matchId));
  expect(await remembered(tab)).toEqual([4, 3].map(layout));
  const { version: toVersion } = await rewound.sees('TurnStarted');
  await admin.act(`matches/${rewound.matchId}/rewind`, { toVersion });
  expect(await remembered(tab)).toEqual([layout(4)]);

  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  await anne.watch(tab.matchId);
  await anne.sees('SeatChanged');
  expect(await remembered(await anne.watch())).toEqual([4, 1].map(layout));
});

it('reads a log once, passes over a damaged one, and plays on with no memory at all', async () => {
  const anne = await server.guest();
  const [sound, damaged] = [
    await finished(anne, RECRUIT, layout(1)),
    await finished(anne, RECRUIT, layout(2)),
  ];
  await server.unprotectEvents();
  await server.sql("UPDATE events SET data = '{' WHERE match_id = $1 AND type = 'MatchFinished'", [
    damaged.matchId,
  ]);
  const reads = jest.spyOn(eventStore, 'readEvents');
  for (let match = 0; match < 2; match++)
    expect(await remembered(await battle(anne, ADMIRAL))).toEqual([layout(1)]);
  const past = [damaged.matchId, sound.matchId];
  expect(reads.mock.calls.map(([, id]) => id).filter((id) => past.includes(id))).toEqual(past);

  jest.spyOn(pastSeats, 'readPastSeats').mockRejectedValue(new Error('Out of order'));
  const tab = await battle(anne, ADMIRAL, layout(1));
  expect(await remembered(tab)).toEqual([]);
  expect((await resign(tab)).match.outcome.memoryHelp).toBeNull();
  expect(log.text).toContain('Out of order');
});
