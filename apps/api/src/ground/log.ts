import type { LoggerService } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { pino } from 'pino';
import pretty from 'pino-pretty';
import { Subject, type Observable } from 'rxjs';
import { reasonFor } from './storage/faults';

/** JSON lines on standard error, or plain ones if that is a terminal. */
export const logger = pino(
  process.stderr.isTTY
    ? pretty({ destination: 2, sync: true, ignore: 'pid,hostname', singleLine: true })
    : process.stderr,
);

export interface Fault {
  readonly during: string;
  readonly error: unknown;
}

const faults = new Subject<Fault>();
/** Every fault in this process, including the repeats that are not logged. */
export const faults$: Observable<Fault> = faults;

/** In an outage every request fails alike, so a fault is logged once in a while. */
const recentFaults = new LRUCache<string, true>({ max: 1000, ttl: 10_000 });

/** Logs a fault by its stack alone: a database error carries its parameters, layouts included. */
export function logFault(during: string, error: unknown): void {
  faults.next({ during, error });
  const key = `${during} ${reasonFor(error)}`;
  if (recentFaults.has(key)) return;
  recentFaults.set(key, true);
  logger.error(
    { stack: error instanceof Error ? error.stack : String(error) },
    `Fault in ${during}`,
  );
}

/** Nest's own warnings and errors, without its running commentary. */
export const nestLogger: LoggerService = {
  log: () => undefined,
  warn: (message: unknown) => logger.warn(String(message)),
  error: (message: unknown) => logFault('the framework', message),
};
