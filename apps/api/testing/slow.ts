import { Availability } from '../src/ground/uptime/availability';
import { inboxOf } from './inbox';
import { until } from './until';

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const slow = (daysPerTurn = 3, more = {}) => ({
  preset: 'classic',
  rules: { daysPerTurn },
  ...more,
});

/** Lets time pass with the server up, and waits until it has noted that and done all that is due. */
export async function pass(server, seconds) {
  server.clock.advance(seconds);
  const now = server.clock.now();
  const isSteady = now - server.running.app.get(Availability).since >= 120_000;
  await until(async () => {
    const isNoted =
      !isSteady || (await server.sql(`SELECT 1 FROM pulse WHERE at > ${now - 30_000}`)).length > 0;
    return isNoted && (await server.sql(`SELECT 1 FROM tasks WHERE due_at <= ${now}`)).length === 0;
  });
}

/** Leaves the match, and waits until the server has begun to count the time away, if it is to. */
export async function leave(server, player) {
  const { match } = player;
  const { seat, isReady } = match.captainOf(player.id);
  await player.unwatch();
  if (!player.isToMove && isReady) return;
  const look = `SELECT data FROM tasks WHERE subject = '${player.matchId} ${seat}'`;
  await until(async () => (await server.sql(look))[0]?.data.includes('"wasAway":true'));
}

/** The types of the items that call a player to slow matches. */
export async function callsOf(player) {
  const items = await inboxOf(player);
  return items.map(({ type }) => type).filter((type) => ['turn', 'reminder'].includes(type));
}

/** So many open squares of a rival's sector that hold no ship or, with `hit`, that do. */
export function squaresIn(rival, count, hit = false) {
  const { sector } = rival.match.captainOf(rival.id);
  return sector
    .openSquares()
    .filter((square) => Boolean(sector.shipAt(square)) === hit)
    .slice(0, count);
}

export function giveOrders(player, squares) {
  return player.send({ type: 'orders', target: 1 - player.match.viewerFor(player.id), squares });
}

/** Fires at open water, as soon as it is this player's turn. */
export async function miss(player, rival) {
  await until(() => player.isToMove);
  const { turn } = player.match;
  const fired = player.match.captain(1 - turn.seat).sector;
  const square = squaresIn(rival, 100).findLast((at) => fired.markAt(at) === 'open');
  return player.send({
    type: 'fire',
    turn: turn.version,
    target: 1 - turn.seat,
    squares: [square],
  });
}

/** The squares that a player's orders have fired at. */
export async function orderedShotsOf(player) {
  return (await player.storedEvents()).flatMap(({ ordered, square }) => (ordered ? square : []));
}
