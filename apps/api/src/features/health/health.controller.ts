import type { Health } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { languageOfReply } from '../../ground/languages';
import { refusalBody } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { Availability } from '../../ground/uptime/availability';
import { VERSION } from '../../ground/version';
import { Unlimited } from '../../identity/access/rate-limits';
import { Route, type Call } from '../../identity/access/route';

const CANNOT_STORE = refuse('server-fault.cannot-store');

@Controller()
export class HealthController {
  constructor(
    private readonly settings: Settings,
    private readonly availability: Availability,
  ) {}

  @Route('GET health')
  @Unlimited()
  async health({ response }: Call<'GET health'>): Promise<Health> {
    const about = { version: VERSION, membersOnly: this.settings.membersCode !== null };
    if (await this.availability.canStore()) return about;
    response.status(503);
    return { ...about, ...refusalBody(CANNOT_STORE, languageOfReply(response)) };
  }
}
