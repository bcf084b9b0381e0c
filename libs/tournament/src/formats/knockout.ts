import { refuse } from '@battleship/engine';
import { shareFirstShot, type Pair } from '../pairing';
import { contenderOf, recordsOf, winsIn } from '../standings/records';
import { ranked, type Standing } from '../standings/standings';
import type { Tournament } from '../state/tournament';
import { bracketOf, type Tie } from './bracket';
import { bye, meeting, type Proposal, type FormatRules } from './format';

/** The loser of each tie goes out. */
export const knockout: FormatRules = {
  standings,
  draw,
  furtherGames,
  checkLateEntry: () => refuse('entry-closed'),
};

function tiesOf(tournament: Tournament, round: number): readonly Tie[] {
  return bracketOf(tournament)?.[round - 1]?.ties ?? [];
}

/** The next game of the tie that has this place in its round. */
function gameOf(tournament: Tournament, tie: Tie, index: number, pair: Pair): Proposal {
  return {
    ...meeting(tournament, pair),
    tie: index,
    ...(tournament.settings.bestOf > 1 && { game: tie.games.length + 1 }),
    ...(tie.isThirdPlace && { isThirdPlace: true }),
  };
}

function draw(tournament: Tournament): Proposal[] {
  const contenders = new Map(recordsOf(tournament).map((one) => [one.playerId, contenderOf(one)]));
  return tiesOf(tournament, tournament.round + 1).flatMap((tie, index) => {
    const [a, b] = tie.playerIds.flatMap((id) => (id === null ? [] : (contenders.get(id) ?? [])));
    if (a && b) return gameOf(tournament, tie, index, shareFirstShot(a, b));
    return a && !tie.isThirdPlace ? { ...bye(a.id, a.id), tie: index } : [];
  });
}

/** In a best of three, the first shot changes sides with each game. */
function furtherGames(tournament: Tournament): Proposal[] {
  return tiesOf(tournament, tournament.round).flatMap((tie, index) => {
    const last = tie.games.at(-1);
    const [first, second] = last?.playerIds ?? [];
    const isOpen = tie.loserIds.length === 0 && last?.result !== 'playing';
    return isOpen && first && second ? gameOf(tournament, tie, index, [second, first]) : [];
  });
}

/** By how far each got. A point is a game won, and has no bearing on the order. */
function standings(tournament: Tournament): Standing[] {
  const progress = progressOf(tournament);
  const rows = ranked(recordsOf(tournament), ({ playerId, status, seed }, games) => {
    const { round = 0, isAhead = false, isOut = false } = progress.get(playerId) ?? {};
    return {
      points: winsIn(games),
      ...(seed !== null && { seed }),
      status: isOut && status !== 'removed' ? 'eliminated' : status,
      merit: [round, Number(isAhead)],
    };
  });
  // Two finalists of whom neither won share second place, so that staying away makes no champion.
  const leaders = rows.filter(({ rank }) => rank === 1);
  const isVacant =
    leaders.length > 1 &&
    leaders.every(({ playerId }) => progress.get(playerId)?.isAhead === false);
  return isVacant ? rows.map((row) => ({ ...row, rank: Math.max(row.rank, 2) })) : rows;
}

interface Progress {
  /** The furthest round that they have reached. The match for third place counts as a semi-final. */
  readonly round: number;
  /** Puts them ahead of the others who got as far: they are still in, or have won a prize. */
  readonly isAhead: boolean;
  readonly isOut: boolean;
}

/** Each player's latest tie says how far they are. */
function progressOf(tournament: Tournament): Map<string, Progress> {
  const progress = new Map<string, Progress>();
  for (const { round, ties } of bracketOf(tournament) ?? [])
    for (const tie of ties)
      for (const playerId of tie.playerIds.filter((id) => id !== null))
        progress.set(playerId, progressIn(tournament, round, tie, playerId));
  return progress;
}

function progressIn(tournament: Tournament, round: number, tie: Tie, playerId: string): Progress {
  const isOut = tie.loserIds.includes(playerId);
  if (round !== tournament.rounds) return { round, isAhead: !isOut, isOut };

  // The last round's ties lead nowhere, so a void can take their prize back with nothing to redraw.
  const isVoid = tie.games.some((game) => game.isVoid && game.winnerId === tie.winnerId);
  const hasPrize = tie.winnerId === playerId && !isVoid;
  if (!tie.isThirdPlace) return { round, isAhead: tie.winnerId ? hasPrize : !isOut, isOut };
  const isUnopposed = tournament.round === round && tie.games.length === 0;
  return { round: round - 1, isAhead: hasPrize || isUnopposed, isOut: isOut || isUnopposed };
}
