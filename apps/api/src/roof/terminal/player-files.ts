import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SignInStore } from '@battleship/terminal/online';
import { makeFolder } from '../../ground/storage/make-folder';

/** One file for each server, for its owner alone. If it cannot be kept, the sign-in lasts for this run. */
export function signInStoreIn(data: string, server: string): SignInStore {
  const folder = join(data, 'sign-ins');
  const path = join(folder, encodeURIComponent(server));
  return {
    load() {
      try {
        return /^[\w-]{1,200}$/.exec(readFileSync(path, 'utf8').trim())?.[0];
      } catch {
        return undefined;
      }
    },
    save(token) {
      try {
        makeFolder(folder);
        if (token === undefined) rmSync(path);
        else writeFileSync(path, token, { mode: 0o600 });
        return true;
      } catch {
        return false;
      }
    },
  };
}
