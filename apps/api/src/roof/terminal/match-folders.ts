import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MatchFile } from '@battleship/contracts';
import type { MatchFiles } from '@battleship/terminal';
import { makeFolder } from '../../ground/storage/make-folder';

/** Gives `null` if the file is not there, as when another terminal has just taken it. */
function ifThere<T>(use: () => T): T | null {
  try {
    return use();
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : null;
    if (code === 'ENOENT' || code === 'ENOTDIR') return null;
    throw error;
  }
}

/** As `newName` gives them. Any other file that is put among them may be somebody else's match. */
const OWN_NAME = /^\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{8}\.json$/;

/** Finished matches in `matches`, and the others in `unfinished`, one file each. */
export class MatchFolders implements MatchFiles {
  private readonly finished: string;
  private readonly unfinished: string;

  constructor(data: string) {
    this.finished = join(data, 'matches');
    this.unfinished = join(data, 'unfinished');
  }

  export(file: MatchFile): string {
    const path = join(this.finished, this.newName());
    makeFolder(this.finished);
    writeFileSync(path, JSON.stringify(file), { flag: 'wx' });
    return path;
  }

  listExported(): string[] {
    const names = ifThere(() => readdirSync(this.finished)) ?? [];
    return names
      .filter((name) => OWN_NAME.test(name))
      .sort()
      .reverse();
  }

  readExported(name: string): Uint8Array | null {
    return ifThere(() => readFileSync(join(this.finished, name)));
  }

  list(): string[] {
    return (ifThere(() => readdirSync(this.unfinished)) ?? [])
      .filter((name) => name.endsWith('.json') && !name.startsWith('.'))
      .map((name) => ({ name, at: ifThere(() => statSync(this.pathOf(name)).mtimeMs) ?? 0 }))
      .sort((a, b) => b.at - a.at)
      .map(({ name }) => name);
  }

  newName(): string {
    const time = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    return `${time}-${randomBytes(4).toString('hex')}.json`;
  }

  read(name: string): Uint8Array | null {
    return ifThere(() => readFileSync(this.pathOf(name)));
  }

  /** The draft is on the disk before it takes the name, so a power cut leaves the old file or the new. */
  write(name: string, text: string): void {
    makeFolder(this.unfinished);
    writeFileSync(this.draftOf(name), text, { mode: 0o600, flush: true });
    renameSync(this.draftOf(name), this.pathOf(name));
  }

  rename(name: string, to: string): boolean {
    return ifThere(() => renameSync(this.pathOf(name), this.pathOf(to))) !== null;
  }

  remove(name: string): void {
    for (const path of [this.pathOf(name), this.draftOf(name)]) ifThere(() => rmSync(path));
  }

  setAside(name: string): string {
    const aside = `${name}.damaged`;
    this.rename(name, aside);
    return this.pathOf(aside);
  }

  pathOf(name: string): string {
    return join(this.unfinished, name);
  }

  private draftOf(name: string): string {
    return this.pathOf(`${name}.draft`);
  }
}
