import type { MatchRequest, Rules } from '@battleship/engine';
import { ToolPlayer, must } from '../harness/tool-player';
import { scratchFolder } from '../harness/scratch';
import { median, quantile, rounded, timesOf } from './figures';
import { longestHoldOf, startOurs } from './probed';

const ROUNDS = 20;

function apart(size: number, lengths: number[]): Partial<Rules> {
  return {
    size,
    contact: 'forbidden',
    fleet: lengths.map((length) => ({ name: 'Barge', length })),
  };
}

const TOO_CROWDED = apart(10, [1, 1, 2, 3, 3, 3, 3, 4, 4, 5, 5, 5]);
const CROWDED = apart(12, [1, 1, 1, 2, 2, 3, 4, 5, 5, 5, 6, 6]);

type Action = () => Promise<unknown>;

async function restartParty(client: ToolPlayer, rules: Partial<Rules>): Promise<Action> {
  const ai = Array.from({ length: 5 }, () => 'admiral' as const);
  const { id, code } = must(await client.createMatch({ preset: 'party', rules, ai }));
  must(await client.joinMatch(code));
  const socket = client.connect();
  return async () => {
    for (const type of ['start', 'backToLobby'] as const) {
      const reply = await socket.send(id, { type });
      if (!reply.ok) throw new Error(reply.message);
    }
  };
}

export async function benchDealing(): Promise<void> {
  const server = await startOurs(scratchFolder());
  const client = await ToolPlayer.create(server.url);
  const create =
    (request: MatchRequest): Action =>
    () =>
      client.createMatch(request);
  const actions = {
    'A classic duel, to compare': create({ preset: 'classic', ai: ['admiral'] }),
    'A russian duel': create({ preset: 'russian', ai: ['admiral'] }),
    'A crowded duel': create({ preset: 'classic', rules: CROWDED, ai: ['admiral'] }),
    'A fleet that cannot fit': create({ preset: 'classic', rules: TOO_CROWDED }),
    'Starting a usual party of five admirals': await restartParty(client, {}),
    'Starting a crowded one': await restartParty(client, CROWDED),
  };
  const rows: Record<string, object> = {};
  for (const [name, action] of Object.entries(actions)) {
    await action();
    await longestHoldOf(server);
    const [times, holds] = [new Array<number>(), new Array<number>()];
    while (holds.length < ROUNDS) {
      times.push(...(await timesOf(1, action)));
      holds.push(await longestHoldOf(server));
    }
    rows[name] = {
      'answered in, median ms': rounded(median(times)),
      'longest hold, median ms': rounded(median(holds)),
      'longest of all, ms': rounded(quantile(holds, 1)),
    };
  }
  console.table(rows);
  await server.stop();
}
