import { dealLayout, MatchLog, seededRandom } from '@battleship/engine';
import { HeadlessPlayer } from './headless-player';
import { seatDuel } from './set-up';

/** Has a new account challenge a player, and gives the account. */
export async function challengeFrom(server, name, playerId, terms = {}) {
  const rival = await HeadlessPlayer.signUp(server.url, name);
  await rival.ask('POST', 'challenges', { playerId, preset: 'classic', ...terms });
  return rival;
}

/** Has a rival walk out of a duel that the player has never opened, and gives its id. */
export async function walkOutOn(game, rival) {
  const id = await seatDuel(game, rival);
  await rival.send(id, { type: 'resign' });
  return id;
}

/** Takes a browser into the battle of a duel with a rival who has none, and gives its id. */
export async function battleWith(game, rival) {
  const id = await seatDuel(game, rival);
  const { rules } = MatchLog.of(await rival.watch(id)).match;
  await rival.deploy(id, dealLayout(rules, seededRandom(1)));
  await game.page.goto(`/match/${id}`);
  await game.button('Random').click();
  await game.part('ready').click();
  await game.part('turn').waitFor();
  return id;
}

/** Opens a page, and waits until the inbox has been read again for its socket. */
export async function listenAt({ page }, path) {
  let reads = 0;
  const connected = page.waitForResponse((reply) => /me\/inbox$/.test(reply.url()) && ++reads > 1);
  await page.goto(path);
  await connected;
}
