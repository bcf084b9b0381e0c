import type { MatchFile } from '@battleship/contracts';

/** Where offline matches are kept. Each method throws if it cannot do its job. */
export interface MatchFiles {
  /** Writes a finished match's file, and gives its path. */
  export(file: MatchFile): string;
  /** The names of the files that `export` has written, the latest first. */
  listExported(): string[];
  /** `null` if it has gone since it was listed. */
  readExported(name: string): Uint8Array | null;
  /** The names of the unfinished matches, the last played first. */
  list(): string[];
  /** A name that no other terminal uses. */
  newName(): string;
  /** `null` if it has gone since it was listed. */
  read(name: string): Uint8Array | null;
  /** Writes all of it or none. */
  write(name: string, text: string): void;
  /** Says whether it was there. Of two terminals that try at once, only one finds it. */
  rename(name: string, to: string): boolean;
  remove(name: string): void;
  /** Takes it off the list without deleting it, and gives its new path. */
  setAside(name: string): string;
  pathOf(name: string): string;
}
