import type { OwnLayouts, SavedLayout } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { SavedLayoutRow } from './layout.entity';
import { layoutsOf } from './own-layouts';
import { saveLayout } from './saved-layouts';

@Controller()
export class LayoutsController {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Route('GET me/layouts')
  mine({ caller: { player } }: Call<'GET me/layouts'>): Promise<OwnLayouts> {
    return layoutsOf(this.database.read, player.id);
  }

  @Route('POST me/layouts')
  async save({ body, caller: { player } }: Call<'POST me/layouts'>): Promise<SavedLayout> {
    return valueOrThrow(
      await this.database.write((manager) =>
        saveLayout(manager, player.id, body, this.clock.now()),
      ),
    );
  }

  /** One that has gone already, or is somebody else's, is answered in the same way. */
  @Route('DELETE me/layouts/:id')
  async remove({
    params: { id },
    caller: { player },
  }: Call<'DELETE me/layouts/:id'>): Promise<void> {
    await this.database.write((manager) =>
      manager.delete(SavedLayoutRow, { playerId: player.id, id }),
    );
  }
}
