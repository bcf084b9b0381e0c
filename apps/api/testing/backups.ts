import fs, { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sqliteSource } from '../src/ground/storage/sqlite-source';

/** Runs statements on a database file, and gives the rows of the last. */
export async function sqlOn(file, ...statements) {
  const source = await sqliteSource(file).initialize();
  try {
    let rows;
    for (const statement of statements) rows = await source.query(statement);
    return rows;
  } finally {
    await source.destroy();
  }
}

/** Writes the database of release 0.1.0 there. */
export function writeReleasedDatabase(file) {
  mkdirSync(dirname(file), { recursive: true });
  const packed = readFileSync(join(__dirname, '../releases/0.1.0/battleship.sqlite.gz'));
  writeFileSync(file, gunzipSync(packed));
  return file;
}

/** Zeroes the first page of an index of players, which opening the database does not notice. */
export async function damageIndex(file) {
  const [{ rootpage }] = await sqlOn(
    file,
    "SELECT rootpage FROM sqlite_master WHERE type = 'index' AND tbl_name = 'players'",
  );
  writeFileSync(file, readFileSync(file).fill(0, (rootpage - 1) * 4096, rootpage * 4096));
}

/** Gives this process so many free bytes at each look, and the last from then on. */
export function freeSpace(...bytes) {
  return jest.spyOn(fs.promises, 'statfs').mockImplementation(async () => ({
    blocks: 1e12,
    bsize: 1,
    bavail: bytes.length > 1 ? bytes.shift() : bytes[0],
  }));
}
