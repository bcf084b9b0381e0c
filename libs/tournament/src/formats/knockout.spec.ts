import { Hall, HOST, player, started, SYSTEM } from '../../testing/hall';
import { bracketOf, seedOrder, winsInTie } from './bracket';
import { podiumOf } from './formats';

const knockout = (players: string, settings = {}) =>
  started({ format: 'knockout', ...settings }, players);

/** Each round's ties, with a dot for an empty place. */
const drawn = ({ tournament }: Hall) =>
  bracketOf(tournament).map(({ ties }) =>
    ties.map(({ playerIds }) => playerIds.map((id) => id ?? '.').join('')).join(' '),
  );

it('keeps the best apart until the end', () => {
  expect(seedOrder(3)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
});

it('seeds by rating, with byes for the top seeds, and the unrated last', () => {
  const hall = new Hall({ format: 'knockout' });
  for (const [id, rating] of Object.entries({ e: null, c: 1500, a: 1900, d: 1500, b: 1700 }))
    hall.do(player(id), { type: 'join', rating });
  hall.do(HOST, { type: 'start' });
  expect(drawn(hall)).toEqual(['a. de b. c.', 'a. bc', '..']);
  expect(hall.win('e').matches).toBe('ae bc');
  expect(hall.win('ec').win('e').table).toBe('1e3 2c1 3a0 3b0 5d0');
});

it('plays a best of three with the first shot in turn, and no break between games', () => {
  const hall = knockout('ab', { bestOf: 3, breakSeconds: 60 }).win('a').win('b').win('b');
  const games = hall.tournament.pairings.map(({ game, playerIds }) => game + playerIds.join(''));
  expect(games).toEqual(['1ab', '2ba', '3ab']);
  expect(hall.table).toBe('1b2 2a1');
  expect(winsInTie(bracketOf(hall.tournament)[0].ties[0], 'b')).toBe(2);
  expect(knockout('ab', { bestOf: 3 }).win('a').win('a').tournament.pairings).toHaveLength(2);
});

it('gives the rest of a best of three to the rival of a no-show', () => {
  const hall = knockout('ab', { bestOf: 3 });
  hall.report(hall.winFor('b', { result: 'forfeit', absent: [0] }));
  expect(hall.tournament.phase).toBe('finished');
  expect(hall.table).toBe('1b2 2a0');
});

it('plays for third place beside the final', () => {
  const hall = knockout('abcd', { thirdPlace: true }).win('ab');
  expect(drawn(hall)).toEqual(['ad bc', 'ab dc']);
  expect(hall.pairingOf('c').isThirdPlace).toBe(true);
  expect(hall.win('a').tournament.phase).toBe('running');
  expect(hall.win('d').table).toBe('1a2 2b1 3d1 4c0');
});

describe('where neither turns up', () => {
  it('puts both out, and gives their next rival a bye', () => {
    const hall = knockout('abcd', { thirdPlace: true }).desert('a').win('b');
    expect(hall.table).toBe('1b1 2c0 3a0 3d0');
    expect(podiumOf(hall.tournament).map(({ playerId }) => playerId)).toEqual(['b', 'c']);
  });

  it('makes neither finalist the champion', () => {
    expect(knockout('abcd').win('ab').desert('a').table).toBe('2a1 2b1 3c0 3d0');
  });

  it('ends with no podium if nobody is left', () => {
    const { tournament } = knockout('abcd').desert('a').desert('b');
    expect([tournament.ending, podiumOf(tournament)]).toEqual(['exhausted', []]);
  });
});

it('redraws nothing for a void, which takes a point, or in the final the title', () => {
  const hall = knockout('abcd').win('ab');
  const setVoid = (pairingId: number, voided: boolean) =>
    hall.do(SYSTEM, { type: 'void', pairingId, voided });
  expect(setVoid(1, true).matches).toBe('ab');
  expect(hall.win('a').table).toBe('1a1 2b1 3c0 3d0');
  expect(setVoid(3, true).table).toBe('2a0 2b1 3c0 3d0');
  expect(setVoid(3, false).table).toBe('1a1 2b1 3c0 3d0');
});
