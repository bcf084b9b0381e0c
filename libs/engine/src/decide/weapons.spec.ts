import { messageOf } from '@battleship/words';
import { checkRules } from '../rules/check-rules';
import { isCustom, keepsPreset, PRESETS } from '../rules/presets';
import { armed, unarmed, WEAPONS } from '../rules/weapons';
import { aimWith, armedBattle, marksOf, strike, SYSTEM, Table } from '../../testing';
import { at, hit, miss, refused, sunk, turnOf, typesOf, wonBy } from '../../testing/expected';
import { rulesFor } from './open-match';

const FLEET = `
  ........
  .AA...B.
  ......B.
  ......B.`;

const marks = (table, rows = 4, cols = 8) => marksOf(table.match.captain(1).sector, rows, cols);
const refusalOf = (table, order) => table.attempt(0, aimWith(table, order));

describe('the rules', () => {
  it('of advanced are classic’s, with a weapon on each ship', () => {
    const { rules } = PRESETS.advanced;
    expect({ ...rules, fleet: unarmed(rules.fleet) }).toStrictEqual(PRESETS.classic.rules);
    expect(rules.fleet.map(({ length, weapon }) => `${length} ${weapon}`)).toEqual([
      '5 airstrike',
      '4 barrage',
      '3 torpedo',
      '3 strafe',
      '2 sonar',
    ]);
    const { match } = new Table({ preset: 'advanced' });
    expect(match.weaponsOf(0).map(({ left }) => left)).toEqual([2, 1, 2, 2, 3]);
  });

  it('refuse weapons with salvos', () => {
    const refusal = checkRules({ ...PRESETS.advanced.rules, turn: 'salvo' });
    expect(refusal).toMatchObject(refused('invalid-rules'));
    expect(messageOf(refusal)).toMatch(/^Weapons cannot be combined with salvos/);
  });

  it('lose their preset’s name, and its rating, with other weapons than its own', () => {
    const { classic, advanced, party } = PRESETS;
    expect(isCustom('classic', advanced.rules)).toBe(true);
    expect(keepsPreset('advanced', classic.rules)).toBe(false);
    expect(isCustom('party', { ...party.rules, fleet: armed(party.rules.fleet) })).toBe(false);
    const rules = { fleet: advanced.rules.fleet, clockSeconds: 45 };
    expect(rulesFor({ preset: 'classic', rules, rated: true })).toMatchObject(
      refused('cannot-be-rated'),
    );
    expect(rulesFor({ preset: 'advanced', rules, rated: true }).ok).toBe(true);
  });
});

