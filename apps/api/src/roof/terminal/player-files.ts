import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SignInStore } from '@battleship/terminal/online';
import { makeFolder } from '../../ground/storage/make-folder';
import { newToken } from '../../identity/sessions/secrets';

function readToken(path: string): string | undefined {
  try {
    return /^[\w-]{1,200}$/.exec(readFileSync(path, 'utf8').trim())?.[0];
  } catch {
    return undefined;
  }
}

/** Says whether it could. */
function writeToken(path: string, token: string | undefined): boolean {
  try {
    makeFolder(dirname(path));
    if (token === undefined) rmSync(path);
    else writeFileSync(path, token, { mode: 0o600 });
    return true;
  } catch {
    return false;
  }
}

/** Files for each server, for their owner alone. What cannot be kept lasts for this run. */
export function signInStoreIn(data: string, server: string): SignInStore {
  const signInFile = join(data, 'sign-ins', encodeURIComponent(server));
  const deviceFile = join(data, 'devices', encodeURIComponent(server));
  const device = readToken(deviceFile) ?? newToken();
  return {
    load: () => readToken(signInFile),
    save(token) {
      if (readToken(deviceFile) !== device) writeToken(deviceFile, device);
      return writeToken(signInFile, token);
    },
    device: () => device,
  };
}
