import { told } from './refusals';
import { healthSchema, type Health } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Controller, Get, Res } from '@nestjs/common';
import { SkipThrottle } from '@nestjs/throttler';
import type { Response } from 'express';
import { Access } from '../accounts/access';
import { Availability } from '../uptime/availability';
import { VERSION } from '../version';
import { Described } from './schemas';
import { Settings } from './settings';

const CANNOT_STORE = refuse('server-fault.cannot-store');

@Controller('health')
@SkipThrottle()
export class HealthController {
  constructor(
    private readonly settings: Settings,
    private readonly availability: Availability,
  ) {}

  @Get()
  @Access('anyone')
  @Described({
    summary: 'Whether the server can store moves: 503 if it cannot',
    reply: healthSchema,
  })
  async health(@Res({ passthrough: true }) response: Response): Promise<Health> {
    const about = { version: VERSION, membersOnly: this.settings.membersCode !== null };
    if (await this.availability.canStore()) return about;
    response.status(503);
    return { ...about, ...told(CANNOT_STORE) };
  }
}
