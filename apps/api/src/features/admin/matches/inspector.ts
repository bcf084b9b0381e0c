import type { Inspection, InspectionQuery } from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Refused, throwIf, valueOrThrow } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { EventRow } from '../../../ground/storage/event.entity';
import { findPlayers } from '../../../identity/players/find-players';
import { MatchesService } from '../../../play/commands/matches.service';
import { Embargo } from '../../../play/embargo';
import { NO_SUCH_MATCH } from '../../../play/log/match-cache';
import { recordAct } from '../audit/audit-trail';
import { matchRecord } from './match-list';
import { barredRulings, checkNoBotPlaying, checkNotPlaying } from './own-cause';

/** The only way by which a hidden fleet reaches anybody but its captain. */
@Injectable()
export class Inspector {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly embargo: Embargo,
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
        staffId,
      ),
    );
    // One's own hunt may have been closed for another, in which the same fleet is still to be found.
    throwIf(await this.embargo.checkFleet(log.match.hunt, staffId));
    throwIf(await checkNoBotPlaying(read, log.match, staffId));
    // Staff may see a fleet, but never a captain's orders.
    const events = log.visibleTo(as, after, true);
    if (
      !log.match.outcome &&
      events.some((event) => event.type === 'FleetPlaced' && event.layout)
    ) {
      const fleets = as === 'all' ? as : `seat ${as}`;
      const seen = { fleets, ...(!log.match.hunt && { version: log.version }) };
      await this.database.write((manager) =>
        recordAct(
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
      mayNot: await barredRulings(read, matchId, staffId),
      names: Object.fromEntries([...people].map(([id, { name }]) => [id, name])),
    };
  }
}
