import type { Health } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { languageOfReply } from '../../ground/languages';
import { refusalBody } from '../../ground/refusals';
import { LiveSite } from '../../ground/site/live-site';
import { Availability } from '../../ground/uptime/availability';
import { VERSION } from '../../ground/version';
import { Unlimited } from '../../identity/access/rate-limits';
import { Route, type Call } from '../../identity/access/route';

const CANNOT_STORE = refuse('server-fault.cannot-store');

@Controller()
export class HealthController {
  constructor(
    private readonly site: LiveSite,
    private readonly availability: Availability,
  ) {}

  @Route('GET health')
  @Unlimited()
  async health({ response }: Call<'GET health'>): Promise<Health> {
    const about = { version: VERSION, membersOnly: this.site.isMembersOnly };
    if (await this.availability.canStore()) return about;
    response.status(503);
    return { ...about, ...refusalBody(CANNOT_STORE, languageOfReply(response)) };
  }
}
