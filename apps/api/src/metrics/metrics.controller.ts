import { Controller, Get, Header } from '@nestjs/common';
import { z } from 'zod';
import { Access } from '../accounts/access';
import { Described } from '../server/schemas';
import { Metrics } from './metrics';

@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Access('monitor')
  @Described({ summary: 'Figures for Prometheus, given the metrics token', reply: z.string() })
  @Header('Content-Type', 'text/plain; version=0.0.4; charset=utf-8')
  read(): Promise<string> {
    return this.metrics.asText();
  }
}
