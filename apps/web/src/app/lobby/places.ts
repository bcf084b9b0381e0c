/** Long enough for a finger that was on its way to find nothing new under it. */
const GONE_STAYS_MS = 4000;

export interface Place<T> {
  readonly item: T;
  /** When it was first seen to have gone, if it has. */
  readonly goneAt: number | null;
}

/**
 * Which item is shown in each row of a live list. No row ever moves: one that has gone stays, marked
 * so, until a newcomer takes its place or no row is left below it.
 */
export function rearranged<T extends { readonly id: string }>(
  before: readonly Place<T>[],
  items: readonly T[],
  isHeld: (row: number) => boolean,
): Place<T>[] {
  const now = performance.now();
  const places = before.map(({ item, goneAt }): Place<T> => {
    const current = items.find(({ id }) => id === item.id);
    return current ? { item: current, goneAt: null } : { item, goneAt: goneAt ?? now };
  });
  const isFree = ({ goneAt }: Place<T>, row: number): boolean =>
    goneAt !== null && now - goneAt >= GONE_STAYS_MS && !isHeld(row);
  for (const item of items.filter(({ id }) => !before.some((place) => place.item.id === id))) {
    const row = places.findIndex(isFree);
    places[row < 0 ? places.length : row] = { item, goneAt: null };
  }
  return places.slice(0, places.findLastIndex((place, row) => !isFree(place, row)) + 1);
}

/** Whether the pointer is on a row of the list inside this element. */
export function isPointedAt(host: HTMLElement, row: number): boolean {
  return (
    matchMedia('(hover: hover)').matches && !!host.querySelectorAll('li')[row]?.matches(':hover')
  );
}
