import { dealLayout, replay, seededRandom, squaresOf } from '@battleship/engine';
import { HeadlessPlayer } from './headless-player';
import { PASSWORD } from './set-up';

export const SHORT_RULES = {
  size: 8,
  fleet: [
    { name: 'Her Majesty’s Dreadnough', length: 3 },
    { name: 'Skiff', length: 2 },
  ],
};

/**
 * A short match between new accounts with no browsers, which the first of them wins. The others
 * fire along the rows from the top left corner, and the winner only at ships.
 */
export async function playOut(server, names, request = { preset: 'classic', rules: SHORT_RULES }) {
  const players = await Promise.all(names.map((name) => HeadlessPlayer.signUp(server.url, name)));
  return { ...(await playAgain(players, request)), players };
}

/** The same, between players who have accounts. */
export async function playAgain(players, request) {
  const [winner] = players;
  const { id, code } = await winner.ask('POST', 'matches', request);
  for (const player of players) await player.ask('POST', 'matches/join', { code });
  for (const player of players) await player.watch(id);
  if (request.preset === 'party') await winner.send(id, { type: 'start' });
  const look = async () => replay((await winner.ask('GET', `matches/${id}/events`)).events);

  const { rules } = await look();
  const layouts = players.map((_, seat) => dealLayout(rules, seededRandom(seat + 1)));
  for (const [seat, player] of players.entries()) await player.deploy(id, layouts[seat]);
  const shipsOf = (seat) =>
    layouts[seat].flatMap((placement, ship) => squaresOf(placement, rules.fleet[ship].length));

  for (let match = await look(); match.turn; match = await look()) {
    const { seat, version } = match.turn;
    const { seat: target, sector } = match.rivalsOf(seat).at(-1);
    const square = (seat === 0 ? shipsOf(target) : sector.openSquares()).find(
      (square) => sector.markAt(square) === 'open',
    );
    await players[seat].send(id, { type: 'fire', turn: version, target, squares: [square] });
  }
  for (const player of players) player.leave();
  return { id };
}

export function signIn(game, name) {
  return game.ask('POST', 'sessions', { name, password: PASSWORD });
}
