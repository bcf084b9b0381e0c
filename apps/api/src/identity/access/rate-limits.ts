import {
  Injectable,
  type CanActivate,
  type ExecutionContext,
  type Provider,
  applyDecorators,
  SetMetadata,
} from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR, Reflector } from '@nestjs/core';
import {
  normalizeIp,
  ThrottlerGuard,
  type ThrottlerModuleOptions,
  SkipThrottle,
  Throttle,
} from '@nestjs/throttler';
import type { Request } from 'express';
import { Clock } from '../../ground/clock';
import { CodeGuesses } from '../../ground/limits/code-guesses';
import { OwnTallies, SharedTallies, WINDOW_MS, type Tallies } from '../../ground/limits/tallies';
import { WrongGuesses } from '../../ground/limits/wrong-guesses';
import { Refused, TOO_MANY_REQUESTS } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import type { Database } from '../../ground/storage/database';
import { AccessGuard, type KnownRequest } from './access';

/** Requests to one route in a minute. An address may be a school, with 500 pupils at once. */
export const RATES = {
  ofPlayer: 600,
  /** All those at one address who are not signed in. */
  ofStrangers: 3000,
  readsOfAddress: 20_000,
  writesOfAddress: 2000,
  /** A tournament's 1,000 players, who ask every second, and those who look on. */
  pollsOfAddress: 80_000,
} as const;

/** A limit this low guards something costly, so it must hold over all the servers together. */
const SHARED_UP_TO = 120;

const UNLIMITED = Symbol('unlimited');

/** For a route that no limit on rates applies to. */
export const Unlimited = (): MethodDecorator =>
  applyDecorators(SkipThrottle(), SetMetadata(UNLIMITED, true));

const POLLED = Symbol('polled');

/** For a cheap route that a whole hall asks again and again, signed in or not. */
export const Polled = (): MethodDecorator =>
  applyDecorators(
    Throttle({
      default: {
        limit: (context) => (requestIn(context).session ? RATES.ofPlayer : RATES.readsOfAddress),
      },
    }),
    SetMetadata(POLLED, true),
  );

/** Bounds all that comes from one address, before the database is asked who sent it. */
@Injectable()
class AddressLimit implements CanActivate {
  private readonly tallies: Tallies;

  constructor(
    private readonly settings: Settings,
    private readonly reflector: Reflector,
    clock: Clock,
  ) {
    this.tallies = new OwnTallies(clock);
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (!this.settings.rateLimits || this.isExempt(context)) return true;
    const { ip = '', method } = context.switchToHttp().getRequest<Request>();
    const key = `${context.getClass().name} ${context.getHandler().name} ${normalizeIp(ip)}`;
    const isPolled = this.reflector.get<true | undefined>(POLLED, context.getHandler());
    const reads = isPolled ? RATES.pollsOfAddress : RATES.readsOfAddress;
    const limit = method === 'GET' ? reads : RATES.writesOfAddress;
    if (await this.tallies.take(key, limit)) return true;
    throw new Refused(TOO_MANY_REQUESTS);
  }

  private isExempt(context: ExecutionContext): boolean {
    return this.reflector.get<true | undefined>(UNLIMITED, context.getHandler()) ?? false;
  }
}

function requestIn(context: ExecutionContext): KnownRequest {
  return context.switchToHttp().getRequest();
}

/** For a limit that is by address, whoever is signed in there. */
export function addressIn(_: unknown, context: ExecutionContext): string {
  return normalizeIp(requestIn(context).ip ?? '');
}

/**
 * The guards of every route, in their order, and the options of the last. It counts a route's
 * `@Throttle`, or the usual limit, for each player, and by address for those who are not signed in.
 */
export function guardsFor(
  settings: Settings,
  database: Database,
  clock: Clock,
): { providers: Provider[]; throttling: ThrottlerModuleOptions } {
  const own = new OwnTallies(clock);
  const shared = settings.databaseUrl === null ? own : new SharedTallies(database.read, clock);
  return {
    providers: [
      { provide: WrongGuesses, useValue: new WrongGuesses(shared, settings) },
      { provide: APP_INTERCEPTOR, useClass: CodeGuesses },
      ...[AddressLimit, AccessGuard, ThrottlerGuard].map((useClass) => ({
        provide: APP_GUARD,
        useClass,
      })),
    ],
    throttling: {
      throttlers: [
        {
          ttl: WINDOW_MS,
          limit: (context) => (requestIn(context).session ? RATES.ofPlayer : RATES.ofStrangers),
        },
      ],
      skipIf: () => !settings.rateLimits,
      getTracker: (_, context) => requestIn(context).session?.player.id ?? addressIn(_, context),
      storage: {
        async increment(key, _, limit) {
          const count = await (limit <= SHARED_UP_TO ? shared : own).take(key, limit);
          const seconds = Math.ceil((count ? count.endsAt - clock.now() : WINDOW_MS) / 1000);
          return {
            totalHits: count?.total ?? limit + 1,
            isBlocked: count === null,
            timeToExpire: seconds,
            timeToBlockExpire: seconds,
          };
        },
      },
    },
  };
}
