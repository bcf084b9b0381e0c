import { pick, type MatchRequest, type Random } from '@battleship/engine';
import { concatMap, lastValueFrom, map, takeWhile } from 'rxjs';
import { must, nextCommand, type ToolPlayer } from './tool-player';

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
): Promise<string> {
  const [host] = clients;
  if (!host) throw new RangeError('A match needs a host.');
  const { id, code } = must(await host.createMatch(request));
  for (const client of clients) must(await client.joinMatch(code));
  if (request.preset === 'party') {
    const socket = host.connect();
    await socket.send(id, { type: 'start' }).finally(() => socket.close());
  }
  await Promise.all(clients.map((client) => playOut(client, id, lastVersion, random)));
  return id;
}
