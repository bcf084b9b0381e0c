import { isDeepStrictEqual } from 'node:util';
import type { Inspection, MatchRecord, Page } from '@battleship/contracts';
import { seededRandom } from '@battleship/engine';
import { Command } from 'commander';
import { count, runTool } from '../harness/command-line';
import { Hand } from '../harness/crew';
import { scratchFolder } from '../harness/scratch';
import { battleship, dataFlag } from '../harness/server-process';
import { ThrowawayPostgres } from '../lib/postgres.mjs';
import { faultsIn } from './ledger';
import { clocksIn } from './outages';
import { insist } from './patience';
import { Storm } from './storm';
import { HURRIED, sail, type Voyage } from './voyage';
import { Wires } from './wires';

const MATCHES_AT_ONCE = 8;
/** So that every outage finds a clock to run out. */
const HURRIED_AT_ONCE = 3;
const PLAYERS = 12;
const PASSWORD = 'a night of storms';

interface Flags {
  readonly kills: number;
  readonly seed: number;
  readonly postgres?: boolean;
}

/** Reads the log afresh, from a server that has only the disk to go by. */
async function faultsOf(voyage: Voyage, admin: Hand, crew: readonly Hand[]): Promise<string[]> {
  const { matchId, views } = voyage;
  const faults = faultsIn(
    voyage,
    await insist(() => admin.admin<Inspection>(`matches/${matchId}`)),
  );
  for (const hand of crew.filter(({ id }) => views.has(id))) {
    const { events } = await insist(() => hand.events(matchId));
    if (!isDeepStrictEqual(events, views.get(hand.id)))
      faults.push(`Match ${matchId}: the client of ${hand.id} has another log than the server.`);
  }
  return faults;
}

async function chaos({ kills, seed, postgres: isOnPostgres }: Flags): Promise<void> {
  const postgres = isOnPostgres ? await ThrowawayPostgres.start() : null;
  const where = postgres?.url ?? scratchFolder();
  const wires = new Wires(seededRandom(seed));
  const url = await wires.listen();
  const storm = new Storm(where, postgres, wires, seededRandom(seed + 1));
  await Promise.all(postgres ? [storm.launch(), storm.launch()] : [storm.launch()]);

  const admin = await Hand.enlist(url, 'Harbourmaster', PASSWORD);
  await battleship('admin', 'grant', 'Harbourmaster', dataFlag(where));
  const crew = await Promise.all(
    Array.from({ length: PLAYERS }, (_, index) => Hand.enlist(url, `Hand ${index}`, PASSWORD)),
  );

  const voyages: Voyage[] = [];
  let isRaging = true;
  const keepSailing = async (_: unknown, lane: number): Promise<void> => {
    const random = seededRandom(seed * 1000 + lane);
    while (isRaging)
      voyages.push(await sail(admin, crew, random, lane < HURRIED_AT_ONCE ? HURRIED : undefined));
  };
  await Promise.all([
    storm.rage(kills).then(() => (isRaging = false)),
    ...Array.from({ length: MATCHES_AT_ONCE }, keepSailing),
  ]);

  await storm.stopAll();
  await storm.launch();
  const faults: string[] = [];
  for (const voyage of voyages) faults.push(...(await faultsOf(voyage, admin, crew)));
  const unfinished = await insist(() => admin.admin<Page<MatchRecord>>('matches?state=live'));
  faults.push(
    ...unfinished.rows.map(({ id }) => `Match ${id}: it was opened, and nobody was told.`),
  );
  const clocks = voyages.map(({ matchId, views }) => ({
    matchId,
    ...clocksIn([...views.values()][0] ?? [], [...storm.freezes, ...storm.databaseStops]),
  }));
  const fired = clocks.flatMap(({ matchId, fired: events }) =>
    events.map(
      ({ version }) => `Match ${matchId}: a clock fired for an outage, at event ${version}.`,
    ),
  );
  faults.push(...fired);
  await storm.stopAll();

  const sum = (of: (voyage: Voyage) => number): number =>
    voyages.reduce((total, voyage) => total + of(voyage), 0);
  console.table({
    'Servers killed': kills,
    ...(postgres && { 'PostgreSQL crashes': storm.databaseCrashes }),
    'Servers frozen': storm.freezes.length,
    'Database stopped': storm.databaseStops.length,
    'Turns that ran out meanwhile, and got their time again': clocks.reduce(
      (total, { restarted }) => total + restarted,
      0,
    ),
    'Clocks that fired meanwhile': fired.length,
    'Connections cut': storm.cuts,
    'Matches finished': voyages.length,
    'Matches rewound': sum(({ wasRewound }) => Number(wasRewound)),
    'Commands acknowledged': sum(({ receipts }) => receipts.length),
    'Resent on purpose': sum(({ resent }) => resent),
    'Longest stall after a kill, ms': Math.round(Math.max(...storm.stalls)),
    Faults: faults.length,
  });
  if (faults.length > 0) throw new Error(faults.slice(0, 20).join('\n'));
  console.log(await battleship('verify', dataFlag(where)));
}

runTool(
  new Command('npm run chaos --')
    .description(
      'play while servers are killed or frozen, the database stopped and connections cut, and check that nothing is lost',
    )
    .option('--kills <count>', 'how many times to kill a server', count, 200)
    .option('--seed <number>', 'for the matches, the moves and the moments of harm', count, 1)
    .option('--postgres', 'two servers on a throwaway PostgreSQL, which crashes too')
    .action(chaos),
);
