import { pick, type MatchRequest, type Random } from '@battleship/engine';
import { concatMap, lastValueFrom, map, takeWhile } from 'rxjs';
import { must, nextCommand, type Hand } from './crew';

/** Plays until the match is over, or has come to that version. */
async function playOut(hand: Hand, id: string, lastVersion: number, random: Random): Promise<void> {
  const socket = hand.connect();
  const level = pick(random, ['recruit', 'officer', 'captain'] as const);
  const moves$ = socket.watch(id).pipe(
    map(must),
    takeWhile(({ match }) => !match.outcome && match.version < lastVersion),
    concatMap(async (log) => {
      const command = nextCommand(log, hand.id, level, random);
      if (command) await socket.send(id, command);
    }),
  );
  await lastValueFrom(moves$, { defaultValue: undefined }).finally(() => socket.close());
}

export async function playMatch(
  request: MatchRequest,
  hands: readonly Hand[],
  lastVersion: number,
  random: Random,
): Promise<string> {
  const [host] = hands;
  if (!host) throw new RangeError('A match needs a host.');
  const { id, code } = must(await host.createMatch(request));
  for (const hand of hands) must(await hand.joinMatch(code));
  if (request.preset === 'party') {
    const socket = host.connect();
    await socket.send(id, { type: 'start' }).finally(() => socket.close());
  }
  await Promise.all(hands.map((hand) => playOut(hand, id, lastVersion, random)));
  return id;
}
