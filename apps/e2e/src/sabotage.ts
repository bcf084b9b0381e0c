import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sqlite3 from 'sqlite3';
import { BUILT_APPS } from './server';

/** Changes a running server's database behind its back. */
export async function tamper(server, statements) {
  const database = new sqlite3.Database(join(server.folder, 'battleship.sqlite'));
  database.configure('busyTimeout', 10_000);
  await promisify(database.exec.bind(database))(statements);
  await promisify(database.close.bind(database))();
}

/** Runs `battleship verify` beside it, and says whether that passed. */
export function verifies(server, ...flags) {
  const args = [join(BUILT_APPS, 'api/main.js'), 'verify', `--data=${server.folder}`, ...flags];
  return new Promise((resolve) => execFile(process.execPath, args, (error) => resolve(!error)));
}
