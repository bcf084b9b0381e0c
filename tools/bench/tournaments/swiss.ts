import type { Pairing } from '@battleship/contracts';
import { pick, seededRandom } from '@battleship/engine';
import { scratchFolder } from '../../harness/scratch';
import { must } from '../../harness/tool-player';
import { inBatches, rounded } from '../figures';
import { longestHoldOf, startOurs, usageOf } from '../probed';
import { gather, type Field } from './field';

/** Settles when all but the one with a bye have been told of a match. */
function untilAllAreTold({ entrants }: Field): Promise<void> {
  let untold = entrants.length - (entrants.length % 2);
  return new Promise((resolve) => {
    for (const { wire } of entrants)
      void wire.hears('"tournamentMatch"').then(() => --untold === 0 && resolve());
  });
}

function checkRound(all: readonly Pairing[], round: number, players: number): Pairing[] {
  const pairings = all.filter((pairing) => pairing.round === round);
  const meetings = all.map(({ playerIds }) => playerIds.toSorted().join());
  if (new Set(pairings.flatMap(({ playerIds }) => playerIds)).size !== players)
    throw new Error(`Round ${round} left somebody out.`);
  if (new Set(meetings).size < all.length) throw new Error(`Round ${round} repeats a pairing.`);
  return pairings.filter(({ matchId }) => matchId);
}

export async function benchSwiss({
  players,
  rounds,
}: {
  players: number;
  rounds: number;
}): Promise<void> {
  const server = await startOurs(scratchFolder());
  const field = await gather(server.url, players, {
    name: 'Open Swiss',
    format: 'swiss',
    rounds,
    breakSeconds: 0,
  });
  const { id, host } = field;
  const random = seededRandom(1);
  const longestHold = async (): Promise<number> =>
    rounded(await longestHoldOf(server, 'each millisecond'));
  const hold = async (held: boolean): Promise<unknown> =>
    must(await host.call('POST tournaments/:id/hold', { params: { id }, body: { held } }));

  const rows: Record<string, object> = {};
  for (let round = 1; round <= rounds; round++) {
    await longestHold();
    const told = untilAllAreTold(field);
    const [before, start] = [await usageOf(server), performance.now()];
    await (round === 1 ? host.startTournament(id).then(must) : hold(false));
    await told;
    const toldIn = performance.now() - start;
    const used = (await usageOf(server)).cpuMicroseconds - before.cpuMicroseconds;
    const whilePairing = await longestHold();

    console.error(`Round ${round} was paired in ${rounded(toldIn)} ms`);
    const live = checkRound(must(await host.tournament(id)).pairings, round, players);
    const whileReading = await longestHold();
    if (round < rounds) await hold(true);
    await inBatches(live.length, async (index) => {
      const { id: pairingId = '', playerIds = [] } = live[index] ?? {};
      const body = { pairingId, winnerId: pick(random, playerIds) };
      must(await host.call('POST tournaments/:id/decide', { params: { id }, body }));
    });
    rows[`Round ${round}`] = {
      'all told in, ms': rounded(toldIn),
      'CPU ms': rounded(used / 1000),
      'longest hold, ms': whilePairing,
      'the same, reading all of it': whileReading,
      'the same, taking results': await longestHold(),
    };
  }
  console.table(rows);
  await server.stop();
}
