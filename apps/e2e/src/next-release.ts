import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { BUILT_APPS } from './server';

const WORKER_CONFIG = join(__dirname, '../../web/ngsw-config.json');
const HASHED_FILE = /\b(main|chunk|worker|first|rest)-[\dA-Z]{8}(?=\.js)/g;

export const TAGLINE = { now: 'Hide your fleet. Find theirs.', next: 'This is the next release.' };

const sha1 = (bytes) => createHash('sha1').update(bytes).digest('hex');

const renamed = (text) =>
  text.replace(HASHED_FILE, (name, kind) => `${kind}-${sha1(name).slice(0, 8).toUpperCase()}`);

/**
 * Makes a second release in this folder, and gives its command. A second Angular build would take minutes,
 * so it is a copy of the first, in which every script and language file has a new name and Home a new tagline.
 */
export async function buildNextRelease(folder) {
  cpSync(BUILT_APPS, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  const web = join(folder, 'web/browser');
  const names = readdirSync(web, { recursive: true, encoding: 'utf8' });
  for (const name of names.filter((name) => /\.(js|json|html)$/.test(name))) {
    const text = readFileSync(join(web, name), 'utf8');
    rmSync(join(web, name));
    writeFileSync(join(web, renamed(name)), renamed(text).replace(TAGLINE.now, TAGLINE.next));
  }

  const { Generator } = await import('@angular/service-worker/config');
  const files = {
    list: async () =>
      readdirSync(web, { recursive: true, encoding: 'utf8' })
        .filter((name) => name.includes('.'))
        .map((name) => `/${name.replaceAll(sep, '/')}`),
    read: async (path) => readFileSync(join(web, path), 'utf8'),
    hash: async (path) => sha1(readFileSync(join(web, path))),
    write: async (path, text) => writeFileSync(join(web, path), text),
  };
  const config = JSON.parse(readFileSync(WORKER_CONFIG, 'utf8'));
  await files.write('ngsw.json', JSON.stringify(await new Generator(files, '/').process(config)));
  return join(folder, 'api/main.js');
}
