import type { Somebody } from '@battleship/art';
import type { Captain, Seat } from '@battleship/engine';

/** Who sits in each seat, for drawing their faces. */
export type Faces = Readonly<Partial<Record<Seat, Somebody>>>;

/** A captain sees every sea but their own in fog. For anybody else it lies wherever ships are hidden. */
export function isFogged({ seat, sector }: Captain, own: Seat | null): boolean {
  return own === null ? sector.layout === null : seat !== own;
}

/** An AI is known from the log alone, and a player only from `faces`. */
export function faceOf({ seat, ai }: Captain, faces: Faces): Somebody | null {
  return faces[seat] ?? (ai ? { ai } : null);
}
