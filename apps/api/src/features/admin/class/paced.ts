import { setImmediate } from 'node:timers/promises';

const AT_A_TIME = 20;

/** Maps a long list a little at a time, so that shots are answered meanwhile. */
export async function mapPaced<From, To>(
  items: readonly From[],
  convert: (item: From, index: number) => To,
): Promise<To[]> {
  const converted: To[] = [];
  for (const [index, item] of items.entries()) {
    if (index % AT_A_TIME === 0) await setImmediate();
    converted.push(convert(item, index));
  }
  return converted;
}
