import type { SiteReply } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { LiveSite } from '../../ground/site/live-site';
import { Polled } from '../../identity/access/rate-limits';
import { Route } from '../../identity/access/route';
import { accentStyle } from './accent';

@Controller()
export class SiteController {
  constructor(
    private readonly site: LiveSite,
    private readonly clock: Clock,
  ) {}

  @Route('GET site')
  @Polled()
  show(): SiteReply {
    const now = this.clock.now();
    const site = this.site.shownAt(now);
    return { ...site, accentStyle: accentStyle(site.accent), now };
  }
}
