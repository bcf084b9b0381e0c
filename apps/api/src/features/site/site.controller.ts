import type { Site } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { LiveSite } from '../../ground/site/live-site';
import { Route } from '../../identity/access/route';

@Controller()
export class SiteController {
  constructor(
    private readonly site: LiveSite,
    private readonly clock: Clock,
  ) {}

  @Route('GET site')
  show(): Site {
    return this.site.shownAt(this.clock.now());
  }
}
