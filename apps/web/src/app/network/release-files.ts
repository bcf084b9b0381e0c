import { underBase } from '@battleship/client/base';
import * as z from 'zod/mini';
import { OFFERED } from '../language/offered';

const TIMEOUT_MS = 20_000;
/** The page names these two, and the script's name changes with that of any script that it can load. */
const ENTRY_SELECTOR = 'script[src^="main-"], link[href^="styles-"]';

const manifestSchema = z.object({ hashTable: z.record(z.string(), z.string()) });

/** The relative paths of all the files of the server's release, or `undefined` if it does not say. */
export async function releaseFiles(): Promise<readonly string[] | undefined> {
  try {
    const reply = await fetch('ngsw.json', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { hashTable } = manifestSchema.parse(await reply.json());
    return Object.keys(hashTable).map((path) => path.slice(underBase('/').length));
  } catch {
    return undefined;
  }
}

/** Whether this tab runs the release that has these files. */
export function isRunning(files: readonly string[]): boolean {
  const entries = Array.from(
    document.querySelectorAll(ENTRY_SELECTOR),
    (entry) => entry.getAttribute('src') ?? entry.getAttribute('href') ?? '',
  );
  const languages = OFFERED.flatMap(({ first, rest }) => [first, rest]);
  return [...entries, ...languages].every((path) => files.includes(path));
}

/** Reads a file to its end, so that whichever cache it passes through keeps it. */
export async function fetchAhead(path: string): Promise<boolean> {
  try {
    const reply = await fetch(path, { priority: 'low' });
    await reply.blob();
    return reply.ok;
  } catch {
    return false;
  }
}
