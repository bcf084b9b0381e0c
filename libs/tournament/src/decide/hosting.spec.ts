import { messageOf } from '@battleship/words';
import { Hall, HOST, NOON, player, started, SYSTEM } from '../../testing/hall';
import { podiumOf } from '../formats/formats';
import type { TournamentCommand } from './commands';
import { obstacleTo } from './guards';

const DAY = 24 * 60 * 60;
const swiss = (settings = {}) => started({ format: 'swiss', rounds: 3, ...settings }, 'abcd');

it('keeps the host’s commands from players, and the server’s from the host', () => {
  const hall = swiss();
  const hosts: TournamentCommand[] = [
    { type: 'changeSettings', settings: {} },
    { type: 'rename' },
    { type: 'start' },
    { type: 'hold', held: true },
    { type: 'remove', playerId: 'b' },
    { type: 'decide', pairingId: 1, winnerId: 'a' },
    { type: 'end' },
  ];
  const servers: TournamentCommand[] = [
    { type: 'tick' },
    { type: 'results', reports: [] },
    { type: 'void', pairingId: 1, voided: true },
    { type: 'merge', from: 'a', to: 'b' },
    { type: 'ban', playerId: 'a' },
    { type: 'erase', playerId: 'a' },
    { type: 'cancel' },
  ];
  for (const each of hosts) expect(hall.try(player('a'), each)).toBe('not-allowed.tournament-host');
  for (const each of servers) expect(hall.try(HOST, each)).toBe('not-allowed.server');
});

describe('the start', () => {
  it('is refused with the reason, until the set-up is possible', () => {
    const hall = new Hall({ format: 'swiss', rounds: 5 }).join('a');
    expect(hall.try(HOST, { type: 'start' })).toBe('cannot-start.players');
    expect(messageOf(obstacleTo(hall.join('bcd').tournament))).toBe(
      'Nobody meets twice in a Swiss, so 5 rounds need at least 6 players. With 4, choose up to 3 rounds, or wait for more.',
    );
    hall.do(HOST, { type: 'changeSettings', settings: { rounds: null } });
    expect(hall.try(HOST, { type: 'start' })).toEqual(['TournamentStarted', 'PairingsMade']);
    expect(hall.tournament.rounds).toBe(3);
    expect(hall.try(HOST, { type: 'start' })).toEqual([]);
    expect(hall.try(HOST, { type: 'changeSettings', settings: {} })).toBe('wrong-phase.started');
  });

  it('is refused for a round-robin that filled up as another format', () => {
    const hall = new Hall({ format: 'round-robin' }).join('abcdefghijklmnop');
    expect(hall.try(player('q'), { type: 'join', rating: null })).toBe('tournament-full');
    hall.do(HOST, { type: 'changeSettings', settings: { format: 'arena' } }).join('q');
    hall.do(HOST, { type: 'changeSettings', settings: { format: 'round-robin' } });
    expect(hall.try(HOST, { type: 'start' })).toBe('cannot-start.round-robin');
  });

  it('comes by itself at its time, or as soon after as it can', () => {
    const timed = () => new Hall({ format: 'arena', startsAt: NOON + 60_000 });
    expect(timed().join('ab').wait(59).matches).toBe('');
    expect(timed().join('ab').wait(60).matches).toBe('ab');
    expect(timed().join('a').wait(600).join('b').wait(0).matches).toBe('ab');

    const missed = timed().join('ab');
    missed.uptime = { since: NOON + 90_000, lostSince: () => 0 };
    expect(missed.dueTime).toBe(NOON + 120_000);
  });

  it('is given up after two weeks', () => {
    const hall = new Hall({ format: 'arena' }).join('ab');
    expect(hall.wait(14 * DAY - 1).tournament.phase).toBe('lobby');
    expect(hall.wait(1).tournament).toMatchObject({ phase: 'cancelled', ending: 'lapsed' });
  });
});

