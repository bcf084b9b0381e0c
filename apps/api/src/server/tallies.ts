import type { ThrottlerStorage } from '@nestjs/throttler';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Peers } from '../peers/peers';

/** A limit this low is there to stop guessing, so it must hold over all the servers together. */
const SHARED_UP_TO = 120;

/** Where Nest's throttler counts requests. Every limit is by the minute. */
export function talliesFor(peers: Peers): ThrottlerStorage {
  const own = new RateLimiterMemory({ points: 1, duration: 60 });
  return {
    async increment(key, _, limit) {
      // Counted here first, so that a flood does not reach the database.
      const here = await own.penalty(key);
      const isShared = limit <= SHARED_UP_TO && here.consumedPoints <= limit;
      const tally = (isShared ? await peers.countAttempt(key) : null) ?? here;
      const seconds = Math.ceil(tally.msBeforeNext / 1000);
      return {
        totalHits: tally.consumedPoints,
        isBlocked: tally.consumedPoints > limit,
        timeToExpire: seconds,
        timeToBlockExpire: seconds,
      };
    },
  };
}
