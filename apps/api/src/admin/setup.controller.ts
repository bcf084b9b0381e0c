import { nothingSchema, setupSchema, type Setup } from '@battleship/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { Access, Caller } from '../accounts/access';
import type { Session } from '../accounts/sessions.service';
import { Described, parsedBy } from '../server/schemas';
import { FirstAdmin } from './first-admin';

@Controller('admin')
export class SetupController {
  constructor(private readonly firstAdmin: FirstAdmin) {}

  @Post('setup')
  @Access('account')
  @Described({ summary: 'Become the first admin', body: setupSchema, reply: nothingSchema })
  async setUp(
    @Body(parsedBy(setupSchema)) { token }: Setup,
    @Caller() { player }: Session,
  ): Promise<object> {
    await this.firstAdmin.claim(player.id, token);
    return {};
  }
}
