import { seededRandom } from '@battleship/engine';
import fc from 'fast-check';
import { everyMatching } from '../../testing/every-matching';
import { SwissTable } from '../../testing/swiss-table';
import { pairSwiss, type SwissPlayer, type SwissRound } from '.';

const player = (id: string, fields: Partial<SwissPlayer> = {}): SwissPlayer => ({
  id,
  points: 0,
  hadBye: false,
  rivals: [],
  firstShots: [],
  ...fields,
});
const meetings = ({ pairs }: SwissRound): string[] => pairs.map((pair) => pair.toSorted().join(''));
const pair = (...players: SwissPlayer[]): SwissRound => pairSwiss({ players, roundsLeft: 1 });
const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Checks what holds of every round, and plays it. */
function playFairly(table: SwissTable, roundsLeft: number): SwissRound {
  const round = table.pair(roundsLeft);
  const named = [...round.pairs.flat(), ...round.byes];
  expect({
    namedTwice: named.length - new Set(named).size,
    absent: named.filter((id) => table.away.has(id)),
    rematches: round.pairs.filter(([a, b]) => table.get(a).rivals.includes(b)),
    secondByes: round.byes.filter((id) => table.get(id).hadBye),
  }).toEqual({ namedTwice: 0, absent: [], rematches: [], secondByes: [] });
  table.play(round);
  return round;
}

describe('a Swiss round', () => {
  it('opens with the upper half against the lower, who take turns to fire first', () => {
    expect(pair(...[...'abcdefg'].map((id) => player(id)))).toEqual({
      pairs: [
        ['a', 'd'],
        ['e', 'b'],
        ['c', 'f'],
      ],
      byes: ['g'],
    });
  });

  it('gives the bye to the lowest who has had none', () => {
    const round = pair(
      player('a', { points: 2 }),
      player('b', { points: 1 }),
      player('c', { hadBye: true }),
    );
    expect(round.byes).toEqual(['b']);
  });

  it('would rather make a match than give a bye', () => {
    const round = pair(player('a'), player('b'), player('c', { rivals: ['a', 'b'], hadBye: true }));
    expect(round).toEqual({ pairs: [['a', 'b']], byes: [] });
  });

  it('leaves the lowest out, with nothing, when all have had a bye', () => {
    const round = pair(
      ...[...'abc'].map((id, rank) => player(id, { hadBye: true, points: 3 - rank })),
    );
    expect(round).toEqual({ pairs: [['a', 'b']], byes: [] });
  });

  it('is empty when no two can meet', () => {
    const none = { pairs: [], byes: [] };
    expect([pair(), pair(player('a')), pair(player('a', { rivals: ['b'] }), player('b'))]).toEqual([
      none,
      none,
      none,
    ]);
  });

  it('pairs those who are owed a first shot with those who are not', () => {
    const round = pair(
      player('a', { firstShots: [true] }),
      player('b', { firstShots: [false] }),
      player('c', { firstShots: [true] }),
      player('d', { firstShots: [false] }),
    );
    expect(round.pairs.map(([first]) => first).sort()).toEqual(['b', 'd']);
  });

  it('gives up the best round if the next would then be impossible', () => {
    const met = { a: 'ef', b: 'df', c: 'de', d: 'bc', e: 'ac', f: 'ab' };
    const players = Object.entries(met)
      .map(([id, rivals], index) => player(id, { rivals: [...rivals], points: 2 - (index % 3) }))
      .sort((a, b) => b.points - a.points);
    const intoTriangles = ['ad', 'be', 'cf'];

    expect(meetings(pairSwiss({ players, roundsLeft: 1 }))).toEqual(intoTriangles);
    expect(meetings(pairSwiss({ players, roundsLeft: 2 }))).not.toEqual(intoTriangles);
  });

  it('looks beyond near neighbours in a large field when it must', () => {
    // The last twenty can only meet the first twenty.
    const ids = range(100, 239).map(String);
    const players = ids.map((id, rank) =>
      player(id, { points: 140 - rank, rivals: rank >= 120 ? ids.slice(20) : [] }),
    );
    expect(pair(...players).pairs).toHaveLength(70);
  });

  it('has as many matches as brute force finds, between scores as near as can be', () => {
    const gaps = (pairs: readonly (readonly [SwissPlayer, SwissPlayer])[]): number =>
      pairs.reduce((sum, [a, b]) => sum + (a.points - b.points) ** 2, 0);
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const table = new SwissTable(8, random);
      for (let round = 0; round < 7; round++) {
        table.away.clear();
        for (const id of table.entries.keys()) if (random() < 0.1) table.away.add(id);
        // Evening out first shots may come before equal scores.
        for (const { firstShots } of table.entries.values()) firstShots.length = 0;
        const { present } = table;
        const all = everyMatching(present, (a, b) => !a.rivals.includes(b.id));
        const found = table.pair(1);
        const paired = new Set(found.pairs.flat());
        const ofTheSame = all.filter(
          (pairs) =>
            pairs.length * 2 === paired.size && pairs.flat().every(({ id }) => paired.has(id)),
        );

        expect(found.pairs).toHaveLength(Math.max(...all.map(({ length }) => length)));
        expect(gaps(found.pairs.map(([a, b]) => [table.get(a), table.get(b)]))).toBe(
          Math.min(...ofTheSame.map(gaps)),
        );
        table.play(found);
      }
    }
  });
});

