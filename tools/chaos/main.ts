import { isDeepStrictEqual } from 'node:util';
import { seededRandom, type EventType } from '@battleship/engine';
import { Command } from 'commander';
import { count, runTool } from '../harness/command-line';
import { ToolPlayer } from '../harness/tool-player';
import { scratchFolder } from '../harness/scratch';
import { battleship, dataFlag } from '../harness/server-process';
import { ThrowawayPostgres } from '../lib/postgres.mjs';
import { faultsIn } from './ledger';
import { clocksIn } from './outages';
import { insist } from './waiting';
import { Cluster } from './cluster';
import { huntsOpened, HURRIED, runMatch, type MatchRun } from './run-match';
import { runTournament, TOURNAMENTS, type TournamentRun } from './run-tournament';
import { faultsInTournament } from './tournament-ledger';
import { Balancer } from './balancer';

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
async function faultsOf(
  run: MatchRun,
  admin: ToolPlayer,
  clients: readonly ToolPlayer[],
): Promise<string[]> {
  const { matchId, views } = run;
  const faults = faultsIn(
    run,
    await insist(() => admin.call('GET admin/matches/:id', { params: { id: matchId }, query: {} })),
  );
  for (const client of clients.filter(({ id }) => views.has(id))) {
    const { events } = await insist(() => client.events(matchId));
    if (!isDeepStrictEqual(events, views.get(client.id)))
      faults.push(`Match ${matchId}: the client of ${client.id} has another log than the server.`);
  }
  return faults;
}

async function chaos({ kills, seed, postgres: isOnPostgres }: Flags): Promise<void> {
  const postgres = isOnPostgres ? await ThrowawayPostgres.start() : null;
  const where = postgres?.url ?? scratchFolder();
  const balancer = new Balancer(seededRandom(seed));
  const url = await balancer.listen();
  const cluster = new Cluster(where, postgres, balancer, seededRandom(seed + 1));
  await Promise.all(postgres ? [cluster.launch(), cluster.launch()] : [cluster.launch()]);

  const admin = await ToolPlayer.create(url, 'Harbourmaster', PASSWORD);
  await battleship('admin', 'grant', 'Harbourmaster', dataFlag(where));
  const clients = await Promise.all(
    Array.from({ length: PLAYERS }, (_, index) =>
      ToolPlayer.create(url, `Player ${index}`, PASSWORD),
    ),
  );

  const runs: MatchRun[] = [];
  let isHarming = true;
  const keepPlaying = async (_: unknown, lane: number): Promise<void> => {
    const random = seededRandom(seed * 1000 + lane);
    while (isHarming)
      runs.push(
        await runMatch(admin, clients, random, lane < HURRIED_AT_ONCE ? HURRIED : undefined),
      );
  };
  const tournaments: TournamentRun[] = [];
  const keepHosting = async (lane: number): Promise<void> => {
    const random = seededRandom(seed * 1000 + MATCHES_AT_ONCE + lane);
    const [host = admin, kind = TOURNAMENTS[0]] = [clients[lane], TOURNAMENTS[lane]];
    while (isHarming) tournaments.push(await runTournament(host, kind, random, () => isHarming));
  };
  await Promise.all([
    cluster.harm(kills).then(() => (isHarming = false)),
    ...Array.from({ length: MATCHES_AT_ONCE }, keepPlaying),
    ...TOURNAMENTS.map((_, lane) => keepHosting(lane)),
  ]);
  runs.push(...tournaments.flatMap(({ matches }) => matches));

  await cluster.stopAll();
  await cluster.launch();
  const faults: string[] = [];
  const everybody = [...clients, ...tournaments.flatMap(({ entrants }) => entrants)];
  for (const run of runs) faults.push(...(await faultsOf(run, admin, everybody)));
  for (const run of tournaments)
    faults.push(...faultsInTournament(run, await insist(() => admin.tournament(run.id))));
  const unfinished = await insist(() =>
    admin.call('GET admin/matches', { query: { state: 'live' } }),
  );
  faults.push(
    ...unfinished.rows.map(({ id }) => `Match ${id}: it was opened, and nobody was told.`),
  );
  const clocks = runs.map(({ matchId, views }) => ({
    matchId,
    ...clocksIn([...views.values()][0] ?? [], [...cluster.freezes, ...cluster.databaseStops]),
  }));
  const fired = clocks.flatMap(({ matchId, fired: events }) =>
    events.map(
      ({ version }) => `Match ${matchId}: a clock fired for an outage, at event ${version}.`,
    ),
  );
  faults.push(...fired);
  await cluster.stopAll();

  const sum = (of: (run: MatchRun) => number): number =>
    runs.reduce((total, run) => total + of(run), 0);
  const countIn = ({ views }: MatchRun, type: EventType): number =>
    [...views.values()][0]?.filter((event) => event.type === type).length ?? 0;
  console.table({
    'Servers killed': kills,
    ...(postgres && { 'PostgreSQL crashes': cluster.databaseCrashes }),
    'Servers frozen': cluster.freezes.length,
    'Database stopped': cluster.databaseStops.length,
    'Turns that ran out meanwhile, and got their time again': clocks.reduce(
      (total, { restarted }) => total + restarted,
      0,
    ),
    'Clocks that fired meanwhile': fired.length,
    'Connections cut': cluster.cuts,
    'Matches finished': runs.length,
    'Daily hunts among them': huntsOpened,
    'Parties in sides among them': sum((run) => Math.min(1, countIn(run, 'SidesChanged'))),
    'Weapons used': sum((run) => countIn(run, 'WeaponUsed')),
    'Tournaments finished': tournaments.length,
    'Matches in those': tournaments.flatMap(({ matches }) => matches).length,
    'Matches rewound': sum(({ wasRewound }) => Number(wasRewound)),
    'Commands acknowledged': sum(({ receipts }) => receipts.length),
    'Resent on purpose': sum(({ resent }) => resent),
    'Longest stall after a kill, ms': Math.round(Math.max(...cluster.stalls)),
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
