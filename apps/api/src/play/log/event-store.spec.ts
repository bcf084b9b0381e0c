import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EVENTS, PRESETS } from '@battleship/engine';
import { Database } from '../../ground/storage/database';
import { SCHEMA } from '../../roof/features';
import { createDatabase, dropDatabase } from '../../../testing/test-database';
import { appendEvents, readEvents } from './event-store';
import { DamagedLog } from './stored-log';

const { rules, format } = PRESETS.party;
const layout = [{ row: 1, col: 2, direction: 'down' }];
const square = { row: 3, col: 4 };
const occupant = { playerId: 'anne', ai: 'officer', guest: true, bot: true };

/** Every field of every type at once, whether or not the rules would ever put them together. */
const SAMPLES = {
  MatchCreated: {
    preset: 'party',
    rules,
    format,
    rated: true,
    hostId: 'anne',
    bestOf: 3,
    previousId: 'before',
    branchOfId: 'trunk',
    firstSeat: 1,
    firstSide: 2,
    listed: true,
    byChallenge: true,
    tournament: { id: 'cup', pairingId: 'final', round: 3 },
    hunt: { date: '2027-03-14' },
  },
  CaptainJoined: { seat: 1, side: 2, ...occupant },
  SeatChanged: { seat: 1, removed: true, ...occupant },
  SeatRequested: { playerId: 'anne', seat: 1, guest: true, bot: true },
  RequestEnded: { playerId: 'anne', declined: true },
  CaptainLeft: { seat: 1 },
  ClockChanged: { clockSeconds: 45 },
  SidesChanged: { sides: [0, null, 2] },
  WeaponsChanged: { on: true },
  LetteringChanged: { lettering: 'cyrillic' },
  RoomLocked: { locked: true },
  RoomClosed: { lapsed: true },
  LobbyReopened: { seat: null },
  HostChanged: { hostId: 'mary' },
  PlacementStarted: {
    rules: { ...PRESETS.advanced.rules, daysPerTurn: 3 },
    pastDailyLimit: true,
    botsLadder: true,
  },
  FleetPlaced: { seat: 1, layout },
  CaptainReady: { seat: 1 },
  BattleStarted: { seals: [null, 'seal'], salts: [null, 'salt'] },
  ClockStarted: { deadline: 1_800_000_060_000, awaitsArrival: true },
  DeadlineMoved: { deadline: 1_800_000_090_000 },
  ReminderGiven: {},
  OrdersGiven: { seat: 1, target: 0, squares: [square] },
  TurnStarted: { seat: 1, shots: 5, deadline: 1_800_000_030_000 },
  WeaponUsed: { seat: 1, target: 2, weapon: 'strafe', square, direction: 'down', contact: false },
  ShotFired: {
    seat: 1,
    target: 2,
    square,
    result: 'sunk',
    ship: 0,
    squares: [square],
    auto: true,
    ordered: true,
  },
  TurnSkipped: { seat: 1 },
  MatchPaused: { seat: 1 },
  MatchUnpaused: { seat: null },
  CaptainResigned: { seat: 1, reason: 'timeouts' },
  MatchFinished: {
    winner: 1,
    layouts: [null, layout],
    salts: [null, 'salt'],
    ratings: [null, { before: 1500, change: 12.5, deviationChange: -3.25 }],
    closed: true,
    closedFor: 'decided',
    aborted: true,
    leavers: [2],
    resigned: true,
    overdue: true,
    memoryHelp: { kind: 'habit', matches: 4 },
  },
  RematchOffered: { seat: 1 },
  RematchWithdrawn: { seat: 1, lapsed: true },
  RematchStarted: { matchId: 'next' },
  MatchRewound: { toVersion: 7 },
  MatchVoided: { voided: false },
};

const CAUSE = { actor: 'player:anne', commandId: 'a command id' };
const STAMP = { version: 1, at: 1_800_000_000_000 };

let dataFolder, databaseUrl, database;

beforeAll(async () => {
  dataFolder = mkdtempSync(join(tmpdir(), 'battleship-'));
  databaseUrl = await createDatabase();
  database = await Database.open({ dataFolder, databaseUrl }, SCHEMA);
});

afterAll(async () => {
  await database.close();
  await dropDatabase(databaseUrl);
  rmSync(dataFolder, { recursive: true });
});

/** Stores an event as a log of its own, and reads that back. */
async function roundTrip(event) {
  await database.write((manager) => appendEvents(manager, event.type, [event], CAUSE));
  return readEvents(database.read, event.type, 0);
}

it.each(Object.entries(EVENTS))('stores %s and reads it back whole', async (type, { fields }) => {
  expect(Object.keys(SAMPLES[type] ?? {}).sort()).toEqual(Object.keys(fields).sort());
  const event = { ...STAMP, type, ...SAMPLES[type] };
  expect(await roundTrip(event)).toEqual([{ event, ...CAUSE }]);
});

it('refuses a log with a type that it does not know', async () => {
  await expect(roundTrip({ ...STAMP, type: 'WeatherChanged' })).rejects.toThrow(DamagedLog);
});
