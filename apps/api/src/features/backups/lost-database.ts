import { existsSync } from 'node:fs';
import { databaseFileIn, IF_DAMAGED, incomingFileIn } from '../../ground/storage/data-folder';
import { backupsOf } from './backup-folder';

/** A server that started empty where its database had been lost would, in a week, replace all its backups. */
export async function refuseIfLost(dataFolder: string): Promise<void> {
  const file = databaseFileIn(dataFolder);
  if ([file, incomingFileIn(dataFolder)].some(existsSync)) return;
  const [latest] = await backupsOf(dataFolder);
  if (!latest) return;
  throw new Error(
    `${file} is missing, but it has backups, of which the latest is ${latest.name}. ${IF_DAMAGED}.`,
  );
}
