import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { seed } from '../seed/seed';

/** A data folder with so many players and matches. It is kept in `tmp/bench`, since it takes minutes to make. */
export async function seeded(size: number): Promise<string> {
  const folder = join(__dirname, `../../tmp/bench/${size}`);
  if (existsSync(folder)) return folder;
  rmSync(`${folder}.part`, { recursive: true, force: true });
  await seed(`${folder}.part`, size);
  renameSync(`${folder}.part`, folder);
  return folder;
}
