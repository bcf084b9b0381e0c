import {
  addDays,
  dealLayout,
  HUNT_RULES,
  QUARRY_SEAT,
  Sector,
  seededRandom,
} from '@battleship/engine';
import { HuntFleetRow } from '../src/features/daily/days/day.entity';
import { until } from './until';

/** The test clock starts at 08:00 UTC on this date, when the day before is still today somewhere. */
export const TODAY = '2027-01-15';
export const YESTERDAY = addDays(TODAY, -1);
/** The fewest shots that sink a classic fleet. */
const PERFECT = 17;

/**
 * Stores a fleet for TODAY, for so many days before it and for the two after, each its own. To deal one
 * the server starts a thread for the admiral, which is a third of a short test's time.
 */
export function dealDays(server, before = 5) {
  const days = Array.from({ length: before + 3 }, (_, index) => ({
    date: addDays(TODAY, index - before),
    layout: dealLayout(HUNT_RULES, seededRandom(index)),
    admiralShots: 40 + index,
  }));
  return server.database.write((manager) => manager.insert(HuntFleetRow, days));
}

/** Opens a player's hunt and watches it. Gives its id. */
export async function openHunt(player, date = TODAY) {
  const { status, body } = await player.request('POST', 'daily', { date });
  if (status !== 201) throw new Error(body.message);
  await player.watch(body.id);
  return body.id;
}

/** Read from the database, where no player could. That date must have been dealt. */
export async function fleetOf(server, date = TODAY) {
  return (await server.database.read.findOneByOrFail(HuntFleetRow, { date })).layout;
}

async function openSquares(server, { match }, areShips) {
  const real = Sector.empty(HUNT_RULES).withLayout(await fleetOf(server, match.hunt.date));
  const key = ({ row, col }) => row * 10 + col;
  const ships = new Set(real.ships.flatMap(({ squares }) => squares.map(key)));
  const fired = new Set(match.captain(QUARRY_SEAT).sector.impacts.map(({ square }) => key(square)));
  return Array.from({ length: 100 }, (_, index) => index)
    .filter((index) => ships.has(index) === areShips && !fired.has(index))
    .map((index) => ({ row: Math.floor(index / 10), col: index % 10 }));
}

async function fireAt(player, squares) {
  for (const square of squares) {
    const turn = player.match.turn.version;
    const reply = await player.send({ type: 'fire', turn, target: QUARRY_SEAT, squares: [square] });
    if (!reply.ok) throw new Error(reply.message);
    if (player.events.length < reply.version)
      await until(() => player.events.length >= reply.version);
  }
}

/** In the hunt that the player is watching. */
export async function miss(server, player, times = 1) {
  await fireAt(player, (await openSquares(server, player, false)).slice(0, times));
}

/** Hits every square of the fleet that is left. */
export async function sink(server, player) {
  await fireAt(player, await openSquares(server, player, true));
}

/** A whole hunt, in so many shots. Gives its id. */
export async function hunt(server, player, date = TODAY, shots = PERFECT) {
  const id = await openHunt(player, date);
  await miss(server, player, shots - PERFECT);
  await sink(server, player);
  return id;
}

export async function giveUp(player, date = TODAY) {
  const id = await openHunt(player, date);
  await player.send({ type: 'resign' });
  await player.sees('MatchFinished');
  return id;
}
