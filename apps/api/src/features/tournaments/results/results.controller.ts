import type { Page, Podiums, TournamentSummary } from '@battleship/contracts';
import { Controller, StreamableFile } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { CSV_TYPE } from '../../../ground/http/csv';
import { NO_SUCH_PLAYER, Refused, valueOrThrow } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { pageOf } from '../../../ground/storage/pages';
import { Route, type Call } from '../../../identity/access/route';
import { findPlayer } from '../../../identity/players/find-players';
import { summariesOf } from '../views/summaries';
import { TournamentViews } from '../views/tournament-views';
import { podiumsOf } from './podiums';
import { publicList } from './public-list';
import { resultsCsv, resultsFileName } from './results-csv';

/** Where tournaments, and what came of them, show outside their own pages. */
@Controller()
export class TournamentResultsController {
  constructor(
    private readonly database: Database,
    private readonly views: TournamentViews,
    private readonly clock: Clock,
  ) {}

  @Route('GET tournaments')
  list({ query }: Call<'GET tournaments'>): Promise<Page<TournamentSummary>> {
    const { read } = this.database;
    return pageOf(publicList(read, this.clock.now()), query, (rows) => summariesOf(read, rows));
  }

  @Route('GET tournaments/:id/results.csv')
  async results({
    params,
    response,
  }: Call<'GET tournaments/:id/results.csv'>): Promise<StreamableFile> {
    const { name, format, standings } = valueOrThrow(await this.views.details(params.id));
    response.attachment(resultsFileName(name));
    return new StreamableFile(Buffer.from(resultsCsv(format, standings)), { type: CSV_TYPE });
  }

  @Route('GET players/:id/podiums')
  async podiums({ params }: Call<'GET players/:id/podiums'>): Promise<Podiums> {
    const { read } = this.database;
    const player = await findPlayer(read, params.id);
    if (!player) throw new Refused(NO_SUCH_PLAYER);
    return podiumsOf(read, player.id);
  }
}
