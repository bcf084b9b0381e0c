import { pagePath } from '@battleship/client/base';
import { fetchAhead, isRunning, releaseFiles } from './release-files';

/** Long enough that somebody who only looks in downloads no more than they see. */
const WAIT_MS = 15_000;
/** Home, Play and a server's match: the pages that offer a match on this device. */
const OFFERING_PATH = /^\/(play|match\/[^/]+)?$/;

const isWanted = (): boolean => OFFERING_PATH.test(pagePath());

async function fetchScripts(): Promise<boolean> {
  const files = isWanted() && (await releaseFiles());
  if (!files) return false;
  // The server no longer has this tab's files, so there is nothing to wait for.
  if (!isRunning(files)) return true;
  for (const path of files.filter((file) => file.endsWith('.js')))
    if (!isWanted() || !(await fetchAhead(path))) return false;
  return true;
}

/**
 * With no service worker, the browser's own cache is all there is. It cannot open the app with no
 * network, but it lets a tab that is open already start a match on this device.
 */
export function fillBrowserCache(): void {
  setTimeout(() => void fetchScripts().then((isDone) => isDone || fillBrowserCache()), WAIT_MS);
}
