import { Hall, HOST, player, started, SYSTEM } from '../../testing/hall';
import { pairSwiss, type Pair } from '../pairing';

/** A Swiss whose rounds are these, such as `ab cd`, and in which the first of each pair wins. */
function played(players: string, rounds: string[]): Hall {
  const hall = new Hall({ format: 'swiss', rounds: rounds.length }).join(players);
  const pairsOf = (round: string) => round.split(' ').map(([a, b]): Pair => [a, b]);
  hall.pairSwiss = () => ({ pairs: pairsOf(rounds[hall.tournament.round]), byes: [] });
  hall.do(HOST, { type: 'start' });
  for (const round of rounds) hall.win(round.replace(/(.). ?/g, '$1'));
  return hall;
}

it('breaks ties by Buchholz, then by Sonneborn-Berger', () => {
  const hall = played('abcdef', ['ab cd ef', 'ac eb df', 'ae bd fc']);
  const tieBreaks = (id: string) => {
    const { buchholz, sonnebornBerger } = hall.standingOf(id);
    return [buchholz, sonnebornBerger];
  };
  expect([...'bcdf'].map(tieBreaks)).toEqual([
    [6, 1],
    [5, 1],
    [3, 1],
    [4, 1],
  ]);
  expect(hall.table).toBe('1a3 2e2 3b1 4c1 5f1 6d1');

  // Each has met one with 2 points and one with 1, but a beat the stronger.
  expect(played('abcd', ['ab cd', 'ac bd', 'da bc']).table).toBe('1a2 2b2 3d1 4c1');
});

it('gives a bye a point, which adds nothing to its own tie-breaks', () => {
  const hall = started({ format: 'swiss', rounds: 1 }, 'abc').win('a');
  expect(hall.standingOf('c')).toMatchObject({ rank: 1, points: 1, wins: 0, buchholz: 0 });
  expect(hall.tournament.pairings[1]).toMatchObject({ playerIds: ['c'], hasMatch: false });
});

it('keeps the points of somebody who was removed in their rivals’ tie-breaks', () => {
  const hall = started({ format: 'swiss', rounds: 2, breakSeconds: 9 }, 'abcd').win('ab');
  hall.do(HOST, { type: 'remove', playerId: 'a' });
  expect(hall.standingOf('c').buchholz).toBe(1);
  expect(hall.standingOf('a')).toMatchObject({ rank: 4, points: 1, status: 'removed' });
});

it('takes latecomers until more than half of the rounds have begun', () => {
  const hall = started({ format: 'swiss', rounds: 4 }, 'abcdef');
  const finishRound = () => hall.win(hall.matches.replace(/(.). ?/g, '$1'));
  finishRound().join('g');
  expect(hall.matches).not.toContain('g');
  finishRound();
  expect(hall.tournament.pairings.slice(6).flatMap(({ playerIds }) => playerIds)).toContain('g');
  expect(hall.try(player('h'), { type: 'join', rating: null })).toBe('entry-closed.half-way');
});

it('ends early if nobody can be paired', () => {
  const hall = started({ format: 'swiss', rounds: 3 }, 'abcd').desert('a').win('b');
  expect(hall.tournament).toMatchObject({ phase: 'finished', ending: 'exhausted', round: 1 });
});

it('takes a thread’s answer for a field that has changed since', () => {
  const hall = new Hall({ format: 'swiss', rounds: 2 }).join('abcdef');
  hall.pairSwiss = (field) => {
    const answer = pairSwiss(field);
    hall.pairSwiss = () => answer;
    throw new Error('Ask a thread');
  };
  expect(() => hall.do(HOST, { type: 'start' })).toThrow('Ask a thread');
  hall
    .do(player('a'), { type: 'leave' })
    .join('g')
    .do(SYSTEM, { type: 'merge', from: 'b', to: 'z' });
  hall.do(HOST, { type: 'start' });
  expect(hall.matches).toContain('cf');
  expect([...hall.tournament.playing.keys()].sort().join('')).toBe('cdefgz');
});
