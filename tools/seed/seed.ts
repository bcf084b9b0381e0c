import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HttpClient } from '@battleship/client';
import { ServerProcess } from '../harness/server-process';
import { must, ToolPlayer } from '../harness/tool-player';
import { copyWorld } from './copy-world';
import { playHunts } from './hunts';
import { playTournaments } from './tournaments';
import { ACCOUNTS, ADMIN, playWorld, WORLD_SIZE } from './world';

const fileIn = (folder: string): string => join(folder, 'battleship.sqlite');

/** A tournament's matches have ids that follow from its own, and a hunt belongs to its date. */
async function playWhatCannotBeCopied(folder: string, password: string): Promise<void> {
  const server = await ServerProcess.start(folder);
  const signIn = async (name: string): Promise<ToolPlayer> =>
    new ToolPlayer(
      server.url,
      must(await new HttpClient({ url: server.url }).signIn({ name, password })),
    );
  const admin = await signIn(ADMIN);
  const players = await Promise.all(ACCOUNTS.slice(-9).map(signIn));
  await playTournaments(admin, players);
  await playHunts(admin, players);
  await server.stop();
}

/** Plays a small world through a real server, and copies it until it is large enough. Returns its password. */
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
    await playWhatCannotBeCopied(folder, password);
    return password;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
