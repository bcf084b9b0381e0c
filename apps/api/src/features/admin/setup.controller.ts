import { Controller } from '@nestjs/common';
import { Route, type Call } from '../../identity/access/route';
import { FirstAdmin } from './first-admin';

@Controller()
export class SetupController {
  constructor(private readonly firstAdmin: FirstAdmin) {}

  @Route('POST admin/setup')
  async setUp({ body: { token }, caller: { player } }: Call<'POST admin/setup'>): Promise<void> {
    await this.firstAdmin.claim(player.id, token);
  }
}
