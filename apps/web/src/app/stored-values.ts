// Checks for what the first screen reads from storage. A schema library would be a fifteenth of its download.

/** What is not an object has no fields. */
export function fieldsOf(stored: unknown): Readonly<Record<string, unknown>> {
  return typeof stored === 'object' ? { ...stored } : {};
}

export function oneOf<const T>(options: readonly T[], stored: unknown): T | undefined {
  return options.find((option) => option === stored);
}

export function booleanIn(stored: unknown): boolean | undefined {
  return typeof stored === 'boolean' ? stored : undefined;
}

export function textIn(stored: unknown): string | undefined {
  return typeof stored === 'string' ? stored : undefined;
}

export function numberIn(
  stored: unknown,
  { min, max } = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE },
): number | undefined {
  return typeof stored === 'number' && stored >= min && stored <= max ? stored : undefined;
}

/** One bad item spoils the list. */
export function listIn<T>(
  stored: unknown,
  itemIn: (item: unknown) => T | undefined,
): T[] | undefined {
  if (!Array.isArray(stored)) return undefined;
  const items = stored.map((item) => itemIn(item));
  return items.every((item): item is T => item !== undefined) ? items : undefined;
}
