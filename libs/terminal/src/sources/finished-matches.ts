import type { MatchLog } from '@battleship/engine';
import type { PastLog } from '@battleship/match-client/local';
import type { MatchFiles } from './match-files';

async function read(files: MatchFiles, name: string): Promise<MatchLog | null> {
  // Loaded here, so that a start with nothing to remember needs no schemas.
  const { readFinished } = await import('./read-finished');
  const bytes = files.readExported(name);
  return bytes && readFinished(bytes);
}

/** The matches that this terminal has exported, the latest first. One that cannot be read is left as it is. */
export function listFinished(files: MatchFiles): PastLog[] {
  try {
    return files.listExported().map((name) => () => read(files, name).catch(() => null));
  } catch {
    // The admiral plays without its memory.
    return [];
  }
}
