import { Hall, HOST, player, started, SYSTEM } from '../../testing/hall';
import { evolve } from '../state/evolve';
import { decide } from './decide';
import { MAX_CHANGES } from './guards';

const JOIN = { type: 'join', rating: null } as const;
const swiss = () => started({ format: 'swiss', rounds: 3 }, 'abcd');
const merge = (hall: Hall, from: string, to: string) =>
  hall.do(SYSTEM, { type: 'merge', from, to });

it('leaves the tournament that it is given as it was', () => {
  const hall = swiss();
  const before = JSON.stringify([
    hall.tournament,
    [...hall.tournament.entrants, ...hall.tournament.playing],
  ]);
  const decided = decide(hall.tournament, { type: 'remove', playerId: 'a' }, hall.context(HOST));
  expect(decided.ok && evolve(hall.tournament, decided.value).barred.size).toBe(1);
  expect(
    JSON.stringify([hall.tournament, [...hall.tournament.entrants, ...hall.tournament.playing]]),
  ).toBe(before);
});

it('pauses a no-show until they join again', () => {
  const hall = swiss();
  const { playerIds } = hall.pairingOf('a');
  hall.report(hall.winFor('a', { result: 'forfeit', absent: [playerIds.indexOf('c')] })).win('b');
  expect(hall.tournament.entrants.get('c')).toMatchObject({ status: 'paused', wasAbsent: true });
  expect(hall.matches).toBe('ab');
  expect(hall.join('c').win('a').matches).toContain('c');
});

it('lets a match go on when its player leaves', () => {
  const hall = swiss().do(player('a'), { type: 'leave' });
  expect(hall.win('c').standingOf('a')).toMatchObject({ status: 'left', losses: 1 });
});

it('bounds how often one player can come and go, and nobody else', () => {
  const hall = new Hall({ format: 'arena' });
  for (let count = 0; count < MAX_CHANGES; count++)
    hall.join('a').do(player('a'), { type: 'leave' });
  expect(hall.try(player('a'), JOIN)).toBe('too-many-changes.tournament');
  expect(hall.try(player('b'), JOIN)).toEqual(['EntrantJoined']);
});

it('takes 1,000 players, and another when one has left the lobby', () => {
  const hall = new Hall({ format: 'swiss' }).join(
    Array.from({ length: 1000 }, (_, at) => `p${at}`),
  );
  expect(hall.try(player('late'), JOIN)).toBe('tournament-full');
  expect(hall.try(player('p0'), JOIN)).toEqual([]);
  hall.do(player('p0'), { type: 'leave' });
  expect(hall.try(player('late'), JOIN)).toEqual(['EntrantJoined']);
  expect(hall.try(player('p0'), JOIN)).toBe('tournament-full');
});

describe.each(['remove', 'ban', 'erase'] as const)('%s', (type) => {
  it('gives the match to the rival, and is for good', () => {
    const hall = swiss().win('b').do(SYSTEM, { type, playerId: 'a' });
    expect(hall.tournament.pairings[0]).toMatchObject({ winnerId: 'c', interruption: 'removed' });
    expect(hall.wait(0).matches).toBe('bc');
    expect(hall.try(player('a'), JOIN)).toBe('not-allowed.removed');
    expect(hall.try(player('a'), { type: 'pause', paused: false })).toBe('not-allowed.removed');
  });
});

it('cancels a banned host’s lobby, and lifts their hold on one that has started', () => {
  const ban = { type: 'ban', playerId: 'host' } as const;
  expect(new Hall({ format: 'arena' }).do(SYSTEM, ban).tournament.ending).toBe('host-gone');
  const held = swiss().do(HOST, { type: 'hold', held: true }).win('ab');
  expect(held.do(SYSTEM, ban).wait(0).matches).toBe('ab cd');
});

describe('a merge', () => {
  it('moves an entry with its results, and takes a report that was made before it', () => {
    const hall = swiss().win('ab');
    const report = hall.winFor('a');
    expect(merge(hall, 'a', 'z').report(report).table).toMatch(/^1z2 2b1/);
  });

  it('moves the host, and a removal', () => {
    const hall = new Hall({ format: 'arena' })
      .join('a')
      .do(HOST, { type: 'remove', playerId: 'a' });
    expect(merge(hall, 'host', 'y').tournament.hostId).toBe('y');
    expect(merge(hall, 'a', 'z').try(player('z'), JOIN)).toBe('not-allowed.removed');
  });

  it('leaves one entry in a lobby, and no bar if it comes again', () => {
    const hall = merge(new Hall({ format: 'arena' }).join('ab'), 'a', 'b');
    expect(hall.table).toBe('1b0');
    expect(merge(hall.do(player('b'), { type: 'leave' }), 'a', 'b').join('b').table).toBe('1b0');
  });

  it('settles a match of somebody against themselves', () => {
    const hall = merge(swiss(), 'a', 'c');
    expect(hall.matches).toBe('bd');
    expect(hall.table).toBe('1c1 2b0 2d0 4a0');
  });

  it('does not get an account out of a rated match, by way of a second entry', () => {
    const hall = started({ format: 'arena', rated: true }, 'ab');
    hall.do(player('a'), { type: 'pause', paused: true }).join('g');
    expect(merge(hall, 'g', 'a').matches).toBe('ab');
    expect(hall.tournament.pairings).toMatchObject([{ result: 'playing', interruption: null }]);
  });

  it('keeps the better place of two, after the finish', () => {
    const hall = started({ format: 'knockout' }, 'ab').win('a');
    expect(merge(merge(hall, 'a', 'b'), 'a', 'b').table).toBe('1b1 2a0');
  });

  it('keeps the entry that is in use, under the account’s id', () => {
    const hall = swiss().desert('b').do(HOST, { type: 'hold', held: true }).win('a');
    merge(hall, 'a', 'b');
    expect(hall.standingOf('b')).toMatchObject({ points: 1, status: 'active' });
    expect(hall.standingOf('a')).toMatchObject({ points: 0, status: 'removed' });
  });
});
