import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { Database } from '../../ground/storage/database';
import { PlayerData } from '../../identity/players/player-data';
import { SessionsService } from '../../identity/sessions/sessions.service';
import { readLog } from '../../play/log/read-log';
import { SeatRow } from '../../play/read-models/match.entity';

/** Everything that is kept about one player, as JSON. */
@Injectable()
export class OwnData {
  constructor(
    private readonly database: Database,
    private readonly playerData: PlayerData,
    private readonly sessions: SessionsService,
  ) {}

  /** A match at a time, so that a long career is never in memory at once. */
  of(playerId: string): Readable {
    return Readable.from(this.pieces(playerId));
  }

  private async *pieces(playerId: string): AsyncGenerator<string> {
    const { read } = this.database;
    const account = {
      ...(await this.playerData.export(read, playerId)),
      sessions: await this.sessions.list(playerId, false),
      tokens: await this.sessions.list(playerId, true),
    };
    yield `{"account": ${JSON.stringify(account, null, 2)},\n"matches": [`;
    const seats = await read.find(SeatRow, {
      select: { matchId: true, seat: true },
      where: { playerId },
      order: { finishedAt: 'ASC' },
    });
    for (const [index, { matchId: id, seat }] of seats.entries()) {
      const events = (await readLog(read, id))?.visibleTo(seat) ?? null;
      yield `${index > 0 ? ',' : ''}\n${JSON.stringify({ id, seat, events })}`;
    }
    yield '\n]}\n';
  }
}
