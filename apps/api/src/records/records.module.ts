import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { Recorder } from '../matches/recorder';
import { withDailyLimit } from './daily-limit';
import { withRatings } from './ratings';
import { RecordsController } from './records.controller';

@Module({ imports: [MatchesModule], controllers: [RecordsController] })
export class RecordsModule {
  constructor(recorder: Recorder) {
    recorder.addAmendment(withDailyLimit);
    recorder.addAmendment(withRatings);
  }
}
