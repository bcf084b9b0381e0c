import type { CreatedMatch, EarlierMatches, EventList, MyMatches } from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { valueOrThrow } from '../../ground/refusals';
import { Route, type Call } from '../../identity/access/route';
import { actorOf } from '../../identity/sessions/sessions.service';
import { MatchesService } from '../../play/commands/matches.service';
import { Openings } from '../../play/commands/openings';
import { dismiss } from './dismiss';
import { MatchLists } from './match-lists';

@Controller()
export class MatchesController {
  constructor(
    private readonly matches: MatchesService,
    private readonly openings: Openings,
    private readonly lists: MatchLists,
  ) {}

  @Route('POST matches')
  async create({ body: request, caller }: Call<'POST matches'>): Promise<CreatedMatch> {
    return valueOrThrow(await this.openings.create(request, actorOf(caller)));
  }

  @Route('POST matches/:id/dismiss')
  async dismiss({ params: { id }, caller }: Call<'POST matches/:id/dismiss'>): Promise<void> {
    valueOrThrow(await dismiss(this.matches, id, actorOf(caller)));
  }

  @Route('GET matches/:id/events')
  async events({ params: { id }, caller }: Call<'GET matches/:id/events'>): Promise<EventList> {
    const log = valueOrThrow(await this.matches.inspect(id, accept, caller?.player.id));
    return { events: log.visibleTo(log.match.viewerFor(caller?.player.id ?? null, caller?.isBot)) };
  }

  @Route('GET matches/:id/series')
  async series({
    params: { id },
    caller,
  }: Call<'GET matches/:id/series'>): Promise<EarlierMatches> {
    const { match } = valueOrThrow(await this.matches.inspect(id, accept, caller?.player.id));
    return this.lists.earlierThan(id, match);
  }

  @Route('GET me/matches')
  mine({ caller: { player } }: Call<'GET me/matches'>): Promise<MyMatches> {
    return this.lists.of(player);
  }
}