describe('a strike', () => {
  it.each([
    ['airstrike C3', ['........', '.X.o....', '..o.....', '.o.o....']],
    ['airstrike A1', ['o.......', '.X......', '........', '........']],
    ['barrage B2', ['ooo.....', 'oXX.....', 'ooo.....', '........']],
    ['barrage A8', ['......oo', '......Xo', '........', '........']],
    ['strafe B3 across', ['........', '.XXo....', '........', '........']],
    ['strafe A7 down', ['......o.', '......X.', '........', '........']],
    ['torpedo C1 across', ['........', '........', 'ooooooX.', '........']],
    ['torpedo B8 across', ['........', '......Xo', '........', '........']],
    ['torpedo A2 down', ['.o......', '.X......', '........', '........']],
    ['torpedo H7 down', ['........', '........', '........', '......X.']],
    ['torpedo A1 across', ['oooooooo', '........', '........', '........']],
  ])('%s lands as drawn, and takes the turn', (order, picture) => {
    const table = armedBattle(FLEET, [order.split(' ')[0]]);
    expect(strike(table, order).at(-1)).toMatchObject(turnOf(1));
    expect(marks(table)).toEqual(picture);
    expect(table.match.salvo).toBeNull();
  });

  it('is logged as its weapon, and then an ordinary shot for each open square', () => {
    const table = armedBattle(FLEET, ['strafe']);
    for (const label of ['B3', 'H8']) table.fire(label);
    const [use, ...rest] = strike(table, 'strafe B3 across');
    const stamp = { version: use.version, at: table.now };
    const aim = { weapon: 'strafe', square: at('B3'), direction: 'across' };
    expect(use).toStrictEqual({ ...stamp, type: 'WeaponUsed', seat: 0, target: 1, ...aim });
    expect(rest).toMatchObject([sunk('B2'), miss('B4'), turnOf(1)]);
    expect(table.match.captain(0)).toMatchObject({ shots: 3, hits: 2 });
  });

  it('logs no direction that its weapon ignores', () => {
    const [use] = strike(armedBattle(FLEET, ['barrage']), 'barrage F2 down');
    expect(Object.keys(use)).not.toContain('direction');
  });

  it('by torpedo passes what is known, wrecks too, and stops at its first new hit', () => {
    const table = armedBattle(FLEET, [null, 'torpedo']);
    for (const label of ['B2', 'H8', 'B3', 'H7', 'B5', 'H6']) table.fire(label);
    expect(strike(table, 'torpedo B1 across').slice(1)).toMatchObject([
      ...['B1', 'B4', 'B6'].map(miss),
      hit('B7'),
      turnOf(1),
    ]);
  });

  it('lands whole after the last ship has sunk, and only then ends the match', () => {
    const table = armedBattle('AA', ['barrage']);
    for (const label of ['H8', 'H8']) table.fire(label);
    expect(strike(table, 'barrage A1').slice(1)).toMatchObject([
      hit('A1'),
      sunk('A2'),
      miss('B1'),
      miss('B2'),
      wonBy(0),
    ]);
  });

  it.each([
    ['strafe B3 across', ['~~~~.', '~XXo.', '~~~~.']],
    ['torpedo B1 across', ['~~~~.', 'oXX~.', '~~~~.']],
  ])('%s frees the water round its wreck once it has landed', (order, picture) => {
    const table = armedBattle(FLEET, [order.split(' ')[0]], { contact: 'forbidden' });
    for (const label of ['B3', 'H8']) table.fire(label);
    strike(table, order);
    expect(marks(table, 3, 5)).toEqual(picture);
  });

  it('earns another turn under hit-again if any of it hits, which sonar never does', () => {
    const table = armedBattle(FLEET, ['airstrike', 'sonar'], { turn: 'hit-again' });
    expect(strike(table, 'airstrike C3').slice(-2)).toMatchObject([miss('D4'), turnOf(0)]);
    expect(strike(table, 'sonar C7')).toMatchObject([{ contact: true }, turnOf(1)]);
    expect(strike(table, 'airstrike G2').at(-1)).toMatchObject(turnOf(0));
  });
});

describe('sonar', () => {
  it('tells everybody of ship squares not yet hit, and does no damage', () => {
    const table = armedBattle(FLEET, ['sonar']);
    const seen = () => table.log.visibleTo('onlooker').at(-2);
    expect(typesOf(strike(table, 'sonar A1'))).toEqual(['WeaponUsed', 'TurnStarted']);
    expect(seen()).toMatchObject({ weapon: 'sonar', contact: true });
    expect(marks(table, 2, 3)).toEqual(['...', '...']);
    const sector = () => table.match.captain(1).sector;
    expect(sector().isUnexplained(sector().soundings[0])).toBe(true);

    for (const label of ['H8', 'B2', 'H7']) table.fire(label);
    expect(sector().isUnexplained(sector().soundings[0])).toBe(false);
    strike(table, 'sonar A1');
    expect(seen()).toMatchObject({ contact: false });
    expect(
      sector()
        .openSquares()
        .filter((square) => sector().isClear(square)),
    ).toEqual(['A1', 'A2', 'B1'].map(at));
  });

  it('leaves squares open to a captain, but the clock avoids those found clear', () => {
    for (let skipped = 0; skipped < 8; skipped++) {
      const table = armedBattle('A', ['sonar'], { size: 5, clockSeconds: 30 });
      for (const [index, label] of ['D2', 'B4', 'D4'].entries()) {
        strike(table, `sonar ${label}`);
        table.fire(`E${index + 1}`);
      }
      for (let draw = 0; draw < skipped; draw++) table.random();
      const [shot] = table.tickAfter(31).value;
      expect(['A1', 'A2', 'B1', 'B2'].map(at)).toContainEqual(shot.square);
    }
    const table = armedBattle('A', ['sonar']);
    strike(table, 'sonar E5');
    table.fire('H8');
    expect(table.fire('E5')[0]).toMatchObject(miss('E5'));
  });

  it('is a move of the captain’s own', () => {
    const table = armedBattle(FLEET, ['sonar'], { clockSeconds: 30 });
    table.tickAfter(31);
    strike(table, 'sonar F2');
    expect(table.match.wouldBeAborted).toBe(true);
    strike(table, 'sonar F2');
    expect(table.match.captain(0).timeouts).toBe(0);
    expect(table.send(1, { type: 'resign' }).at(-1)).toMatchObject(wonBy(0));

    const party = armedBattle(FLEET, ['sonar'], { captains: 3 });
    strike(party, 'sonar J2', 1);
    expect(party.match.turn.seat).toBe(1);
    expect(party.attempt(1, { type: 'backToLobby' })).toMatchObject(refused('battle-begun'));
  });
});

