import { randomBelow, seededRandom, shuffled } from '@battleship/engine';
import fc from 'fast-check';
import { type ArenaPlayer, type ArenaWave, pairArena, REMATCH_WAIT_MS } from '.';

const player = (id: string, rank: number, fields: Partial<ArenaPlayer> = {}): ArenaPlayer => ({
  id,
  rank,
  freeSince: 0,
  rivals: [],
  firstShots: [],
  ...fields,
});
const pair = (free: ArenaPlayer[], now = 0, areOthersPlaying = true): ArenaWave =>
  pairArena({ free, areOthersPlaying, now });
const meetings = ({ pairs }: ArenaWave): string[] =>
  pairs.map((two) => two.toSorted().join('')).sort();
const rivals = (times: number): ArenaPlayer[] => [
  player('a', 1, { rivals: Array.from({ length: times }, () => 'b') }),
  player('b', 2, { rivals: Array.from({ length: times }, () => 'a') }),
];

describe('pairing in an arena', () => {
  it('pairs any two who are free, at once', () => {
    expect(pair([player('a', 1), player('b', 400)])).toEqual({
      pairs: [['b', 'a']],
      retryAt: null,
    });
  });

  it('pairs neighbours in rank', () => {
    const wave = pair([player('d', 31), player('a', 1), player('c', 30), player('b', 5)]);
    expect(meetings(wave)).toEqual(['ab', 'cd']);
  });

  it.each([1, 2, 30])('pairs two winners, though both have fired first %i times', (length) => {
    const free = [...'abcd'].map((id, index) =>
      player(id, index + 1, { firstShots: Array.from({ length }, () => index < 2) }),
    );
    expect(meetings(pair(free))).toEqual(['ab', 'cd']);
  });

  it.each([
    ['ab', [true, false, false]],
    ['bc', [false, false, true]],
  ])('lets first shots choose %s, of two pairs that are equally near', (chosen, wasFirst) => {
    const free = [...'abc'].map((id, at) => player(id, at + 1, { firstShots: [wasFirst[at]] }));
    expect(meetings(pair(free))).toEqual([chosen]);
  });

  it('pairs 1,000 with their neighbours', () => {
    const all = Array.from({ length: 1000 }, (_, rank) => player(String(rank), rank));
    const { pairs } = pair(shuffled(seededRandom(1), all));
    expect(pairs.filter(([a, b]) => Math.abs(Number(a) - Number(b)) === 1)).toHaveLength(500);
  });

  it('takes a distant rival before the last one', () => {
    expect(meetings(pair([...rivals(1), player('c', 90)]))).toEqual(['bc']);
  });

  it('leaves out whoever came last', () => {
    const wave = pair([player('a', 1), player('b', 2, { freeSince: 5 }), player('c', 90)], 5);
    expect(meetings(wave)).toEqual(['ac']);
  });

  it('pairs last rivals at once if nobody else is playing', () => {
    expect(meetings(pair(rivals(3), 0, false))).toEqual(['ab']);
  });

  it.each([1, 2])(
    'has two who have met %i times running wait for a choice, but not for ever',
    (times) => {
      const retryAt = times * REMATCH_WAIT_MS;
      expect(pair(rivals(times), retryAt - 1)).toEqual({ pairs: [], retryAt });
      expect(meetings(pair(rivals(times), retryAt))).toEqual(['ab']);
    },
  );

  it('gives the first shot to whoever has had fewer, and then to whoever went without last', () => {
    const first = (a: boolean[], b: boolean[]): string | undefined =>
      pair([player('a', 1, { firstShots: a }), player('b', 2, { firstShots: b })]).pairs[0]?.[0];
    expect(first([false, false, true], [true, true, false])).toBe('a');
    expect(first([true, false], [false, true])).toBe('a');
    expect(first([false, true], [true, false])).toBe('b');
  });

  it('keeps 2 to 64 players who come and go playing', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 64 }), fc.nat(), (size, seed) => {
        const random = seededRandom(seed);
        const all = Array.from({ length: size }, (_, index) => ({
          id: String(index),
          rivals: new Array<string>(),
          firstShots: new Array<boolean>(),
          freeSince: 0,
          isPaused: false,
          timesLeftOut: 0,
        }));
        for (let now = 0; now < 600_000; now += 10_000) {
          for (const one of all.filter(() => random() < 0.03)) {
            one.isPaused = !one.isPaused;
            one.freeSince = Math.max(one.freeSince, now);
            one.timesLeftOut = 0;
          }
          const here = all.filter(({ freeSince, isPaused }) => freeSince <= now && !isPaused);
          const free = shuffled(random, here).map((one, rank) => ({ ...one, rank }));
          const { pairs, retryAt } = pair(
            free,
            now,
            all.some(({ freeSince }) => freeSince > now),
          );
          const paired = new Set(pairs.flat());
          const left = here.filter(({ id }) => !paired.has(id));
          const lastOf = (id: string): string | undefined => all[Number(id)]?.rivals.at(-1);
          const rematches = pairs.filter(([a, b]) => lastOf(a) === b || lastOf(b) === a);

          expect(paired.size + left.length).toBe(here.length);
          expect(paired.size).toBe(2 * pairs.length);
          expect(left.length).toBeLessThanOrEqual(retryAt === null ? 1 : 3);
          expect(retryAt ?? Infinity).toBeGreaterThan(now);
          if (here.length > 4) expect(rematches).toEqual([]);
          if (pairs.length > 0) for (const one of left) one.timesLeftOut++;
          expect(Math.max(...all.map(({ timesLeftOut }) => timesLeftOut))).toBeLessThanOrEqual(2);

          for (const two of pairs) {
            const freeSince = now + 10_000 * (1 + randomBelow(random, 9));
            for (const one of here.filter(({ id }) => two.includes(id))) {
              one.rivals.push(two[0] === one.id ? two[1] : two[0]);
              one.firstShots.push(two[0] === one.id);
              one.freeSince = freeSince;
              one.timesLeftOut = 0;
            }
          }
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});
