import { HeadlessPlayer } from './headless-player';
import { squareOf } from './scripted-duel';

const HOUR_MS = 3_600_000;
const LENGTHS = [5, 4, 3, 3, 2];
const SQUARES = [...'ABCDEFGHIJ'].flatMap((row) =>
  Array.from({ length: 10 }, (_, col) => `${row}${col + 1}`),
);

/** A time zone whose date is not UTC's, and where midnight is at least an hour off. */
export function farFromUtc() {
  const [timezoneId, hours] =
    new Date().getUTCHours() >= 11 ? ['Pacific/Kiritimati', 14] : ['Etc/GMT+12', -12];
  const dateIn = (days) =>
    new Date(Date.now() + (hours + 24 * days) * HOUR_MS).toISOString().slice(0, 10);
  return { timezoneId, dateIn };
}

/** Learns a day's fleet as anybody can: a guest gives its hunt up. Gives the squares' labels. */
export async function scout(server, date) {
  const guest = new HeadlessPlayer(server.url);
  await guest.ask('POST', 'guests');
  const { id } = await guest.ask('POST', 'daily', { date });
  await guest.send(id, { type: 'resign' });
  const { layouts } = (await guest.watch(id)).at(-1);
  guest.leave();
  const ships = layouts[1].flatMap(({ row, col, direction }, ship) =>
    Array.from(
      { length: LENGTHS[ship] },
      (_, step) => SQUARES[10 * row + col + step * (direction === 'across' ? 1 : 10)],
    ),
  );
  return { ships, water: SQUARES.filter((label) => !ships.includes(label)) };
}

/** Has a `HeadlessPlayer` fire at these squares in their hunt of that date, and gives its id. */
export async function fireInHunt(player, date, labels) {
  const { id } = await player.ask('POST', 'daily', { date });
  const { version } = (await player.watch(id)).at(-1);
  for (const [shot, label] of labels.entries()) {
    const turn = version + 2 * shot;
    await player.send(id, { type: 'fire', turn, target: 1, squares: [squareOf(label)] });
  }
  return id;
}
