import type { LoggerService } from '@nestjs/common';
import pino from 'pino';
import pretty from 'pino-pretty';

const logger = pino(process.stderr.isTTY ? pretty({ destination: 2, sync: true }) : process.stderr);

/** Logs a fault by its stack alone: a database error carries its parameters, layouts included. */
export function logFault(during: string, error: unknown): void {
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
