// The apps are built once, for the root. Only two kinds of file in them name a path: a page, in its
// <base>, and the service worker's list of files. Under a path those are rewritten as they are sent.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';

const PAGE = '/index.html';

const fileListSchema = z.looseObject({
  index: z.string(),
  assetGroups: z.array(z.looseObject({ urls: z.array(z.string()) })),
  hashTable: z.record(z.string(), z.string()),
});

export async function rebasedPage(folder: string, base: string): Promise<string> {
  const html = await readFile(join(folder, PAGE), 'utf8');
  return html.replace('<base href="', (start) => start + base);
}

/** `ngsw.json`. The worker checks each file against its hash here, and the page's has changed. */
export async function rebasedFileList(folder: string, base: string): Promise<object> {
  const text = await readFile(join(folder, 'ngsw.json'), 'utf8');
  const list = fileListSchema.parse(JSON.parse(text));
  const page = await rebasedPage(folder, base);
  const hashes = { ...list.hashTable, [PAGE]: createHash('sha1').update(page).digest('hex') };
  return {
    ...list,
    index: base + list.index,
    assetGroups: list.assetGroups.map((group) => ({
      ...group,
      urls: group.urls.map((path) => base + path),
    })),
    hashTable: Object.fromEntries(
      Object.entries(hashes).map(([path, hash]) => [base + path, hash]),
    ),
  };
}
