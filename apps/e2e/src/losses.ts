/** Quick ways to fill a `HeadlessPlayer`'s history. */
import { dealLayout, MatchLog, PRESETS, seededRandom } from '@battleship/engine';

async function deploy(player, id, seed) {
  const { match } = MatchLog.of(await player.watch(id));
  await player.deploy(id, dealLayout(match.rules, seededRandom(seed)));
}

export async function loseToAi(player, level) {
  const { id } = await player.ask('POST', 'matches', { preset: 'classic', ai: [level] });
  await player.deploy(id, dealLayout(PRESETS.classic.rules, seededRandom(1)));
  await player.send(id, { type: 'resign' });
}

/** All but the last of the captains give up. */
export async function loseParty(screen, captains) {
  const { id, code } = await screen.ask('POST', 'matches', { preset: 'party' });
  for (const captain of captains) await captain.ask('POST', 'matches/join', { code });
  await screen.send(id, { type: 'start' });
  for (const [seed, captain] of captains.entries()) await deploy(captain, id, seed);
  for (const captain of captains.slice(0, -1)) await captain.send(id, { type: 'resign' });
}
