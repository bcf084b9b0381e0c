import type { LiveMatches, RecentMatches, ShownMatch } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { Polled, RATES } from '../../identity/access/rate-limits';
import { Route, type Call } from '../../identity/access/route';
import { ListedMatches } from './listed-matches';
import { NamedMatches } from './named-matches';

/** A page of live boards asks every two seconds, and a school's onlookers share one address. */
const LIVE_LIMIT = { default: { limit: RATES.readsOfAddress } };

@Controller()
export class ListedController {
  constructor(
    private readonly listed: ListedMatches,
    private readonly named: NamedMatches,
  ) {}

  @Route('GET matches/live')
  @Throttle(LIVE_LIMIT)
  live({ query }: Call<'GET matches/live'>): Promise<LiveMatches> {
    return this.listed.live(query);
  }

  @Route('GET matches/positions')
  @Polled()
  async positions({
    query,
    caller,
  }: Call<'GET matches/positions'>): Promise<{ matches: ShownMatch[] }> {
    const ids = query.ids?.split(',') ?? [];
    return { matches: await this.named.withIds(ids, caller?.player.id ?? null) };
  }

  @Route('GET matches/recent')
  recent(): Promise<RecentMatches> {
    return this.listed.recent();
  }
}
