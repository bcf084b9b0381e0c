import type { Insights } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { insightsOf } from './insights-of';
import { Figuring } from './work/figuring';

@Controller()
export class InsightsController {
  constructor(
    private readonly database: Database,
    private readonly figuring: Figuring,
  ) {}

  @Route('GET me/insights')
  async insights({ caller: { player } }: Call<'GET me/insights'>): Promise<Insights> {
    // Counted first, so that a reply with none pending has them all.
    const pending = await this.figuring.hurry(player.id);
    return { pending, ...(await insightsOf(this.database.read, player.id)) };
  }
}
