import type { Somebody } from '@battleship/art';
import { HUNTER_SEAT, huntEnding, type HuntEnding, type Match } from '@battleship/engine';

/** A hunt whose date is over everywhere. */
export interface HuntSubject {
  readonly kind: 'hunt';
  readonly id: string;
  readonly version: number;
  readonly date: string;
  readonly hunter: { readonly name: string; readonly face: Somebody };
  readonly standing: HuntEnding | 'hunting' | 'void';
  readonly shots: number;
}

export function huntSubject(
  { id, date, hunter }: Pick<HuntSubject, 'id' | 'date' | 'hunter'>,
  match: Match,
): HuntSubject {
  return {
    kind: 'hunt',
    id,
    version: match.version,
    date,
    hunter,
    standing: match.isVoid ? 'void' : (huntEnding(match) ?? 'hunting'),
    shots: match.captain(HUNTER_SEAT).shots,
  };
}
