import { messageOf } from '@battleship/words';
import fc from 'fast-check';
import { replay } from '../log/match-log';
import { PRESET_NAMES } from '../rules/presets';
import { deploy, placing, player, playOut, randomFire, SYSTEM, Table } from '../../testing';
import { anyCommand, anySetup } from '../../testing/arbitraries';

function expectOneWinner({ match }) {
  expect(match.phase).toBe('finished');
  expect(match.afloat.map(({ seat }) => seat)).toEqual([match.outcome.winner]);
}

describe('random legal play ends with one winner', () => {
  it.each(PRESET_NAMES)('in %s', (preset) => expectOneWinner(playOut(deploy(placing({ preset })))));

  it('under any rules, for 2 to 6 captains', () => {
    fc.assert(
      fc.property(anySetup, (setup) => expectOneWinner(playOut(deploy(placing(...setup))))),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('any command from anybody', () => {
  const steps = fc.array(
    fc.record({
      command: anyCommand,
      actor: fc.oneof(
        fc.nat(6).map(player),
        fc.constant(player('screen')),
        fc.constantFrom(SYSTEM, SYSTEM, { kind: 'ai', seat: 1 }),
      ),
      seconds: fc.constantFrom(0, 0, 31, 700_000),
      away: fc.subarray([0, 1, 2]),
      fireFirst: fc.boolean(),
    }),
    { minLength: 30, maxLength: 60 },
  );
  const slowly = ([{ rules }, , seed]) =>
    placing(
      { preset: 'classic', rules: { ...rules, clockSeconds: null, daysPerTurn: 2 } },
      2,
      seed,
    );
  const stages = [
    ([request, , seed]) => new Table(request, seed),
    (s) => placing(...s),
    (s) => deploy(placing(...s)),
    (s) => slowly(s),
    (s) => deploy(slowly(s)),
  ];

  function run(check) {
    const property = fc.property(
      anySetup,
      fc.constantFrom(...stages),
      steps,
      (setup, stage, script) => {
        const table = stage(setup);
        for (const { command, actor, seconds, away, fireFirst } of script) {
          const { turn } = table.match;
          if (fireFirst && turn && !table.match.isPaused)
            table.send(turn.seat, randomFire(table.match, table.random));
          table.now += seconds * 1000;
          table.away.clear();
          table.disconnect(...away);
          const aimed =
            command.turn === 'open' ? { ...command, turn: table.match.turn?.version } : command;
          check(table, () => table.attempt(actor, aimed));
        }
      },
    );
    fc.assert(property, { seed: 2, numRuns: 140 });
  }

  it('never throws, never alters the state it was given, and explains a refusal', () => {
    const outcomes = new Set();
    run((table, attempt) => {
      const { match } = table;
      const before = JSON.stringify(match);
      const result = attempt();
      expect(JSON.stringify(match)).toBe(before);
      outcomes.add(result.ok ? result.value[0]?.type : result.code);
      if (result.ok) return;
      expect(result.code).toMatch(/^[a-z]+(-[a-z]+)*$/);
      expect(messageOf(result)).toMatch(/^\S.+\.$/);
    });
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['MatchRewound', 'ShotFired', 'unknown-command', 'wrong-fleet']),
    );
  });

  it('leaves a live state equal to the replay of the stored log', () => {
    run((table, attempt) => {
      if (attempt().ok)
        expect(replay(JSON.parse(JSON.stringify(table.log.events)))).toEqual(table.match);
    });
  });
});
