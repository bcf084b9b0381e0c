import { setTimeout } from 'node:timers/promises';
import type { Random } from '@battleship/engine';
import { ServerProcess } from '../harness/server-process';
import type { ThrowawayPostgres } from '../lib/postgres.mjs';
import { ChaosPlayer } from './chaos-player';
import { inflict, lockSqlite, type Outage } from './outages';
import { until } from '../harness/until';
import { SHORT_CLOCK } from './run-match';
import type { Balancer } from './balancer';

const KILLS_PER_DATABASE_CRASH = 4;
/** Each of these takes longer than a turn, so they come seldom, but early enough for a short run. */
const KILLS_PER_OUTAGE = 20;
const portOf = ({ url }: ServerProcess): number => Number(new URL(url).port);

async function untilBattlesMoveOn(): Promise<number> {
  const start = performance.now();
  // What was already on its way does not count.
  await setTimeout(100);
  const stood = [...ChaosPlayer.playing].map((client) => ({ client, version: client.log.version }));
  await until('every battle had moved on', () =>
    stood.every(
      ({ client: { log }, version }) => log.match.phase !== 'battle' || log.version > version,
    ),
  );
  return performance.now() - start;
}

/** The servers, and the harm that is done to them. */
export class Cluster {
  cuts = 0;
  databaseCrashes = 0;
  readonly freezes: Outage[] = [];
  readonly databaseStops: Outage[] = [];
  /** For each kill, the milliseconds until every battle had moved on for every client. */
  readonly stalls: number[] = [];
  private readonly servers: ServerProcess[] = [];

  constructor(
    private readonly where: string,
    private readonly postgres: ThrowawayPostgres | null,
    private readonly balancer: Balancer,
    private readonly random: Random,
  ) {}

  async launch(): Promise<void> {
    const server = await ServerProcess.start(this.where);
    server.child.on('exit', (_, signal) => {
      if (this.servers.includes(server)) throw new Error(`A server died by itself (${signal}).`);
    });
    this.servers.push(server);
    this.balancer.ports.add(portOf(server));
  }

  async harm(kills: number): Promise<void> {
    const cutting = setInterval(() => (this.cuts += Number(this.balancer.cut())), 250);
    for (let kill = 1; kill <= kills; kill++) {
      await setTimeout(1500 * this.random());
      await this.stopOldest('SIGKILL');
      const [stall] = await Promise.all([untilBattlesMoveOn(), this.launch()]);
      this.stalls.push(stall);
      if (this.postgres && kill % KILLS_PER_DATABASE_CRASH === 0) {
        await setTimeout(1000 * this.random());
        await this.postgres.halt();
        await setTimeout(1000 * this.random());
        await this.postgres.resume();
        await untilBattlesMoveOn();
        this.databaseCrashes++;
      }
      // Windows has no signal that stops a process.
      if (kill % KILLS_PER_OUTAGE === 1 && process.platform !== 'win32')
        this.freezes.push(await this.interrupt(() => this.freezeOldest()));
      if (kill % KILLS_PER_OUTAGE === 2)
        this.databaseStops.push(await this.interrupt(() => this.stopDatabase()));
      if (kill % 20 === 0) console.error(`Killed ${kill} of ${kills}`);
    }
    clearInterval(cutting);
  }

  async stopAll(): Promise<void> {
    while (this.servers.length > 0) await this.stopOldest('SIGTERM');
  }

  private async interrupt(harm: () => Promise<() => Promise<unknown>>): Promise<Outage> {
    await until('a battle with a short clock was under way', () =>
      [...ChaosPlayer.playing].some(
        ({ log: { match } }) =>
          match.rules.clockSeconds === SHORT_CLOCK &&
          match.turn &&
          match.captains.every(({ sector }) => sector.shipsAfloat > 3),
      ),
    );
    const outage = await inflict(harm);
    await untilBattlesMoveOn();
    return outage;
  }

  private freezeOldest(): Promise<() => Promise<unknown>> {
    const child = this.servers[0]?.child;
    child?.kill('SIGSTOP');
    return Promise.resolve(() => Promise.resolve(child?.kill('SIGCONT')));
  }

  private async stopDatabase(): Promise<() => Promise<unknown>> {
    const { postgres } = this;
    if (!postgres) return lockSqlite(this.where);
    await postgres.halt();
    return () => postgres.resume();
  }

  private async stopOldest(signal: NodeJS.Signals): Promise<void> {
    const server = this.servers.shift();
    if (!server) return;
    await server.stop(signal);
    this.balancer.ports.delete(portOf(server));
  }
}
