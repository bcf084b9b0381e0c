import type { EntityManager } from 'typeorm';

export interface Fault {
  readonly text: string;
  /** Only a read model can be mended. */
  readonly mend?: () => Promise<unknown>;
}

/** How `verify` compares one kind of read model with what it follows from. */
export interface ReadModelCheck {
  /** What it goes through, such as `matches`. */
  readonly what: string;
  /** A query for the `id` of each. */
  readonly ids: string;
  check(manager: EntityManager, id: string): Promise<Fault | null>;
}

/** Sums of ratings differ in their last digits with the order in which they were added. */
function isSame(one: unknown, other: unknown): boolean {
  return typeof one === 'number' && typeof other === 'number'
    ? Math.abs(one - other) < 1e-6
    : one === other;
}

/** In words, the first way in which stored rows are not those that are due. */
export function difference(
  table: string,
  stored: readonly object[],
  due: readonly object[],
): string | null {
  if (stored.length !== due.length)
    return `${table} has ${stored.length} rows, and should have ${due.length}`;
  for (const [index, row] of due.entries()) {
    for (const [field, value] of Object.entries(row)) {
      const found: unknown = Reflect.get(stored[index] ?? {}, field);
      if (!isSame(found, value))
        return `${table}.${field} is ${String(found)}, and should be ${String(value)}`;
    }
  }
  return null;
}
