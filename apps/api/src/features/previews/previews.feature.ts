import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { TournamentsModule } from '../tournaments/tournaments.feature';
import { PagePreviews } from './page-previews';
import { Pictures } from './pictures';
import { PreviewsController } from './previews.controller';
import { Subjects } from './subjects';

@Module({
  imports: [PlayModule, TournamentsModule],
  controllers: [PreviewsController],
  providers: [Subjects, Pictures, PagePreviews],
})
class PreviewsModule {}

export const PREVIEWS: Feature = { module: PreviewsModule };
