import type { BestRun, DrillVerdict, OwnDrills } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { Figuring } from '../insights/work/figuring';
import { answerDrill } from './answer-drill';
import { bestScoreOf, reportRun } from './best-runs';
import { drillsOf } from './due-drills';

@Controller()
export class DrillsController {
  constructor(
    private readonly database: Database,
    private readonly figuring: Figuring,
    private readonly clock: Clock,
  ) {}

  @Route('GET me/drills')
  async mine({ caller: { player } }: Call<'GET me/drills'>): Promise<OwnDrills> {
    // Counted first, so that a duel which is done meanwhile is never missing from both.
    const pending = await this.figuring.hurry(player.id);
    const { read } = this.database;
    return {
      ...(await drillsOf(read, player.id, this.clock.now())),
      pending,
      bestScore: await bestScoreOf(read, player.id),
    };
  }

  @Route('POST me/drills/answers')
  async answer({
    body,
    caller: { player },
  }: Call<'POST me/drills/answers'>): Promise<DrillVerdict> {
    return valueOrThrow(
      await this.database.write((manager) =>
        answerDrill(manager, player.id, body, this.clock.now()),
      ),
    );
  }

  @Route('PUT me/drills/best')
  async report({ body, caller: { player } }: Call<'PUT me/drills/best'>): Promise<BestRun> {
    return valueOrThrow(
      await this.database.write((manager) => reportRun(manager, player.id, body.score)),
    );
  }
}
