import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

/** A file's bytes, or an error in one line. It stops reading at the limit, even from a pipe. */
export async function readUpTo(file: string, megabytes: number): Promise<Buffer> {
  const limit = megabytes * 2 ** 20;
  const bytes = await buffer(createReadStream(file, { end: limit })).catch((error: unknown) => {
    const code = error instanceof Error && 'code' in error ? String(error.code) : String(error);
    throw new Error(`Cannot read ${file} (${code}).`);
  });
  if (bytes.length > limit) throw new Error(`${file} is over ${megabytes} MB.`);
  return bytes;
}
