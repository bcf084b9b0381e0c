import { healthSchema, type Health } from '@battleship/contracts';
import { Controller, Get } from '@nestjs/common';
import { SkipThrottle } from '@nestjs/throttler';
import { Access } from '../accounts/access';
import { VERSION } from '../version';
import { Described } from './schemas';
import { Settings } from './settings';

@Controller('health')
@SkipThrottle()
export class HealthController {
  constructor(private readonly settings: Settings) {}

  @Get()
  @Access('anyone')
  @Described({ summary: 'Answers once the server is ready to play', reply: healthSchema })
  health(): Health {
    return { version: VERSION, membersOnly: this.settings.membersCode !== null };
  }
}
