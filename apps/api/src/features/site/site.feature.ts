import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { SiteController } from './site.controller';

@Module({ controllers: [SiteController] })
class SiteModule {}

export const SITE: Feature = { module: SiteModule };
