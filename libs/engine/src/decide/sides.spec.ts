import { audit } from '../audit/audit';
import { MatchLog } from '../log/match-log';
import { isValidSuggestion, maySuggest } from '../match/suggestions';
import { isCustom } from '../rules/presets';
import {
  battleInSides,
  deploy,
  gathered,
  placing,
  player,
  playOut,
  SYSTEM,
  Table,
  unwrap,
} from '../../testing';
import { refused } from '../../testing/expected';
import { openRematch } from './rematch';

const SCREEN = player('screen');
const SHORT = { size: 5, fleet: [{ name: 'Destroyer', length: 2 }] };
const sidesOf = ({ match }) => (match.hasSides ? match.captains.map(({ side }) => side) : null);
const weaponsIn = ({ match }) => match.rules.fleet.map(({ weapon }) => weapon ?? '-').join(' ');

function lobby(people, request = {}) {
  const table = new Table({ preset: 'party', ...request });
  for (let name = 0; name < people; name++) table.send(player(name), { type: 'join' });
  return table;
}

function fight(table) {
  table.send(SCREEN, { type: 'start' });
  return playOut(deploy(table));
}

function nextRound(table) {
  table.log = MatchLog.of(unwrap(openRematch(table.match, 'before', table.context(SYSTEM))));
  return table;
}

describe('choosing sides', () => {
  it('begins with one captain on a side, and the rest on another', () => {
    const table = lobby(3);
    expect(sidesOf(table)).toBeNull();
    table.send(2, { type: 'setSide', seat: 1, side: 0 });
    expect(sidesOf(table)).toEqual([1, 0, 1]);
    table.send(SCREEN, { type: 'setSide', seat: 2, side: 2 });
    expect(sidesOf(table)).toEqual([1, 0, 2]);
  });

  it('deals people and AIs evenly, or ends the sides', () => {
    const table = lobby(2, { ai: ['recruit'] });
    table.send(SCREEN, { type: 'addAi', level: 'recruit' });
    table.send(SCREEN, { type: 'dealSides', sides: 2 });
    expect(sidesOf(table)).toEqual([0, 0, 1, 1]);
    table.send(SCREEN, { type: 'dealSides', sides: 3 });
    expect(sidesOf(table)).toEqual([2, 0, 1, 0]);
    table.send(SCREEN, { type: 'dealSides', sides: null });
    expect([sidesOf(table), table.match.rivalsOf(1).length]).toEqual([null, 3]);
  });

  it.each([
    { type: 'setSide', seat: 0, side: 1 },
    { type: 'dealSides', sides: 2 },
    { type: 'setWeapons', on: true },
  ])('takes $type once, from the room alone, and only in a party’s lobby', (command) => {
    const table = lobby(2);
    expect(table.attempt(player('stranger'), command)).toMatchObject(refused('not-a-captain'));
    expect([table.send(0, command).length, table.send(1, command).length]).toEqual([1, 0]);
    table.send(0, { type: 'start' });
    expect(table.attempt(0, command)).toMatchObject(refused('wrong-phase'));
    const duel = new Table({ preset: 'classic' });
    expect(duel.attempt(0, command)).toMatchObject(refused('not-a-party'));
  });

  it('refuses a fourth side, an empty seat, a seat that has changed hands, and three sides of two', () => {
    const table = lobby(2);
    const codeOf = (command) => table.attempt(0, command).code;
    const seen = table.match.version;
    table.send(1, { type: 'resign' });
    expect(codeOf({ type: 'setSide', seat: 1, side: 0 })).toBe('seat-changed');
    table.send(player('fay'), { type: 'join' });
    expect(codeOf({ type: 'setSide', seat: 1, side: 0, seen })).toBe('seat-changed');
    expect(codeOf({ type: 'setSide', seat: 1, side: 3 })).toBe('no-such-side');
    expect(codeOf({ type: 'dealSides', sides: 3 })).toBe('too-few-captains');
    expect(sidesOf(table)).toBeNull();
  });

  it('puts a newcomer or an AI on the smallest side, or on a second', () => {
    const table = gathered([2, 2]);
    table.send(0, { type: 'addAi', level: 'recruit' });
    for (const name of ['a', 'b', 'c']) table.send(player(name), { type: 'join' });
    expect(sidesOf(table)).toEqual([2, 2, 0, 0, 0, 2]);
  });

  it('does not start with everybody on one side, but finds one person a rival', () => {
    expect(gathered([1, 1]).attempt(0, { type: 'start' })).toMatchObject(refused('one-side'));
    const alone = gathered([1]);
    alone.send(0, { type: 'start' });
    expect([sidesOf(alone), alone.match.captain(1).ai]).toEqual([[1, 0], 'officer']);
  });

  it('goes back to the lobby if the only rival leaves while fleets are placed', () => {
    const table = gathered([0, 0, 1, 1]);
    table.send(0, { type: 'start' });
    table.send(3, { type: 'resign' });
    expect(table.match.phase).toBe('placement');
    table.send(2, { type: 'resign' });
    expect([table.match.phase, sidesOf(table)]).toEqual(['lobby', [0, 0]]);
  });
});

