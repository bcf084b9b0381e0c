import { pick, type CaptainCommand, type MatchRequest, type Random } from '@battleship/engine';
import { concatMap, lastValueFrom, map, takeWhile } from 'rxjs';
import { must, nextCommand, type ToolPlayer } from './tool-player';

/** What makes a party's lobby one of two sides, with weapons. */
export const ARMED_SIDES: readonly CaptainCommand[] = [
  { type: 'dealSides', sides: 2 },
  { type: 'setWeapons', on: true },
];

/** Plays until the match is over, or has come to that version. */
export async function playOut(
  client: ToolPlayer,
  id: string,
  lastVersion: number,
  random: Random,
): Promise<void> {
  const socket = client.connect();
  const level = pick(random, ['recruit', 'officer', 'captain'] as const);
  const moves$ = socket.watch(id).pipe(
    map(must),
    takeWhile(({ match }) => !match.outcome && match.version < lastVersion),
    concatMap(async (log) => {
      const command = nextCommand(log, client.id, level, random);
      if (command) await socket.send(id, command);
    }),
  );
  await lastValueFrom(moves$, { defaultValue: undefined }).finally(() => socket.close());
}

export async function playMatch(
  request: MatchRequest,
  clients: readonly ToolPlayer[],
  lastVersion: number,
  random: Random,
  inLobby: readonly CaptainCommand[] = [],
): Promise<string> {
  const [host] = clients;
  if (!host) throw new RangeError('A match needs a host.');
  const { id, code } = must(await host.createMatch(request));
  for (const client of clients) must(await client.joinMatch(code));
  if (request.preset === 'party') {
    const socket = host.connect();
    // The client sends them in order, each once the last is answered.
    for (const command of inLobby) void socket.send(id, command);
    await socket.send(id, { type: 'start' }).finally(() => socket.close());
  }
  await Promise.all(clients.map((client) => playOut(client, id, lastVersion, random)));
  return id;
}
