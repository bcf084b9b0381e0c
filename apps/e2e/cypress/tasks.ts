import { HeadlessPlayer } from '../src/headless-player';
import type { Server } from '../src/server';
import { becomeAdmin, reportStalling, seatDuel } from '../src/set-up';

/** Each ship starts in column 1 of every other row, so A1 is a hit and B1 a miss. */
const LAYOUT = [0, 2, 4, 6, 8].map((row) => ({ row, col: 0, direction: 'across' }));

export interface Duel {
  matchId: string;
  /** The captains, in the order in which they fired. */
  first: { name: string; seat: number };
  second: { name: string; seat: number };
}

/** A duel in which the first to fire has hit at A1, and the second has missed at B1. */
async function openDuel(url, names, afterwards): Promise<Duel> {
  const players = [
    await HeadlessPlayer.signUp(url, names[0]),
    await HeadlessPlayer.signUp(url, names[1]),
  ];
  try {
    const matchId = await seatDuel(players[0], players[1]);
    for (const player of players) await player.deploy(matchId, LAYOUT);
    const seats: number[] = [];
    for (const row of [0, 1]) {
      const log = await players[0].watch(matchId);
      const { seat, version: turn } = log.findLast(({ type }) => type === 'TurnStarted');
      const squares = [{ row, col: 0 }];
      await players[seat].send(matchId, { type: 'fire', turn, target: 1 - seat, squares });
      seats.push(seat);
    }
    await afterwards(matchId, ...seats.map((seat) => players[seat]));
    const [first, second] = seats.map((seat) => ({ name: names[seat], seat }));
    return { matchId, first, second };
  } finally {
    for (const player of players) player.leave();
  }
}

/** Cypress has one browser, so everybody else plays from Node. A task may not yield `undefined`. */
export function tasksOn(server: Server) {
  return {
    async admin(name) {
      await becomeAdmin(new HeadlessPlayer(server.url), server, name);
      return null;
    },
    duel: (names) => openDuel(server.url, names, () => null),
    duelResignedBySecond: (names) =>
      openDuel(server.url, names, (id, _, second) => second.send(id, { type: 'resign' })),
    duelWithFirstReported: (names) =>
      openDuel(server.url, names, (id, first, second) =>
        reportStalling(second, first.player.id, id),
      ),
  };
}
