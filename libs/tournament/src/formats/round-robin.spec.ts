import { player, started } from '../../testing/hall';

const LETTERS = 'abcdefghijklmnop';

it.each([...LETTERS].map((_, index) => index + 1).slice(1))(
  'has each of %i meet every other, with first shots shared out',
  (count) => {
    const players = [...LETTERS.slice(0, count)];
    const hall = started({ format: 'round-robin' }, players);
    const met: string[] = [];
    while (hall.tournament.phase === 'running') {
      met.push(...hall.matches.split(' '));
      hall.win(hall.matches.replace(/(.). ?/g, '$1'));
    }
    expect(met.sort()).toEqual(players.flatMap((a, i) => players.slice(i + 1).map((b) => a + b)));
    expect(hall.table).toBe(players.map((id, i) => `${i + 1}${id}${count - 1 - i}`).join(' '));
    for (const id of players) {
      const firsts = hall.tournament.pairings.filter(
        (each) => each.hasMatch && each.playerIds[0] === id,
      );
      expect(Math.abs(2 * firsts.length - (count - 1))).toBeLessThanOrEqual(1);
    }
  },
);

it('gives a walkover against somebody who is paused, and lets them come back', () => {
  const hall = started({ format: 'round-robin' }, 'abcd');
  hall.do(player('a'), { type: 'pause', paused: true }).win('ab');
  expect(hall.matches).toBe('bd');
  expect(hall.tournament.pairings[2]).toMatchObject({
    result: 'forfeit',
    winnerId: 'c',
    hasMatch: false,
  });
  expect(hall.join('a').win('b').matches).toBe('ab cd');
});
