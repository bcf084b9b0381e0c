import { messageOf } from '@battleship/words';
import fc from 'fast-check';
import { anySetup, battle, deploy, placing, playOut, SYSTEM } from '../../testing';
import { audit } from './audit';

const renumber = (log) => log.forEach((event, index) => (event.version = index + 1));
const indexOf = (log, type) => log.findIndex((event) => event.type === type);
const publicLog = (table) => structuredClone(table.log.visibleTo('onlooker'));
const shotsIn = (events) => events.filter(({ type }) => type === 'ShotFired');

function short(settings = {}) {
  const table = battle('DD', settings);
  for (const label of ['A1', 'H8', 'A2']) table.fire(label);
  return table;
}

describe('an audit', () => {
  it('passes any match that the rules played', () => {
    fc.assert(
      fc.property(anySetup, (setup) =>
        expect(audit(publicLog(playOut(deploy(placing(...setup)))))).toBeNull(),
      ),
      { seed: 3, numRuns: 15 },
    );
  });

  it('passes skips, timeouts, pauses, resignations and rewinds', () => {
    const table = battle('DD', { captains: 3, clockSeconds: 30 });
    table.send(1, { type: 'backToLobby' });
    table.send(1, { type: 'start' });
    deploy(table).tickAfter(30);
    const toVersion = table.match.version;
    table.disconnect(table.match.turn.seat);
    table.tickAfter(10);
    for (const type of ['pause', 'unpause', 'resign']) table.send(2, { type });
    playOut(table).send(SYSTEM, { type: 'rewind', toVersion });
    expect(audit(publicLog(playOut(table)))).toBeNull();
  });

  it('passes a rewind that was undone', () => {
    const table = battle('DD');
    const versions = ['H1', 'H1', 'H2'].map((label) => table.fire(label).at(-1).version);
    for (const toVersion of [versions[0], versions[2]])
      table.send(SYSTEM, { type: 'rewind', toVersion });
    expect(audit(publicLog(playOut(table)))).toBeNull();
  });

  it('passes a match that ended before its battle', () => {
    const table = placing({ preset: 'classic' });
    table.send(0, { type: 'resign' });
    expect(audit(publicLog(table))).toBeNull();
  });

  it.each([
    [
      'a win before the battle',
      (log) => log.splice(indexOf(log, 'BattleStarted'), 0, log.pop()),
      /wins with no battle/,
    ],
    ['a vast ship', (log) => (log[0].rules.fleet[0].length = 2e9), /length must be/],
    [
      'other rules for the battle',
      (log) => (log[indexOf(log, 'PlacementStarted')].rules = { ...log[0].rules, size: 15 }),
      /not those of the match/,
    ],
    ['a seat taken twice', (log) => log.splice(1, 0, { ...log[1] }), /seat 0 is taken twice/],
    [
      'a duel with no winner',
      (log) => log.splice(-2, 2, { ...log.at(-1), winner: null }),
      /do not allow a finish with no winner/,
    ],
    [
      'a skipped turn in a duel',
      (log) => log.splice(-2, 0, { type: 'TurnSkipped', seat: 0 }),
      /do not allow TurnSkipped/,
    ],
  ])('refuses %s', (_, tamper, message) => {
    const log = publicLog(short());
    tamper(log);
    renumber(log);
    expect(messageOf(audit(log))).toMatch(message);
  });

  it.each([
    [
      'a result',
      (log) => (shotsIn(log)[1].result = 'hit'),
      /^Move 2: .* H8 with the result miss, but .* hit\.$/,
    ],
    [
      'a square fired at twice',
      (log) => (shotsIn(log)[2].square.col = 0),
      /^Move 3: .*already fired at/,
    ],
    [
      'who fired',
      (log) => Object.assign(shotsIn(log)[1], { seat: 0, target: 1 }),
      /^Move 2: .*not your turn/,
    ],
    ['the winner', (log) => (log.at(-1).winner = 1), /^After move 3: .*a win for seat 0/],
    [
      'a fleet',
      (log) => (log.at(-1).layouts[0][0].row = 4),
      /seat 0 is not the one that was sealed/,
    ],
    ['the end', (log) => log.splice(-3), /cut short after move 2/],
    ['the middle', (log) => log.splice(-4, 1), /^After move 1: event \d+ is missing/],
  ])('names the move when %s is changed', (_, tamper, message) => {
    const log = publicLog(short());
    tamper(log);
    expect(messageOf(audit(log))).toMatch(message);
  });
});
