import { messageOf } from '@battleship/words';
import fc from 'fast-check';
import { openBranch } from '../decide/branch';
import { MatchLog, replay } from '../log/match-log';
import { countMoves } from '../log/moves';
import { battleOf } from '../log/positions';
import { WEAPONS } from '../rules/weapons';
import {
  anySetup,
  armedBattle,
  deploy,
  placing,
  player,
  playOutArmed,
  strike,
  unwrap,
} from '../../testing';
import { at } from '../../testing/expected';
import { audit } from './audit';

const anyArmedSetup = fc
  .tuple(anySetup, fc.array(fc.constantFrom(...WEAPONS), { minLength: 6, maxLength: 6 }))
  .filter(([[{ rules }]]) => rules.turn !== 'salvo')
  .map(([[{ preset, rules }, people, seed], weapons]) => {
    const fleet = rules.fleet.map((ship, index) => ({ ...ship, weapon: weapons[index] }));
    return [{ preset, rules: { ...rules, fleet } }, people, seed];
  });

/** Sonar, a strafe and a barrage by seat 0, with a plain miss between each two. */
function won() {
  const table = armedBattle('AA...... ........ B.C', ['sonar', 'strafe', 'barrage']);
  strike(table, 'sonar G7');
  table.fire('H8');
  strike(table, 'strafe G2 across');
  table.fire('H7');
  strike(table, 'barrage B2');
  return table;
}

it('passes any armed match that the rules played, in which an onlooker counted the same uses', () => {
  const used = new Set();
  const property = fc.property(anyArmedSetup, (setup) => {
    const { log, match } = playOutArmed(deploy(placing(...setup)));
    const seen = JSON.parse(JSON.stringify(log.visibleTo('onlooker')));
    expect(audit(seen)).toBeNull();
    const beforeReveal = replay(seen.slice(0, -1));
    for (const { seat } of match.captains)
      expect(beforeReveal.weaponsOf(seat)).toEqual(match.weaponsOf(seat));
    expect(battleOf(seen, 'all').moves).toHaveLength(countMoves(seen));
    for (const event of seen) if (event.type === 'WeaponUsed') used.add(event.weapon);
  });
  fc.assert(property, { seed: 4, numRuns: 12 });
  expect(used).toEqual(new Set(WEAPONS));
});

describe('an audit finds', () => {
  const use = (log, weapon) => log.find((event) => event.weapon === weapon);
  const after = (log, weapon) => log.indexOf(use(log, weapon)) + 1;

  it.each([
    [
      'a forged contact',
      (log) => (use(log, 'sonar').contact = true),
      /^Move 1: .* G7, with no contact, but the log has .* G7, with a contact\.$/,
    ],
    ['a finding that is left out', (log) => delete use(log, 'sonar').contact, /^Move 1: /],
    ['a finding from a strike', (log) => (use(log, 'strafe').contact = false), /^Move 3: /],
    [
      'a strike of other squares',
      (log) => (log[after(log, 'strafe') + 1].square = at('F6')),
      /^Move 3: .* G2 .* but the log has .* F6 /,
    ],
    [
      'a strike that is cut short',
      (log) => log.splice(after(log, 'strafe') + 2, 1),
      /^After move 3: /,
    ],
    [
      'a strike with no weapon',
      (log) => log.splice(after(log, 'strafe') - 1, 1),
      /^Move 4: .* a turn of 1 for seat 1, but/,
    ],
    [
      'one use too many',
      (log) => {
        const first = after(log, 'strafe') - 1;
        const shots = [...'FGH'].flatMap((row) =>
          [1, 2, 3].map((col) => ({ ...log[first + 1], square: at(row + col) })),
        );
        log.splice(first, 4, { ...log[first], weapon: 'barrage', direction: undefined }, ...shots);
      },
      /^Move 5: the rules refuse this use of a weapon\. You have no barrage left\.$/,
    ],
  ])('%s', (_, forge, finding) => {
    const log = JSON.parse(JSON.stringify(won().log.visibleTo('onlooker')));
    expect(audit(log)).toBeNull();
    forge(log);
    log.forEach((event, index) => (event.version = index + 1));
    expect(messageOf(audit(log))).toMatch(finding);
  });
});

it('counts a use as one move, which a branch takes over whole', () => {
  const table = won();
  const { moves } = battleOf(table.log.events, 'all');
  expect(moves.map(({ shots }) => shots.length)).toEqual([0, 1, 3, 1, 9]);

  const request = { move: 3, seat: 0, level: 'captain' } as const;
  table.log = MatchLog.of(unwrap(openBranch(table.log, 'old', request, table.context(player(0)))));
  expect(table.match.turn.seat).toBe(1);
  expect(table.match.weaponsOf(0).map(({ weapon, left }) => `${weapon} ${left}`)).toEqual([
    'barrage 1',
    'strafe 1',
    'sonar 2',
  ]);
  expect(table.match.captain(1).sector).toEqual(moves[2].after.captain(1).sector);
  expect(audit(playOutArmed(table).log.visibleTo('onlooker'))).toBeNull();
});
