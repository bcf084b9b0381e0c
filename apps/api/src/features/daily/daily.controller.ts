import type { HuntCalendar, HuntDay, JoinedMatch } from '@battleship/contracts';
import { HUNTER_SEAT, utcDate } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { throwIf, valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { actorOf } from '../../identity/sessions/sessions.service';
import { checkHuntDate } from './days/check-date';
import { HuntOpenings } from './hunts/hunt-openings';
import { calendarOf } from './results/calendar';
import { HuntDays } from './results/hunt-days';

@Controller()
export class DailyController {
  constructor(
    private readonly database: Database,
    private readonly openings: HuntOpenings,
    private readonly days: HuntDays,
    private readonly clock: Clock,
  ) {}

  @Route('POST daily')
  async open({ body: { date }, caller }: Call<'POST daily'>): Promise<JoinedMatch> {
    return { id: valueOrThrow(await this.openings.open(date, actorOf(caller))), seat: HUNTER_SEAT };
  }

  @Route('GET daily/:date')
  day({ params: { date }, caller }: Call<'GET daily/:date'>): Promise<HuntDay> {
    throwIf(checkHuntDate(date, this.clock.now()));
    return this.days.of(date, caller?.player.id ?? null);
  }

  @Route('GET me/daily')
  calendar({ query, caller: { player } }: Call<'GET me/daily'>): Promise<HuntCalendar> {
    const { today = utcDate(this.clock.now()) } = query;
    return calendarOf(this.database.read, player, today, query.month ?? today.slice(0, 7));
  }
}