describe('the switch for weapons', () => {
  it('arms the smaller fleet of a crowd too, and leaves the rules a party’s', () => {
    const table = lobby(3);
    table.send(0, { type: 'setWeapons', on: true });
    table.send(0, { type: 'setClock', seconds: 60 });
    expect(weaponsIn(table)).toBe('airstrike barrage torpedo strafe sonar');
    table.send(0, { type: 'start' });
    expect(weaponsIn(table)).toBe('barrage torpedo strafe sonar');
    expect(isCustom('party', table.match.rules)).toBe(false);
    table.send(0, { type: 'backToLobby' });
    table.send(0, { type: 'setWeapons', on: false });
    table.send(0, { type: 'start' });
    expect(weaponsIn(table)).toBe('- - - -');
  });

  it('is refused under salvo', () => {
    const table = lobby(2, { rules: { turn: 'salvo' } });
    expect(table.attempt(0, { type: 'setWeapons', on: true })).toMatchObject(
      refused('invalid-rules'),
    );
  });
});

describe('the next round', () => {
  it('keeps the weapons and the sides, a stand-in’s too, and seats who waited on the smallest', () => {
    const table = gathered([0, 1, 0], { rules: SHORT });
    table.send(0, { type: 'setWeapons', on: true });
    table.send(0, { type: 'start' });
    table.send(SCREEN, { type: 'removeCaptain', seat: 2 });
    table.send(player('late'), { type: 'wait' });
    nextRound(playOut(deploy(table)));
    expect([sidesOf(table), weaponsIn(table)]).toEqual([[0, 1, 0, 1], 'sonar']);
    expect(audit(fight(table).log.visibleTo('onlooker'))).toBeNull();
  });

  it.each([
    ['two sides', [0, 0, 0, 2], [0, 2]],
    ['three sides', [0, 1, 1, 2], [0, 1, 2]],
  ])('is begun by each of %s in turn, one that is all AIs too', (_, sides, cycle) => {
    const table = lobby(3, { rules: SHORT });
    table.send(0, { type: 'addAi', level: 'recruit' });
    for (const [seat, side] of sides.entries()) table.send(0, { type: 'setSide', seat, side });
    const firsts = [0, 1, 2, 3, 4, 5].map(() => {
      const { seat } = fight(table).log.events.find(({ type }) => type === 'TurnStarted');
      nextRound(table);
      return sides[seat];
    });
    const from = cycle.indexOf(firsts[0]);
    expect(firsts).toEqual(firsts.map((_, round) => cycle[(from + round) % cycle.length]));
  });
});

describe('the audit', () => {
  const { events } = fight(gathered([0, 0, 1], { rules: SHORT })).log;
  const last = events.findLast(({ type }) => type === 'SidesChanged');
  const withSides = (sides) => audit(events.with(last.version - 1, { ...last, sides }));

  it('passes the sides that were played, and no others', () => {
    expect(withSides([0, 0, 1])).toBeNull();
    for (const sides of [null, [0, 1, 1], [0, 1, 0], [0, 0, 0], [0, 0]])
      expect(withSides(sides)).toMatchObject(refused('inconsistent-match'));
  });

  it.each([
    { type: 'SidesChanged', sides: [0, 1] },
    { type: 'WeaponsChanged', on: false },
  ])('fails a duel with a $type', (fact) => {
    const duel = playOut(deploy(placing({ preset: 'skirmish' }))).log.events;
    const forged = duel.toSpliced(3, 0, { ...fact, at: 0 });
    const fault = audit(forged.map((event, index) => ({ ...event, version: index + 1 })));
    expect(fault).toMatchObject({ params: { event: 4 } });
  });
});

describe('a suggestion', () => {
  const suggests = ({ match }) => match.captains.map(({ seat }) => maySuggest(match, seat));

  it('is for people in battle with a person for an ally, sunk or not, until they resign or are removed', () => {
    expect(suggests(gathered([0, 0, 1]))).toEqual([false, false, false]);
    const table = battleInSides('G', [0, 0, 1, 1, 1, 2]);
    table.send(0, {
      type: 'fire',
      turn: table.match.turn.version,
      target: 2,
      squares: [{ row: 0, col: 0 }],
    });
    expect(suggests(table)).toEqual([true, true, true, true, true, false]);
    table.send(3, { type: 'resign' });
    table.send(SCREEN, { type: 'removeCaptain', seat: 1 });
    expect(suggests(table)).toEqual([false, false, true, false, true, false]);
  });

  it('names an open square of a rival afloat', () => {
    const table = battleInSides('G', [0, 0, 1, 1]);
    table.send(3, { type: 'resign' });
    table.send(0, {
      type: 'fire',
      turn: table.match.turn.version,
      target: 2,
      squares: [{ row: 1, col: 1 }],
    });
    const isValid = (target, row) =>
      isValidSuggestion(table.match, { seat: 1, target, square: { row, col: 1 } });
    expect(isValid(2, 0)).toBe(true);
    for (const [target, row] of [
      [2, 1],
      [2, 8],
      [0, 0],
      [3, 0],
      [5, 0],
    ])
      expect(isValid(target, row)).toBe(false);
  });
});
