import { ThrowawayPostgres } from '../lib/postgres.mjs';
import { enlistPair, OurDuel } from './duels/ours';
import { startOurs } from './probed';
import { compete, printRounds, type Contender } from './round';

/** With two servers the captains of every duel are on different ones, which is the dearest case. */
async function cluster(size: number): Promise<Contender> {
  const postgres = await ThrowawayPostgres.start({ flushes: true });
  const servers = await Promise.all(Array.from({ length: size }, () => startOurs(postgres.url)));
  const [url = '', rivalsUrl] = servers.map((server) => server.url);
  return {
    servers,
    open: async (script) => OurDuel.open(await enlistPair(url, rivalsUrl), script),
    otherMicroseconds: () => postgres.cpuMicroseconds(),
  };
}

export async function benchPostgres({ rounds }: { rounds: number }): Promise<void> {
  const contenders = { 'One server': await cluster(1), 'Two servers': await cluster(2) };
  printRounds(await compete(contenders, rounds));
  for (const server of Object.values(contenders).flatMap(({ servers }) => servers))
    await server.stop();
}
