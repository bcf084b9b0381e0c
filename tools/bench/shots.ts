import { scratchFolder } from '../harness/scratch';
import { BoardgameDuel } from './duels/boardgame';
import { enlistPair, OurDuel } from './duels/ours';
import { RelayedDuel } from './duels/relayed';
import { median, rounded } from './figures';
import { startOurs, startPeer, startRelay } from './probed';
import { compete, printRounds, type Round } from './round';

export async function benchShots({ rounds }: { rounds: number }): Promise<void> {
  const [ours, peer, relay] = [
    await startOurs(scratchFolder()),
    await startPeer(),
    await startRelay(),
  ];
  const results = await compete(
    {
      Battleship: {
        servers: [ours],
        open: async (script) => OurDuel.open(await enlistPair(ours.url), script),
      },
      'boardgame.io': { servers: [peer], open: (script) => BoardgameDuel.open(peer.url, script) },
      Relay: { servers: [relay], open: (script) => RelayedDuel.open(relay.url, script) },
    },
    rounds,
  );
  printRounds(results);

  const typical = (name: string, of: keyof Round): number =>
    median((results.get(name) ?? []).map((round) => round[of]));
  const ratio = (of: keyof Round, to: string): number =>
    rounded(typical('Battleship', of) / typical(to, of));
  console.table({
    'CPU, to boardgame.io’s': { measured: ratio('cpu', 'boardgame.io'), aim: 'at most 0.5' },
    'CPU, to the relay’s': { measured: ratio('cpu', 'Relay'), aim: 'at most 3' },
    'Shots a second, to boardgame.io’s': {
      measured: ratio('rate', 'boardgame.io'),
      aim: 'at least 2',
    },
    'Bytes out, to boardgame.io’s': {
      measured: ratio('bytes', 'boardgame.io'),
      aim: 'at most 0.333',
    },
  });
}
