import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Settings } from '../../ground/settings';
import { Database } from '../../ground/storage/database';
import { ConnectionGateway } from '../../play/gateways/connection.gateway';
import { PlayGateway } from '../../play/gateways/play.gateway';
import { MatchCache } from '../../play/log/match-cache';
import { Presence } from '../../play/presence';
import { QueuedCommandRow, TournamentRow } from '../tournaments/log/tournament.entity';

/** This server's figures. None is gathered unless there is a token to read them with. */
@Injectable()
export class Metrics {
  private readonly registry = new Registry();

  constructor(
    { metricsToken }: Settings,
    database: Database,
    play: PlayGateway,
    connections: ConnectionGateway,
    presence: Presence,
    cache: MatchCache,
  ) {
    if (metricsToken === null) return;
    // Among them are the event loop's delay, memory and CPU time.
    collectDefaultMetrics({ register: this.registry });

    const latency = this.histogram(
      'command_seconds',
      'From a command’s arrival to its answer',
      [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    );
    play.answered$.subscribe((milliseconds) => latency.observe(milliseconds / 1000));
    const size = this.histogram('commit_writes', 'Writes in one commit', [1, 2, 4, 16, 64, 256]);
    database.groups$.subscribe((writes) => size.observe(writes));

    this.gauge('sockets', 'Open sockets', () => connections.socketCount);
    this.gauge('matches_watched', 'Matches that a socket watches', () => presence.watched().length);
    this.gauge('matches_cached', 'Matches held in memory', () => cache.size);
    this.gauge('tournaments_running', 'Tournaments under way, on all servers', () =>
      database.read.countBy(TournamentRow, { phase: 'running' }),
    );
    this.gauge('tournament_backlog', 'Results and rulings that tournaments have yet to take', () =>
      database.read.count(QueuedCommandRow),
    );
  }

  asText(): Promise<string> {
    return this.registry.metrics();
  }

  private histogram(name: string, help: string, buckets: number[]): Histogram {
    return new Histogram({ name: `battleship_${name}`, help, buckets, registers: [this.registry] });
  }

  private gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const gauge: Gauge = new Gauge({
      name: `battleship_${name}`,
      help,
      registers: [this.registry],
      // While the database is away, the other figures are wanted more than ever.
      collect: async () => gauge.set(await Promise.resolve(read()).catch(() => NaN)),
    });
  }
}
