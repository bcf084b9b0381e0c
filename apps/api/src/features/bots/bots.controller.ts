import type { Bot, BotWithToken, OwnBots } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Route, type Call } from '../../identity/access/route';
import { BotsService } from './bots.service';

@Controller()
export class BotsController {
  constructor(private readonly bots: BotsService) {}

  @Route('GET me/bots')
  list({ caller }: Call<'GET me/bots'>): Promise<OwnBots> {
    return this.bots.list(caller.player.id);
  }

  @Route('POST me/bots')
  create({ body: { name }, caller }: Call<'POST me/bots'>): Promise<BotWithToken> {
    return this.bots.create(caller, name);
  }

  @Route('PATCH me/bots/:id')
  rename({ params: { id }, body: { name }, caller }: Call<'PATCH me/bots/:id'>): Promise<Bot> {
    return this.bots.rename(caller, id, name);
  }

  @Route('POST me/bots/:id/token')
  replaceToken({ params: { id }, caller }: Call<'POST me/bots/:id/token'>): Promise<BotWithToken> {
    return this.bots.replaceToken(caller, id);
  }

  @Route('DELETE me/bots/:id')
  erase({ params: { id }, caller }: Call<'DELETE me/bots/:id'>): Promise<void> {
    return this.bots.erase(caller, id);
  }
}
