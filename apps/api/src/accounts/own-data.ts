import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { readEvents } from '../matches/event-store';
import { SeatRow } from '../matches/match.entity';
import { DamagedLog, StoredLog } from '../matches/stored-log';
import { profileOf } from '../records/profile';
import { reportsBy } from '../reports/own-reports';
import { Database } from '../storage/database';
import { PlayerRow } from './player.entity';
import { pastNamesOf } from './rename-player';
import { SessionsService } from './sessions.service';

/** Everything that is kept about one player, as JSON. */
@Injectable()
export class OwnData {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
  ) {}

  /** A match at a time, so that a long career is never in memory at once. */
  of(playerId: string): Readable {
    return Readable.from(this.pieces(playerId));
  }

  private async *pieces(playerId: string): AsyncGenerator<string> {
    const { read } = this.database;
    const account = {
      ...(await profileOf(read, await read.findOneByOrFail(PlayerRow, { id: playerId }))),
      sessions: await this.sessions.list(playerId, false),
      tokens: await this.sessions.list(playerId, true),
      partyNames: await read.findBy(CaptainNameRow, { playerId }),
      pastNames: await pastNamesOf(read, playerId),
      ...(await reportsBy(read, playerId)),
    };
    yield `{"account": ${JSON.stringify(account, null, 2)},\n"matches": [`;
    const seats = await read.find(SeatRow, {
      select: { matchId: true, seat: true },
      where: { playerId },
      order: { finishedAt: 'ASC' },
    });
    for (const [index, { matchId: id, seat }] of seats.entries()) {
      const events = await readEvents(read, id, 0)
        .then((entries) => {
          const stored = new StoredLog();
          stored.add(entries);
          return stored.log.visibleTo(seat);
        })
        .catch((error: unknown) => {
          if (error instanceof DamagedLog) return null;
          throw error;
        });
      yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ id, seat, events })}`;
    }
    yield '\n]}\n';
  }
}