describe('a whole Swiss', () => {
  it.each([...range(2, 20), 31, 32, 64])('lets %i players play a round for each rival', (size) => {
    for (let seed = 0; seed < (size <= 12 ? 12 : size <= 20 ? 3 : 1); seed++) {
      const table = new SwissTable(size, seededRandom(seed), [0.3, 0, 0.5][seed % 3]);
      for (let left = size - 1; left > 0; left--) {
        const { pairs, byes } = playFairly(table, left);
        expect([pairs.length, byes.length]).toEqual([Math.floor(size / 2), size % 2]);
      }
    }
  });

  it('is fair to 2 to 64 players who come and go', () => {
    const whole = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });
    fc.assert(
      fc.property(
        whole(2, 64),
        whole(1, 12),
        whole(0, 40),
        fc.nat(),
        (size, rounds, churn, seed) => {
          const random = seededRandom(seed);
          const table = new SwissTable(size, random);
          for (let left = rounds; left > 0; left--) {
            for (const id of table.entries.keys())
              if (100 * random() < churn && !table.away.delete(id)) table.away.add(id);
            if (table.entries.size < 64 && 50 * random() < churn) table.enter();
            const { present } = table;
            const paired = new Set(playFairly(table, left).pairs.flat());
            const leftOut = present.filter(({ id }) => !paired.has(id));
            expect(
              leftOut.filter((a) => leftOut.some((b) => a !== b && !a.rivals.includes(b.id))),
            ).toEqual([]);
          }
        },
      ),
      { seed: 1, numRuns: 100 },
    );
  });

  it('keeps everybody within two first shots of even, and most within one', () => {
    const leads = range(4, 64).flatMap((size) => {
      const table = new SwissTable(size, seededRandom(size));
      for (let left = Math.ceil(Math.log2(size)) + 1; left > 0; left--) playFairly(table, left);
      return table.present.map(({ firstShots }) =>
        Math.abs(2 * firstShots.filter(Boolean).length - firstShots.length),
      );
    });
    expect(Math.max(...leads)).toBe(2);
    expect(leads.filter((lead) => lead === 2).length).toBeLessThan(leads.length / 10);
  });

  it('pairs 999 within their scores, but for one match between each two', () => {
    const table = new SwissTable(999, seededRandom(1));
    for (let left = 5; left > 0; left--) {
      const before = new Map(table.present.map(({ id, points }) => [id, points]));
      const { pairs, byes } = playFairly(table, left);
      expect(pairs).toHaveLength(499);
      expect(byes.map((id) => before.get(id))).toEqual([0]);
      expect(pairs.filter(([a, b]) => before.get(a) !== before.get(b)).length).toBeLessThan(
        new Set(before.values()).size,
      );
    }
  });
});
