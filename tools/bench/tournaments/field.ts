import { randomBytes } from 'node:crypto';
import type { Sent } from '@battleship/contracts';
import { must, ToolPlayer } from '../../harness/tool-player';
import { inBatches } from '../figures';
import { Wire } from '../wire';

export interface Entrant {
  readonly client: ToolPlayer;
  readonly wire: Wire;
}

export interface Field {
  readonly id: string;
  readonly host: ToolPlayer;
  readonly entrants: readonly Entrant[];
}

/** A tournament in its lobby, full of guests whose sockets wait for word of their matches. */
export async function gather(
  url: string,
  players: number,
  settings: Sent<'POST tournaments'>['body'],
): Promise<Field> {
  console.error(`Entering ${players} players`);
  const host = await ToolPlayer.create(url, 'Harbourmaster', randomBytes(12).toString('hex'));
  const { id, code } = must(await host.createTournament(settings));
  const entrants = await inBatches(players, async () => {
    const client = await ToolPlayer.create(url);
    must(await client.joinTournament(code));
    const wire = await Wire.open(url, { token: client.token });
    await wire.ask('follow', {});
    return { client, wire };
  });
  return { id, host, entrants };
}
