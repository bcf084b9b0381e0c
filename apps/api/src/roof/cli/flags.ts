import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { DataLocation } from '../../ground/storage/database';
import { readPostgresUrl } from '../../ground/storage/postgres-url';

export function commandWith(
  name: string,
  description: string,
  options: readonly Option[],
): Command {
  const command = new Command(name).description(description).showSuggestionAfterError(false);
  for (const option of options) {
    // Compose files and shells often set a variable to nothing, which means that it is not set.
    if (option.envVar && process.env[option.envVar] === '')
      Reflect.deleteProperty(process.env, option.envVar);
    command.addOption(option);
  }
  return command;
}

export function dataOption(description = 'where the database is kept'): Option {
  return new Option('--data <folder>', description)
    .env('BATTLESHIP_DATA')
    .argParser(notEmpty)
    .default(envPaths('battleship', { suffix: '' }).data);
}

export function databaseUrlOption(): Option {
  return new Option('--database-url <url>', 'a PostgreSQL database to use instead of SQLite').env(
    'BATTLESHIP_DATABASE_URL',
  );
}

/** For every command that may migrate the database. */
export function backupsOption(description = 'make no backup before a migration'): Option {
  return new Option('--no-backups', `${description} (env: BATTLESHIP_NO_BACKUPS)`);
}

/** Commander takes any value as switching a flag on, `0` and `false` included. */
export function isSwitchedOn(variable: string | undefined): boolean {
  return !/^(0|false|no|off|)$/i.test(variable?.trim() ?? '');
}

export interface DataFlags {
  readonly data: string;
  readonly databaseUrl?: string;
  readonly backups?: boolean;
}

/** The URL is checked here and not by commander, which would quote it, password and all. */
export function dataLocationIn({ data, databaseUrl, backups = true }: DataFlags): DataLocation {
  const url = databaseUrl === undefined ? null : readPostgresUrl(databaseUrl);
  return {
    dataFolder: resolve(data),
    databaseUrl: url,
    backups: backups && !isSwitchedOn(process.env.BATTLESHIP_NO_BACKUPS),
  };
}

export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** One of some names, in whatever case it was typed. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((known) => known === text.trim().toLowerCase());
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
  };
}
