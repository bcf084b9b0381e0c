import type { Concerns, ServerHealth } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Route } from '../../identity/access/route';
import { Checkup } from './checkup';

@Controller()
export class AdminHealthController {
  constructor(private readonly checkup: Checkup) {}

  @Route('GET admin/health')
  health(): Promise<ServerHealth> {
    return this.checkup.take();
  }

  @Route('GET admin/concerns')
  async concerns(): Promise<Concerns> {
    return { concerns: (await this.checkup.take()).concerns };
  }
}
