import type { Challenge, JoinedMatch, MyChallenges, SentChallenge } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { Answering } from './answering';
import { Sending } from './sending';
import { challengeFor, challengesOf } from './views';

@Controller()
export class ChallengesController {
  constructor(
    private readonly sending: Sending,
    private readonly answering: Answering,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Route('POST challenges')
  async send({ body, caller }: Call<'POST challenges'>): Promise<SentChallenge> {
    return valueOrThrow(await this.sending.send(body, caller.player));
  }

  @Route('GET challenges/:id')
  async one({ params: { id }, caller }: Call<'GET challenges/:id'>): Promise<Challenge> {
    const { read } = this.database;
    return valueOrThrow(await challengeFor(read, id, caller.player.id, this.clock.now()));
  }

  @Route('POST challenges/:id/accept')
  async accept({
    params,
    query,
    caller,
  }: Call<'POST challenges/:id/accept'>): Promise<JoinedMatch> {
    return valueOrThrow(
      await this.answering.accept(params.id, caller.player, query.weapons === 'true'),
    );
  }

  @Route('DELETE challenges/:id')
  async dismiss({ params, caller }: Call<'DELETE challenges/:id'>): Promise<void> {
    valueOrThrow(await this.answering.dismiss(params.id, caller.player.id));
  }

  @Route('GET me/challenges')
  mine({ caller }: Call<'GET me/challenges'>): Promise<MyChallenges> {
    return challengesOf(this.database.read, caller.player.id, this.clock.now());
  }
}