describe('uses', () => {
  it('run out, and go down with their ship', () => {
    const table = armedBattle(FLEET, ['torpedo', 'barrage']);
    strike(table, 'barrage G2');
    strike(table, 'barrage B2');
    expect(table.match.weaponsOf(0)).toEqual([
      { weapon: 'barrage', left: 0, isLost: false },
      { weapon: 'torpedo', left: 0, isLost: true },
    ]);
    expect(refusalOf(table, 'barrage G6')).toMatchObject(refused('weapon-spent'));
    expect(refusalOf(table, 'torpedo A1 down')).toMatchObject(refused('weapon-lost'));
    expect(refusalOf(table, 'sonar A1')).toMatchObject(refused('no-such-weapon'));
  });

  it('are each carrier’s own, and the first afloat pays', () => {
    const table = armedBattle(FLEET, ['strafe', 'strafe'], { sinking: 'name' });
    const left = () => table.match.weaponsOf(0)[0].left;
    strike(table, 'strafe G2 down');
    expect(left()).toBe(3);
    strike(table, 'strafe B2 across');
    expect(table.match.weaponsOf(0)).toEqual([{ weapon: 'strafe', left: 2, isLost: false }]);
    strike(table, 'strafe G4 down');
    expect(left()).toBe(1);
  });

  it('come back with a rewind, which takes findings away and cannot enter a strike', () => {
    const table = armedBattle(FLEET, ['sonar', 'barrage']);
    const toVersion = table.log.version;
    const [sounding] = strike(table, 'sonar F2');
    const [use, shot] = strike(table, 'barrage F2');
    for (const { version } of [sounding, use, shot]) {
      expect(table.attempt(SYSTEM, { type: 'rewind', toVersion: version })).toMatchObject(
        refused('invalid-rewind'),
      );
    }
    table.send(SYSTEM, { type: 'rewind', toVersion });
    for (const seat of [0, 1])
      expect(table.match.weaponsOf(seat).map(({ left }) => left)).toEqual([1, 3]);
    expect(table.match.captain(1).sector).toMatchObject({ soundings: [], uses: [] });
  });
});

describe('a use is refused at no cost', () => {
  const ARMED = 'A.B.C.D. ........ E';

  it.each([
    ['strafe C3', 'Say which way the strafe runs: across or down.'],
    ['torpedo A1', 'Say which way the torpedo runs: across or down.'],
    ['torpedo A3 across', 'A torpedo runs in from an end of its row. Aim at A1 or A8.'],
    ['torpedo C1 down', 'A torpedo runs in from an end of its column. Aim at A1 or H1.'],
    ['airstrike G2', 'Every square in reach of G2 is known already. Aim elsewhere.'],
    ['sonar H1', 'Every square in reach of H1 is known already. Aim elsewhere.'],
  ])('for %s', (order, sentence) => {
    const table = armedBattle(ARMED, WEAPONS);
    strike(table, 'barrage G2');
    table.fire('H8');
    const { match } = table;
    expect(messageOf(refusalOf(table, order))).toBe(sentence);
    expect(table.match).toBe(match);
  });

  it.each([
    [{ squares: [] }, 'wrong-shot-count'],
    [{ squares: [at('A1'), at('A2')] }, 'wrong-shot-count'],
    [{ squares: [{ row: -1, col: 0 }] }, 'outside-sector'],
    [{ squares: [{ row: 0.5, col: 0 }] }, 'outside-sector'],
    [{ target: 0 }, 'invalid-target'],
    [{ target: 4 }, 'invalid-target'],
    [{ turn: 1 }, 'stale-turn'],
  ])('with %j', (change, code) => {
    const table = armedBattle(ARMED, WEAPONS);
    expect(table.attempt(0, { ...aimWith(table, 'barrage B2'), ...change })).toMatchObject(
      refused(code),
    );
  });

  it('out of turn', () => {
    const table = armedBattle(ARMED, WEAPONS);
    expect(table.attempt(1, aimWith(table, 'sonar B2', 0))).toMatchObject(refused('not-your-turn'));
  });
});
