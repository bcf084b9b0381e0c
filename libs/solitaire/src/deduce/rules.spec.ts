import { drawn } from '../../testing/drawn-marks';
import { nextHint } from '../hints/next-hint';
import { hintInWords } from '../voice/hint-voice';
import type { Level } from './level';

/** Every drawing is of a puzzle with the fleet 3, 2, 2, 1, 1, 1. Rows are A to F, and columns 1 to 6. */
function hintFor(drawing: string): [Level | undefined, string] {
  const { puzzle, marks } = drawn(drawing);
  const hint = nextHint(puzzle, marks);
  return [hint.kind === 'deduction' ? hint.level : undefined, hintInWords(hint)];
}

describe('easy deductions', () => {
  test('a ship goes on from its given end', () => {
    const hint = hintFor(`
      . . . . . O 3
      . . . . . . 1
      . . . . . . 1
      . ^ . . . O 2
      . . . . . . 1
      . . . . . . 2
      0 3 0 3 1 3`);
    expect(hint).toEqual([
      'easy',
      'D2 is the top end of a ship, so the ship goes on below it, at E2.',
    ]);
  });

  test('a given end has water on its other sides', () => {
    const hint = hintFor(`
      . . . . . O 3
      . . . . . . 1
      . . . . . . 1
      . ^ . . . O 2
      . # . . . . 1
      . . . . . . 2
      0 3 0 3 1 3`);
    expect(hint).toEqual([
      'easy',
      'The ship at D2 goes only downwards, and ships never touch, so C1, C2, C3, D1, D3, E1 and E3 must be water.',
    ]);
  });

  test('a line with a total of 0 is water', () => {
    const hint = hintFor(`
      . . . . ~ O 3
      . . . . ~ ~ 1
      ~ ~ ~ . ~ ~ 1
      ~ ^ ~ . ~ O 2
      ~ # ~ . ~ ~ 1
      . . . . . . 2
      0 3 0 3 1 3`);
    expect(hint).toEqual(['easy', 'Column 1 has a total of 0, so it is all water.']);
  });

  test('the rest of a met line is water', () => {
    const hint = hintFor(`
      ~ . ~ . ~ O 3
      ~ . ~ . ~ ~ 1
      ~ ~ ~ . ~ ~ 1
      ~ ^ ~ . ~ O 2
      ~ # ~ . ~ ~ 1
      ~ . ~ . . . 2
      0 3 0 3 1 3`);
    expect(hint).toEqual(['easy', 'Row D already has its 2 ship squares, so D4 must be water.']);
  });

  test('a line takes the squares that it cannot do without', () => {
    const hint = hintFor(`
      ~ . ~ . ~ O 3
      ~ . ~ . ~ ~ 1
      ~ ~ ~ . ~ ~ 1
      ~ ^ ~ ~ ~ O 2
      ~ # ~ ~ ~ ~ 1
      ~ . ~ . . . 2
      0 3 0 3 1 3`);
    expect(hint).toEqual([
      'easy',
      'Row A needs 2 more ship squares, and only 2 squares are left, so A2 and A4 must be ship.',
    ]);
  });

  test('a ship has water at its corners', () => {
    const hint = hintFor(`
      . ~ . . ~ ~ 1
      . ~ . . # > 4
      ~ ~ ~ ~ ~ ~ 0
      . ~ . . . ~ 1
      . ~ . . . ~ 3
      . ~ . . . ~ 1
      4 0 2 1 2 1`);
    expect(hint).toEqual([
      'easy',
      'Ships are straight and never touch, even at a corner. So A4, diagonally next to B5, must be water.',
    ]);
  });

  test('a middle beside water runs the other way', () => {
    const hint = hintFor(`
      . . ~ . . . 2
      . . ~ . . . 1
      . . + . . . 3
      ~ ~ ~ ~ ~ ~ 0
      . # > ~ . . 4
      ~ ~ ~ ~ ~ ~ 0
      1 2 2 2 1 2`);
    expect(hint).toEqual([
      'easy',
      'C3 is the middle of a ship, which cannot run up and down because of the water at B3. It runs across, so C2 and C4 must be ship.',
    ]);
  });

  test('a middle at the edge runs along it', () => {
    const hint = hintFor(`
      . . . + . ~ 4
      ~ ~ ~ ~ ~ ~ 0
      . . . ~ . ~ 3
      ~ ~ ~ ~ ~ ~ 0
      . . . ~ ~ ^ 2
      ~ ~ ~ ~ ~ # 1
      1 2 2 1 2 2`);
    expect(hint).toEqual([
      'easy',
      'A4 is the middle of a ship at the edge of the grid. The ship can only run along the edge, so A3 and A5 must be ship.',
    ]);
  });

  test('the longest ship that is left ends', () => {
    const hint = hintFor(`
      . ~ ~ ~ . . 1
      # ~ ~ ~ ~ ~ 1
      # ~ # ~ . . 3
      v ~ v ~ . . 3
      ~ ~ ~ ~ ~ ~ 0
      . ~ ~ O ~ . 2
      4 0 2 1 1 2`);
    expect(hint).toEqual([
      'easy',
      'No ship longer than 3 is left to find, and B1 to D1 is already that long. So A1 must be water.',
    ]);
  });
});

