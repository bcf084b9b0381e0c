/** What pairing needs to know of anybody, in any format. */
export interface Contender {
  readonly id: string;
  /** Whom they have been paired with, oldest first. */
  readonly rivals: readonly string[];
  /** For each of their matches, oldest first, whether they had the first shot. */
  readonly firstShots: readonly boolean[];
}

/** Two players' ids. The first has the first shot. */
export type Pair = readonly [string, string];

type Shooter = Pick<Contender, 'id' | 'firstShots'>;

/** How many more matches a player has begun second than first. */
export function firstShotsOwed({ firstShots }: Pick<Contender, 'firstShots'>): number {
  return firstShots.reduce((owed, wasFirst) => owed + (wasFirst ? -1 : 1), 0);
}

/** How badly two players want the same side of the first shot: 0 if both can have their due. */
export function firstShotClash(owedA: number, owedB: number): number {
  return owedA * owedB > 0 ? Math.min(Math.abs(owedA), Math.abs(owedB)) : 0;
}

/** The first shot goes to whoever is owed more, then to whoever went without more lately, then to `a`. */
export function shareFirstShot(a: Shooter, b: Shooter): Pair {
  let claim = firstShotsOwed(a) - firstShotsOwed(b);
  const shared = Math.min(a.firstShots.length, b.firstShots.length);
  for (let back = 1; claim === 0 && back <= shared; back++) {
    claim = Number(b.firstShots.at(-back)) - Number(a.firstShots.at(-back));
  }
  return claim >= 0 ? [a.id, b.id] : [b.id, a.id];
}
