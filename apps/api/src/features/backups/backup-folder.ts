import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupKind, KeptBackup } from '@battleship/contracts';

/** Backups are put in order by their numbers, since a clock may have been wrong. */
export interface NumberedBackup extends KeptBackup {
  readonly number: number;
}

/** As in `battleship-0012-2027-01-31T000010Z-daily.sqlite`. Files with other names are the host's. */
const NAME = /^battleship-(\d{4,9})-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-(daily|upgrade)\.sqlite$/;

export const backupFolderIn = (dataFolder: string): string => join(dataFolder, 'backups');

/** In UTC, without the colons that Windows forbids. */
export const timeInName = (at: number): string =>
  new Date(at).toISOString().replace(/:|\.\d+/g, '');

export const backupName = (number: number, at: number, kind: BackupKind): string =>
  `battleship-${String(number).padStart(4, '0')}-${timeInName(at)}-${kind}.sqlite`;

async function backupCalled(name: string, folder: string): Promise<NumberedBackup[]> {
  const [, number, hour, minute, second, kind] = NAME.exec(name) ?? [];
  const at = Date.parse(`${hour}:${minute}:${second}Z`);
  if (!number || Number.isNaN(at)) return [];
  const file = await stat(join(folder, name)).catch(() => null);
  if (!file?.isFile()) return [];
  return [
    {
      name,
      number: Number(number),
      kind: kind === 'upgrade' ? kind : 'daily',
      at,
      bytes: file.size,
    },
  ];
}

/** The latest first. A folder that cannot be read has none, and the next backup's failure says why. */
export async function backupsOf(dataFolder: string): Promise<NumberedBackup[]> {
  const folder = backupFolderIn(dataFolder);
  const names = await readdir(folder).catch(() => []);
  const found = await Promise.all(names.map((name) => backupCalled(name, folder)));
  return found.flat().sort((a, b) => b.number - a.number);
}
