import { createReadStream } from 'node:fs';

export const STANDARD_INPUT = '-';

export const nameOfFile = (file: string): string =>
  file === STANDARD_INPUT ? 'standard input' : file;

/** A file's bytes, or an error in one line. It stops reading at the limit, even from a pipe. */
export async function readUpTo(file: string, megabytes: number): Promise<Buffer> {
  const source: AsyncIterable<Buffer> =
    file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let room = megabytes * 2 ** 20;
  try {
    for await (const chunk of source) {
      chunks.push(chunk);
      room -= chunk.length;
      if (room < 0) break;
    }
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : String(error);
    throw new Error(`Cannot read ${nameOfFile(file)} (${code}).`);
  }
  if (room < 0) throw new Error(`${nameOfFile(file)} is over ${megabytes} MB.`);
  return Buffer.concat(chunks);
}