describe('a break', () => {
  it('lasts its time, and starts afresh after an outage', () => {
    const hall = swiss({ breakSeconds: 30 }).win('ab');
    expect(hall.wait(29).try(SYSTEM, { type: 'tick' })).toEqual([]);
    hall.uptime = { since: hall.now, lostSince: () => 0 };
    expect(hall.wait(29).matches).toBe('');
    expect(hall.wait(1).matches).toBe('ab cd');
  });

  it('can be held, but not from a tab that shows an earlier round', () => {
    const hall = swiss().do(HOST, { type: 'hold', held: true, round: 1 }).win('ab');
    expect(hall.wait(DAY).matches).toBe('');
    expect(hall.do(HOST, { type: 'hold', held: false }).wait(0).matches).toBe('ab cd');
    expect(hall.try(HOST, { type: 'hold', held: true, round: 1 })).toBe('wrong-phase.round');
  });

  it('ends the tournament if it is held for a week', () => {
    const hall = swiss().do(HOST, { type: 'hold', held: true }).win('ab');
    expect(hall.wait(7 * DAY).tournament).toMatchObject({ phase: 'finished', ending: 'lapsed' });
  });
});

describe('a decision', () => {
  it('settles a match once, and has it ended', () => {
    const hall = swiss();
    const late = hall.winFor('c');
    const ruling = { type: 'decide', pairingId: late.pairingId, winnerId: 'a' } as const;
    expect(hall.try(HOST, { ...ruling, winnerId: 'b' })).toBe('invalid-winner');
    expect(hall.try(HOST, { ...ruling, pairingId: 9 })).toBe('no-such-pairing');
    hall.do(HOST, ruling).do(HOST, ruling).report(late);
    expect(hall.tournament.pairings[0]).toMatchObject({ winnerId: 'a', interruption: 'decided' });
    expect(hall.try(HOST, { ...ruling, winnerId: 'c' })).toBe('wrong-phase.settled');
  });

  it('cannot get a host out of a rated match of their own', () => {
    const hall = started({ format: 'knockout', rated: true }, ['host', 'a']);
    expect(hall.try(HOST, { type: 'decide', pairingId: 1, winnerId: 'a' })).toBe('own-match.rated');
    expect(hall.try(HOST, { type: 'remove', playerId: 'a' })).toBe('own-match.rated');
    expect(hall.try(HOST, { type: 'end' })).toBe('own-match.rated');
  });
});

it('ends early with the standings as they are, and stops the round’s matches', () => {
  const hall = swiss().win('a').do(HOST, { type: 'end' });
  expect(hall.tournament.pairings[1]).toMatchObject({ result: 'unscored', interruption: 'ended' });
  expect(podiumOf(hall.tournament).map(({ playerId }) => playerId)).toEqual(['a', 'c']);
  expect(hall.try(HOST, { type: 'end' })).toEqual([]);
});

it('lets staff rename and cancel at any time, which takes a podium away', () => {
  expect(swiss().do(SYSTEM, { type: 'cancel' }).tournament.pairings[0].interruption).toBe(
    'cancelled',
  );
  const hall = started({ format: 'knockout' }, 'ab').win('a');
  expect(hall.try(HOST, { type: 'rename' })).toBe('wrong-phase.tournament-over');
  expect(hall.try(SYSTEM, { type: 'rename' })).toEqual(['TournamentRenamed']);
  expect(podiumOf(hall.do(SYSTEM, { type: 'cancel' }).tournament)).toEqual([]);
});

it('does not arm the rules under a bot that has entered without weapons', () => {
  const settings = { preset: 'advanced', rules: { clockSeconds: 20 } } as const;
  const arm: TournamentCommand = { type: 'changeSettings', settings };
  const hall = new Hall({ format: 'arena' }).join('ab');
  hall.do({ ...player('k'), bot: true }, { type: 'join', rating: null });
  expect(hall.try(HOST, arm)).toBe('bot-unarmed.entrant');
  hall.do(HOST, { type: 'remove', playerId: 'k' });
  expect(hall.try(HOST, arm)).toEqual(['SettingsChanged']);
  expect(hall.tournament.settings.rules.fleet[0].weapon).toBe('airstrike');
});
