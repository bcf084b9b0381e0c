/** How much of the server's memory and threads clients can take up. `docs/operations.md` has every limit. */
export const CAPACITY = {
  /** Of a request's body, and of a socket message. */
  bytes: 16 * 1024,
  jsonDepth: 8,
  /** A tab has one, and a second while it shows a match. */
  socketsOfPlayer: 60,
  socketsOfAddress: 4000,
  waitingHashesOfAddress: 1000,
  watchedBySocket: 50,
  openMatchesOfPlayer: 100,
  /** Of one player. Past it, they can still open today's. */
  newHuntsInADay: 200,
  openTournamentsOfHost: 30,
  /** Of one host, counting those that they have cancelled since. */
  newTournamentsInADay: 100,
  openTournamentsOfPlayer: 50,
  /** So many challenges that wait for an answer, and so many items of news. */
  inboxItemsOfAKind: 200,
  botsOfAccount: 10,
  /** Of one account, counting those that it has deleted since. */
  newBotsInADay: 30,
  /** Waiting to be sent to a client that has stopped reading. */
  unsentBytes: 8 * 1024 * 1024,
  unsentBytesInAll: 256 * 1024 * 1024,
  pushDevicesOfPlayer: 10,
  /** Requests that wait for an answer. */
  pushesToDevice: 4,
  pushesToService: 200,
  /** Of one player. */
  waitingReviews: 50,
} as const;

/** Whether arrays and objects nest more deeply than any real request's do. */
export function isTooDeep(value: unknown, room: number = CAPACITY.jsonDepth): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
