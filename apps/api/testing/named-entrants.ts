import { hostTournament } from './tournaments';

/** A round-robin in its lobby, unless `settings` says otherwise. Each player joins under their key. */
export async function lobbyOf(server, host, players = {}, settings = {}) {
  const cup = await hostTournament(server, { format: 'round-robin', ...settings }, 0, host);
  for (const [name, player] of Object.entries(players))
    expect((await cup.join(player, name)).status).toBe(200);
  return cup;
}

/** The same once it has started, and the first of its pairings that has a match. */
export async function startedWith(server, host, players, settings = {}) {
  const cup = await (await lobbyOf(server, host, players, settings)).start();
  const [pairing] = await cup.live();
  return { cup, pairing, matchId: pairing.matchId };
}
