import { until } from './until';

const SMALL_SEA = {
  preset: 'classic',
  rules: { size: 6, fleet: [4, 3].map((length) => ({ name: `Barge ${length}`, length })) },
};

/** A duel in which each has fired once, and the first has then resigned. Gives its id. */
export async function shortDuel(server, players) {
  const [first] = await server.duel(SMALL_SEA, players);
  await first.send({ type: 'resign' });
  return first.matchId;
}

/** A duel that is fought to its end with shots at random. Gives its id. */
export async function wholeDuel(server, players) {
  await server.battle(SMALL_SEA, players);
  await Promise.all(players.map((player) => player.fight()));
  return players[0].matchId;
}

/** A player's insights, once none of their duels is still to come. */
export const insightsOf = (player) =>
  until(async () => {
    const insights = await player.get('me/insights');
    return insights.pending === 0 && insights;
  });

export const duelsOf = async (player) =>
  (await insightsOf(player)).matches.map(({ matchId }) => matchId);

/** Who has rows in either table, each once. */
export async function ownersOfFigures(server) {
  const rows = await server.sql(
    'SELECT player_id FROM duel_figures UNION SELECT player_id FROM worst_shots',
  );
  return rows.map((row) => row.player_id).sort();
}

export const queueIsEmpty = (server) =>
  until(async () => (await server.sql('SELECT match_id FROM figures_due')).length === 0);
