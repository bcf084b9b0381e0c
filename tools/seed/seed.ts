import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ServerProcess } from '../harness/server-process';
import { copyWorld } from './copy-world';
import { playTournaments } from './tournaments';
import { playWorld, WORLD_SIZE } from './world';

const fileIn = (folder: string): string => join(folder, 'battleship.sqlite');

/**
 * Plays a small world through a real server, and copies it until it is large enough. Its
 * tournaments come last and are not copied, as their matches' ids follow from their own. Returns its password.
 */
export async function seed(folder: string, size: number): Promise<string> {
  if (existsSync(fileIn(folder)))
    throw new Error(`${folder} has a database already. Choose another with --data.`);
  const password = randomBytes(9).toString('base64url');
  const scratch = mkdtempSync(join(tmpdir(), 'battleship-seed-'));
  try {
    // A server that starts makes the tables.
    await (await ServerProcess.start(folder)).stop();
    await playWorld(scratch, password);
    await copyWorld(fileIn(scratch), fileIn(folder), Math.ceil(size / WORLD_SIZE));
    await playTournaments(folder, password);
    return password;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
