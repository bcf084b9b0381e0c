import { randomBelow, seededRandom } from '@battleship/engine';
import { messageOf } from '@battleship/words';
import fc from 'fast-check';
import { Hall, HOST, player, started, SYSTEM } from '../testing/hall';
import { scoreByHand } from '../testing/model';
import {
  auditTournament,
  decide,
  FORMAT_NAMES,
  isOver,
  livePairings,
  podiumOf,
  replay,
  standingsOf,
  type FormatName,
  type MatchReport,
  type TournamentActor,
  type TournamentCommand,
} from '.';

const names = (count: number) => Array.from({ length: count }, (_, index) => `p${index}`);

/** Small fields have the awkward cases, so half are small. */
const anyField = (format: FormatName) =>
  fc.oneof(
    fc.integer({ min: 2, max: 8 }),
    fc.integer({ min: 2, max: format === 'round-robin' ? 16 : 64 }),
  );

const anyTournament = (format: FormatName) =>
  fc.record({
    players: anyField(format),
    rounds: fc.integer({ min: 1, max: 9 }),
    breakSeconds: fc.constantFrom(0, 20),
    bestOf: fc.constantFrom(1 as const, 3 as const),
    thirdPlace: fc.boolean(),
    /** Of ten steps, how many are something other than a result. */
    unrest: fc.nat(7),
    seed: fc.nat(),
  });

/** Plays at random, with people coming and going, and checks each step. */
class Crowd {
  private readonly random;

  constructor(
    private readonly hall: Hall,
    private readonly people: string[],
    seed: number,
  ) {
    this.random = seededRandom(seed);
  }

  below = (bound: number) => randomBelow(this.random, bound);
  pick = <T>(items: readonly T[]) => items[this.below(items.length)];

  disturb(): void {
    const { pairings } = this.hall.tournament;
    const [playerId, other] = [this.pick(this.people), this.pick(this.people)];
    const pairing = pairings.length > 0 ? this.pick(pairings.slice(-20)) : undefined;
    const pairingId = pairing?.id ?? 1;
    const rival = pairing?.playerIds.at(-1) ?? other;
    const often: [TournamentActor, TournamentCommand][] = [
      [player(playerId), { type: 'join', rating: this.below(2000) }],
      [player(playerId), { type: 'pause', paused: this.below(2) === 0 }],
      [player(playerId), { type: 'leave' }],
      [SYSTEM, { type: 'void', pairingId, voided: this.below(3) > 0 }],
      [HOST, { type: 'decide', pairingId, winnerId: this.pick([rival, null]) }],
      [HOST, { type: 'hold', held: this.below(3) === 0 }],
    ];
    const seldom: typeof often = [
      [HOST, { type: 'remove', playerId }],
      [SYSTEM, { type: this.pick(['ban', 'erase'] as const), playerId }],
      [SYSTEM, { type: 'merge', from: playerId, to: other }],
      [SYSTEM, { type: 'merge', from: pairing?.playerIds[0] ?? playerId, to: rival }],
    ];
    this.send(...this.pick(this.below(4) === 0 ? seldom : often));
  }

  finishMatches(isOrderly: boolean): void {
    const live = livePairings(this.hall.tournament);
    const reports = live
      .filter(() => this.below(live.length) < 1 + live.length / 3)
      .map(({ id }): MatchReport => {
        const winner = this.below(2);
        const report = { pairingId: id, finishedAt: this.hall.now, winner, absent: [] };
        const mishap = isOrderly ? -1 : this.below(20);
        if (mishap === 0) return { ...report, result: 'forfeit', winner: null, absent: [0, 1] };
        if (mishap === 1) return { ...report, result: 'forfeit', absent: [1 - winner] };
        return { ...report, result: 'played' };
      });
    this.send(SYSTEM, { type: 'results', reports });
  }

