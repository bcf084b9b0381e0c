import type { NewReport } from '@battleship/contracts';
import { accept, randomId, refuse, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { In, MoreThan } from 'typeorm';
import { Clock, DAY_MS } from '../../ground/clock';
import { NO_SUCH_PLAYER } from '../../ground/refusals';
import { secureRandom } from '../../ground/secure-random';
import { Database } from '../../ground/storage/database';
import { findPlayer } from '../../identity/players/find-players';
import { hashRandomSecret } from '../../identity/sessions/secrets';
import { SeatRow } from '../../play/read-models/match.entity';
import { markSeen } from '../inbox/seen';
import { ReportRow } from './report.entity';

const MAX_IN_A_DAY = 20;

@Injectable()
export class ReportsService {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  file(reporterId: string, report: NewReport): Promise<Checked<object>> {
    const { matchId = null, reason, note = '', requestId = randomId(secureRandom) } = report;
    const id = hashRandomSecret(`${reporterId} ${requestId}`).slice(0, 20);
    const createdAt = this.clock.now();
    return this.database.write(async (manager) => {
      if (await manager.existsBy(ReportRow, { id })) return accept({});
      const playerId = (await findPlayer(manager, report.playerId))?.id;
      if (playerId === undefined) return NO_SUCH_PLAYER;
      if (playerId === reporterId) return refuse('invalid-report.self');
      if (matchId !== null && !(await manager.existsBy(SeatRow, { matchId, playerId }))) {
        return refuse('invalid-report.stranger');
      }
      const today = { reporterId, createdAt: MoreThan(createdAt - DAY_MS) };
      if ((await manager.countBy(ReportRow, today)) >= MAX_IN_A_DAY) {
        return refuse('too-many-requests.reports', { most: MAX_IN_A_DAY });
      }
      await manager.insert(ReportRow, {
        id,
        reporterId,
        playerId,
        matchId,
        reason,
        note,
        createdAt,
        status: 'open',
      });
      return accept({});
    });
  }

  async markSeen(reporterId: string, ids?: readonly string[]): Promise<void> {
    const news = { type: 'report-handled', ...(ids && { subject: In(ids) }) } as const;
    await this.database.write((manager) => markSeen(manager, reporterId, news, this.clock.now()));
  }
}
