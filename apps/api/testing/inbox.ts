/** A player's items, newest first. */
export async function inboxOf(player, type?) {
  const { items } = await player.get('me/inbox');
  return items.filter((item) => type === undefined || item.type === type);
}

/** The same player on a socket of its own, which has asked for news. */
export async function following(player, server) {
  const device = await player.at(server).connect();
  await device.socket.emitWithAck('follow', {});
  return device;
}

/** A duel that counts, which the loser resigns while the winner is away. */
export async function wonWhileAway(server, winner, loser, request = { preset: 'classic' }) {
  await server.duel(request, [winner, loser]);
  await winner.unwatch();
  await loser.send({ type: 'resign' });
  return winner.matchId;
}
