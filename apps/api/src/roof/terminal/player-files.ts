import { randomBytes } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SaveMatch } from '@battleship/terminal';
import type { SignInStore } from '@battleship/terminal/online';
import { makeFolder } from '../../ground/storage/make-folder';

export function saveMatchIn(data: string): SaveMatch {
  return (file) => {
    const folder = join(data, 'matches');
    const time = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    const path = join(folder, `${time}-${randomBytes(2).toString('hex')}.json`);
    makeFolder(folder);
    writeFileSync(path, JSON.stringify(file), { flag: 'wx' });
    return path;
  };
}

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
