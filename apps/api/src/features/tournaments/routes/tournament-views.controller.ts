import type {
  MyTournaments,
  NamedPairing,
  Page,
  TournamentInvitation,
  TournamentOverview,
} from '@battleship/contracts';
import { Controller, StreamableFile } from '@nestjs/common';
import { reachableOrigin } from '../../../ground/http/reachable-origin';
import { languageOfReply } from '../../../ground/languages';
import { valueOrThrow } from '../../../ground/refusals';
import { Settings } from '../../../ground/settings';
import { Polled } from '../../../identity/access/rate-limits';
import { Route, type Call } from '../../../identity/access/route';
import { MyTournamentList } from '../views/my-tournaments';
import { TournamentViews } from '../views/tournament-views';

/** The routes that show a tournament. */
@Controller()
export class TournamentViewsController {
  constructor(
    private readonly views: TournamentViews,
    private readonly own: MyTournamentList,
    private readonly settings: Settings,
  ) {}

  @Route('GET tournaments/by-code/:code')
  async invitation({
    params: { code },
    caller,
    response,
  }: Call<'GET tournaments/by-code/:code'>): Promise<TournamentInvitation> {
    const language = languageOfReply(response);
    return valueOrThrow(await this.views.invitation({ code }, language, caller?.player.id));
  }

  @Route('GET tournaments/:id')
  async details({ params }: Call<'GET tournaments/:id'>): Promise<StreamableFile> {
    const json = valueOrThrow(await this.views.detailsAsJson(params.id));
    return new StreamableFile(json, { type: 'application/json; charset=utf-8' });
  }

  @Route('GET tournaments/:id/overview')
  @Polled()
  async overview({
    params,
    query,
    caller,
    request: { protocol, host },
    response,
  }: Call<'GET tournaments/:id/overview'>): Promise<TournamentOverview> {
    const [playerId, language] = [caller?.player.id ?? null, languageOfReply(response)];
    const overview = await this.views.overview(params.id, query.page, playerId, language);
    const origin = reachableOrigin(`${protocol}://${host}`, this.settings);
    return { ...valueOrThrow(overview), origin };
  }

  @Route('GET tournaments/:id/pairings')
  async pairings({
    params,
    query,
  }: Call<'GET tournaments/:id/pairings'>): Promise<Page<NamedPairing>> {
    return valueOrThrow(await this.views.pairings(params.id, query));
  }

  @Route('GET me/tournaments')
  async mine({ caller }: Call<'GET me/tournaments'>): Promise<MyTournaments> {
    return { tournaments: await this.own.of(caller.player.id) };
  }
}