  /** Sends it twice, as after a lost reply. */
  private send(actor: TournamentActor, command: TournamentCommand): void {
    const { hall } = this;
    const decided = decide(hall.tournament, command, hall.context(actor));
    if (!decided.ok) return expect(messageOf(decided)).toMatch(/\.$/);
    hall.do(actor, command);
    const again = hall.try(actor, command);
    if (typeof again !== 'string') expect(again).toEqual([]);

    const { tournament } = hall;
    const busy = tournament.pairings.flatMap((each) =>
      each.result === 'playing' ? each.playerIds : [],
    );
    expect(new Set(busy).size).toBe(busy.length);
    // It never waits for nothing.
    if (!isOver(tournament) && busy.length === 0) expect(hall.dueTime).not.toBeNull();
  }
}

type Plan = ReturnType<typeof anyTournament> extends fc.Arbitrary<infer T> ? T : never;

function playOut(format: FormatName, { players, unrest, seed, ...settings }: Plan): Hall {
  const rounds = Math.min(settings.rounds, players - 1);
  const hall = started({ ...settings, format, rounds, minutes: 5 }, names(players));
  const crowd = new Crowd(hall, names(players + 4), seed);
  for (let step = 0; step < 1000 && !isOver(hall.tournament); step++) {
    if (crowd.below(10) < unrest) crowd.disturb();
    else crowd.finishMatches(unrest === 0);
    hall.wait(crowd.below(15));
    expect(hall.dueTime ?? Infinity).toBeGreaterThanOrEqual(hall.now);
  }
  // Staff and merges do not stop at the finish.
  for (let step = 0; step < unrest; step++) crowd.disturb();
  return hall;
}

function forAny(format: FormatName, check: (hall: Hall, plan: Plan) => void, fixed = {}): void {
  fc.assert(
    fc.property(anyTournament(format), (any) => {
      const plan = { ...any, ...fixed };
      check(playOut(format, plan), plan);
    }),
    { seed: 1, numRuns: 60 },
  );
}

const meetingsIn = ({ tournament }: Hall) =>
  tournament.pairings.map(({ playerIds }) => playerIds.toSorted().join());

describe.each(FORMAT_NAMES)('any %s, with players who come and go', (format) => {
  it('finishes, passes its audit, and is scored as it would be by hand', () => {
    forAny(format, (hall) => {
      const { tournament, events } = hall;
      expect(tournament.phase).toBe('finished');
      expect(auditTournament(events)).toBeNull();
      expect(replay(JSON.parse(JSON.stringify(events)))).toEqual(tournament);

      const standings = standingsOf(tournament);
      const byHand = scoreByHand(format, events);
      expect(standings).toMatchObject(standings.map(({ playerId }) => byHand(playerId)));
      expect(standings).toHaveLength(tournament.entrants.size);
      expect(podiumOf(tournament).map(({ status }) => status)).not.toContain('removed');
      if (format !== 'knockout') {
        const points = standings.flatMap((row) => (row.status === 'removed' ? [] : row.points));
        expect(points).toEqual(points.toSorted((a, b) => b - a));
      }
      // Nobody meets twice, and nobody has two byes.
      if (format === 'swiss' || format === 'round-robin')
        expect(new Set(meetingsIn(hall)).size).toBe(tournament.pairings.length);
    });
  });
});

describe('where everybody stays', () => {
  const orderly = { unrest: 0 };

  it('a Swiss plays every round in full', () => {
    const check = ({ tournament }: Hall, { players, rounds }: Plan) => {
      const expected = Math.min(rounds, players - 1) * Math.ceil(players / 2);
      expect(tournament.pairings).toHaveLength(expected);
    };
    forAny('swiss', check, orderly);
  });

  it('a knockout has one champion and one runner-up, and puts all the others out', () => {
    const check = ({ tournament }: Hall, { players, thirdPlace }: Plan) => {
      const standings = standingsOf(tournament);
      const hasBronze = thirdPlace && players >= 4;
      const ranks = [1, 2, 3, hasBronze ? 4 : 3].slice(0, players);
      expect(standings.slice(0, 4).map(({ rank }) => rank)).toEqual(ranks);
      expect(standings.filter(({ status }) => status === 'active')).toHaveLength(hasBronze ? 2 : 1);
    };
    forAny('knockout', check, orderly);
  });
});