describe('medium deductions', () => {
  test('a middle does not run along a line that has no room for it', () => {
    const hint = hintFor(`
      . ~ ~ . ~ . 1
      . ~ . + . . 3
      . ~ ~ . ~ . 1
      . ~ . . . . 1
      . ~ . . . . 3
      . ~ . . . . 1
      3 0 2 2 1 2`);
    expect(hint).toEqual([
      'medium',
      'B4 is the middle of a ship. Running up and down, it would bring column 4 to at least 3 ship squares, and the total is 2. So it runs across, and B3 and B5 must be ship.',
    ]);
  });

  test('two runs do not join into a ship that is too long', () => {
    const hint = hintFor(`
      ^ ~ . ~ ~ . 2
      # ~ ~ ~ ~ ~ 1
      . ~ . ~ # . 3
      # ~ # ~ ~ ~ 2
      ~ ~ v ~ ~ ~ 1
      . ~ ~ ~ ~ . 1
      4 0 3 0 1 2`);
    expect(hint).toEqual([
      'medium',
      'A ship square at C1 would join its neighbours into a ship of 4, and the longest left to find has 3. So C1 must be water.',
    ]);
  });

  test('a run grows if no ship of its length is left', () => {
    const hint = hintFor(`
      ~ ~ ~ ~ ~ ~ 0
      # ~ # > ~ ~ 3
      ~ ~ ~ ~ ~ # 1
      # # . . ~ ~ 3
      ~ ~ ~ ~ ~ ~ 0
      O ~ . . # ~ 3
      3 1 2 2 1 1`);
    expect(hint).toEqual([
      'medium',
      'No ship of 1 is left to find, so F5 is part of a longer one. It can go on only at F4, which must be ship.',
    ]);
  });

  test('a ship with one place lies there', () => {
    const hint = hintFor(`
      . ~ ~ ~ . . 1
      . ~ ~ ~ . . 1
      # ~ # ~ . . 3
      v ~ v ~ . . 3
      ~ ~ ~ ~ ~ ~ 0
      . ~ ~ O ~ . 2
      4 0 2 1 1 2`);
    expect(hint).toEqual([
      'medium',
      'One ship of 3 is left to find, and the totals and marks leave it only one place: B1 to D1. So B1 must be ship.',
    ]);
  });

  test('a ship with one place has water round it', () => {
    const hint = hintFor(`
      ~ ~ ~ ~ ~ O 1
      # ~ ~ # ~ ~ 2
      . ~ ~ # ~ . 2
      # ~ ~ ~ ~ ~ 1
      . ~ ~ # # . 3
      # ~ ~ ~ ~ ~ 1
      4 0 0 3 1 2`);
    expect(hint).toEqual([
      'medium',
      'One ship of 2 is left to find, and the totals and marks leave it only one place: E4 to E5. Ships never touch, so E6 must be water.',
    ]);
  });

  test('a square that all of a ship’s places cover is ship', () => {
    const hint = hintFor(`
      ~ ~ ~ ~ ~ ~ 0
      ~ . . . . . 4
      ~ . . . . . 1
      ~ ~ . . . . 1
      # ~ ~ ~ ~ ~ 1
      v ~ . . . . 3
      2 1 2 2 1 2`);
    expect(hint).toEqual([
      'medium',
      'One ship of 3 is left to find, and the totals and marks leave it only 3 places: B2 to B4, B3 to B5 or B4 to B6. All of them cover B4, which must be ship.',
    ]);
  });

  test('a square that all of a ship’s places touch is water', () => {
    const hint = hintFor(`
      # ~ ~ . . . 2
      # ~ ~ . . . 3
      ~ ~ ~ ~ ~ ~ 0
      # # # ~ ~ ~ 3
      ~ ~ ~ ~ ~ ~ 0
      ~ O ~ . . . 2
      3 2 1 2 1 1`);
    expect(hint).toEqual([
      'medium',
      'One ship of 2 is left to find, and the totals and marks leave it only 3 places: A4 to B4, B4 to B5 or B5 to B6. All of them touch A5, which must be water.',
    ]);
  });

  test('a ship does not take the squares that the next line needs', () => {
    const hint = hintFor(`
      . ~ . ~ ~ ~ 1
      . ~ . . # > 4
      ~ ~ ~ ~ ~ ~ 0
      . ~ . . . ~ 1
      . ~ . . . ~ 3
      . ~ . . . ~ 1
      4 0 2 1 2 1`);
    expect(hint).toEqual([
      'medium',
      'A ship at D4 would make E3 and E5 water, and leave row E only 2 squares for the 3 ship squares that it still needs. So D4 must be water.',
    ]);
  });

  test('a square that no ship can cover is water', () => {
    const hint = hintFor(`
      ~ O ~ # ~ # 3
      ~ ~ ~ ~ ~ ~ 0
      . . ~ . ~ . 2
      . . ~ . ~ . 1
      ~ ~ ~ ~ ~ # 1
      . # # . ~ . 3
      1 3 1 2 0 3`);
    expect(hint).toEqual([
      'medium',
      'Only ships of 3 and 2 are left to find, and none can cover C4 without running out of room, touching another ship or going over a total. So C4 must be water.',
    ]);
  });
});

