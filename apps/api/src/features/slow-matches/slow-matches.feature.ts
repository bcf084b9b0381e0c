import { Module } from '@nestjs/common';
import type { Feature } from '../../play/feature';
import { PlayModule } from '../../play/play';
import { Absences } from './absences';
import { followWaits } from './follow-waits';

@Module({ imports: [PlayModule], providers: [Absences] })
class SlowMatchesModule {}

/** What absence leads to in a slow match. Its deadlines are the engine's, and `DueTimes` keeps them. */
export const SLOW_MATCHES: Feature = { module: SlowMatchesModule, projections: [followWaits] };
