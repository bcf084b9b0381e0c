import { bySeed, type Pairing, type Tournament } from '../state/tournament';

/** Two places of a bracket, and the games that decide who goes on from them. */
export interface Tie {
  /** Upper and lower. `null` is a bye, or somebody who is not known yet. */
  readonly playerIds: readonly [string | null, string | null];
  readonly games: readonly Pairing[];
  /** Those who have lost it, which can be both. */
  readonly loserIds: readonly string[];
  readonly winnerId: string | null;
  readonly isThirdPlace: boolean;
}

export interface BracketRound {
  readonly round: number;
  /** From the top. The winners of each two meet in the next round. That for third place is last. */
  readonly ties: readonly Tie[];
}

/**
 * The seeds from the top of a bracket to its foot, such as 1 8 4 5 2 7 3 6. The best meet the worst,
 * and each other as late as can be. Where there is no such worst, that is a bye.
 */
export function seedOrder(rounds: number): number[] {
  if (rounds === 0) return [1];
  return seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds + 1 - seed]);
}

/** Every round of a knockout that has started, those to come too. It is worked out, never stored. */
export function bracketOf(tournament: Tournament): BracketRound[] | null {
  const { settings, rounds, pairings } = tournament;
  if (settings.format !== 'knockout' || rounds === null) return null;
  const seeded = bySeed(tournament);
  const bracket: BracketRound[] = [];
  let places = seedOrder(rounds).map((seed) => seeded[seed - 1]?.playerId ?? null);

  for (let round = 1; round <= rounds; round++) {
    const games = gamesByTie(pairings.filter((pairing) => pairing.round === round));
    const tieAt = (index: number, playerIds: Tie['playerIds']): Tie =>
      tieOf(playerIds, games.get(index) ?? [], settings.bestOf);
    const ties = Array.from({ length: places.length / 2 }, (_, index) =>
      tieAt(index, [places[2 * index] ?? null, places[2 * index + 1] ?? null]),
    );
    places = ties.map(({ winnerId }) => winnerId);

    if (round === rounds && settings.thirdPlace && seeded.length >= 4) {
      const [upper = null, lower = null] = bracket.at(-1)?.ties.map(beatenIn) ?? [];
      ties.push({ ...tieAt(ties.length, [upper, lower]), isThirdPlace: true });
    }
    bracket.push({ round, ties });
  }
  return bracket;
}

function gamesByTie(pairings: readonly Pairing[]): Map<number | undefined, Pairing[]> {
  const games = new Map<number | undefined, Pairing[]>();
  for (const game of pairings) games.set(game.tie, [...(games.get(game.tie) ?? []), game]);
  return games;
}

/** Losses decide a tie, not wins, so that one with games that both lost still ends in time. */
function tieOf(playerIds: Tie['playerIds'], games: readonly Pairing[], bestOf: number): Tie {
  const players = playerIds.filter((id) => id !== null);
  const settled = games.filter(({ result }) => result !== 'playing' && result !== 'unscored');
  const loserIds = players.filter(
    (id) => settled.filter(({ winnerId }) => winnerId !== id).length > bestOf / 2,
  );
  const isOver = loserIds.length > 0 || games[0]?.result === 'bye';
  const winnerId = isOver ? (players.find((id) => !loserIds.includes(id)) ?? null) : null;
  return { playerIds, games, loserIds, winnerId, isThirdPlace: false };
}

/** Of two who both lost a semi-final, neither plays for third place. */
function beatenIn({ winnerId, loserIds }: Tie): string | null {
  return winnerId === null ? null : (loserIds[0] ?? null);
}

/** The games of a tie that a player has won, and that count. */
export function winsInTie({ games }: Tie, playerId: string): number {
  return games.filter(
    ({ winnerId, result, isVoid }) => winnerId === playerId && result !== 'bye' && !isVoid,
  ).length;
}