describe('hard deductions', () => {
  test('a supposition leaves a line short', () => {
    const hint = hintFor(`
      . ~ . ~ ~ ~ 1
      # ~ . . # > 4
      ~ ~ ~ ~ ~ ~ 0
      . ~ . ~ . ~ 1
      . ~ . . . ~ 3
      . ~ . ~ . ~ 1
      4 0 2 1 2 1`);
    expect(hint).toEqual([
      'hard',
      'Suppose that D5 were ship. E4, diagonally next to D5, would be water. Column 5 would have its total of 2, so E5 would be water. But then row E could have only 2 ship squares, and its total is 3. So D5 must be water.',
    ]);
  });

  test('a supposition makes a ship that the fleet lacks', () => {
    const hint = hintFor(`
      . ~ . ~ ~ ~ 1
      . ~ . . # > 4
      ~ ~ ~ ~ ~ ~ 0
      . ~ . ~ . ~ 1
      . ~ . . . ~ 3
      . ~ . ~ . ~ 1
      4 0 2 1 2 1`);
    expect(hint).toEqual([
      'hard',
      'Suppose that B1 were water. Row B would need every square that it has left, so B3 and B4 would be ship. But then the grid would hold a ship of 4, at B3 to B6, and the fleet has none. So B1 must be ship.',
    ]);
  });

  test('a supposition makes a run too long', () => {
    const hint = hintFor(`
      ~ ~ . . . . 2
      ~ ~ ~ ~ ~ ~ 0
      < # . . . . 3
      ~ ~ ~ . . . 1
      ~ ~ ~ ~ ~ ~ 0
      ~ # . # . # 4
      1 2 1 2 2 2`);
    expect(hint).toEqual([
      'hard',
      'Suppose that C3 were ship. Column 3 would have its total of 1, so F3 would be water. Row F would need every square that it has left, so F5 would be ship. But then C1 to C3 would need a ship of 3 or more, and the fleet has none besides F4 to F6. So C3 must be water.',
    ]);
  });

  test('a supposition leaves ships without a place', () => {
    const hint = hintFor(`
      # ~ ~ ~ ~ ~ 1
      # ~ . . # > 4
      ~ ~ ~ ~ ~ ~ 0
      . ~ . ~ ~ ~ 1
      . ~ # . # ~ 3
      . ~ . ~ ~ ~ 1
      4 0 2 1 2 1`);
    expect(hint).toEqual([
      'hard',
      'Suppose that D3 were ship. E4, diagonally next to D3, would be water. Row E would need every square that it has left, so E1 would be ship. But then the fleet’s 3 ships of 1 would have only 2 places between them: E1 and E5. So D3 must be water.',
    ]);
  });

  test('a supposition leaves a ship one place, which spoils a line', () => {
    const hint = hintFor(`
      ~ . . . # . 3
      ~ . ~ ~ . ~ 1
      ~ ~ ~ ~ ~ ~ 0
      ~ ~ . . # . 3
      ~ ~ ~ ~ ~ ~ 0
      O ~ . . . . 3
      1 1 2 2 3 1`);
    expect(hint).toEqual([
      'hard',
      'Suppose that D4 were water. Row D would need every square that it has left, so D6 would be ship. The last ship of 3 would fit only at A3 to A5. B2 and B5, diagonally next to A3 and A4, would be water. But then row B would be all water, and its total is 1. So D4 must be ship.',
    ]);
  });
});
