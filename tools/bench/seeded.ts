import { randomBytes } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ToolPlayer } from '../harness/tool-player';
import { battleship } from '../harness/server-process';
import { seed } from '../seed/seed';

/** Of every 40 seeded matches 38 are finished, so these sizes give 10,000 and 100,000 of those. */
export const [SMALL, LARGE] = [10_560, 105_280];

/** A data folder with so many players and matches. It is kept in `tmp/bench`, since it takes minutes to make. */
export async function seeded(size: number): Promise<string> {
  const folder = join(__dirname, `../../tmp/bench/${size}`);
  if (existsSync(folder)) return folder;
  rmSync(`${folder}.part`, { recursive: true, force: true });
  await seed(`${folder}.part`, size);
  renameSync(`${folder}.part`, folder);
  return folder;
}

export async function seededAdmin(url: string, folder: string): Promise<ToolPlayer> {
  const name = `Bench ${Date.now()}`;
  const admin = await ToolPlayer.create(url, name, randomBytes(12).toString('hex'));
  await battleship('admin', 'grant', name, `--data=${folder}`);
  return admin;
}
