import type { Inspection, InspectionQuery } from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { findPlayers } from '../../accounts/find-players';
import { EventRow } from '../../matches/event.entity';
import { NO_SUCH_MATCH } from '../../matches/match-cache';
import { MatchesService } from '../../matches/matches.service';
import { Clock } from '../../server/clock';
import { Refused, valueOrThrow } from '../../server/refusals';
import { Database } from '../../storage/database';
import { recordDeed } from '../audit/audit-trail';
import { checkNotPlaying } from './own-cause';
import { matchRecord } from './match-list';

/** The only way by which a hidden fleet reaches anybody but its captain. */
@Injectable()
export class Inspector {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly clock: Clock,
  ) {}

  /** A reply that holds a fleet of a live match is not given until its audit entry is on disk. */
  async inspect(
    matchId: string,
    { as, after }: InspectionQuery,
    staffId: string,
  ): Promise<Inspection> {
    const { read } = this.database;
    const log = valueOrThrow(
      await this.matches.inspect(
        matchId,
        (seen) => checkNotPlaying(seen.match, staffId) ?? accept(seen),
      ),
    );
    const events = log.visibleTo(as, after);
    if (
      !log.match.outcome &&
      events.some((event) => event.type === 'FleetPlaced' && event.layout)
    ) {
      const seen = { fleets: as === 'all' ? as : `seat ${as}`, version: log.version };
      await this.database.write((manager) =>
        recordDeed(
          manager,
          { staffId, reason: '' },
          { action: 'look', matchId, after: seen },
          this.clock.now(),
        ),
      );
    }

    const causes = await read.find(EventRow, {
      select: ['matchId', 'version', 'actor', 'commandId'],
      where: { matchId, version: MoreThan(Math.min(after, log.version)) },
      order: { version: 'ASC' },
    });
    const entries = events.map((event, index) => {
      const { actor = '', commandId = null } = causes[index] ?? {};
      return { event, actor, commandId };
    });
    const people = await findPlayers(
      read,
      causes.flatMap(({ actor }) => /^(?:player|staff):(.+)/.exec(actor)?.[1] ?? []),
    );
    const match = await matchRecord(read, matchId);
    if (!match) throw new Refused(NO_SUCH_MATCH);
    return {
      match,
      entries,
      names: Object.fromEntries([...people].map(([id, { name }]) => [id, name])),
    };
  }
}
