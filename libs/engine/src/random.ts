/** A source of numbers in [0, 1). The server passes a cryptographic one, tests a seeded one. */
export type Random = () => number;

export function randomBelow(random: Random, bound: number): number {
  return Math.floor(random() * bound);
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[randomBelow(random, items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(randomBelow(random, rest.length), 1));
}

export function randomText(random: Random, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(randomBelow(random, alphabet.length))).join(
    '',
  );
}

/** 80 random bits, fit for an address. */
export function randomId(random: Random): string {
  return randomText(random, '0123456789abcdefghjkmnpqrstvwxyz', 16);
}
