import { refuse } from '@battleship/engine';
import { shareFirstShot, type Pair } from '../pairing';
import { contenderOf, recordsOf, winsIn } from '../standings/records';
import { ranked, type Standing } from '../standings/standings';
import type { Tournament } from '../state/tournament';
import { bracketOf, type Tie } from './bracket';
import { bye, meeting, type Proposal, type TournamentFormat } from './format';

/** The loser of each tie goes out. */
export const knockout: TournamentFormat = {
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

/** The ties for first and third place lead to no further round, so a void can take their prize back. */
function prizeWinner({ winnerId, games }: Tie): string | null {
  return games.some((game) => game.isVoid && game.winnerId === winnerId) ? null : winnerId;
}

interface Progress {
  /** The furthest round that they have reached. */
  readonly round: number;
  /** Puts them ahead of the others who got as far: they are still in, or won their last tie. */
  readonly isAhead: boolean;
  readonly isOut: boolean;
}

function progressOf(tournament: Tournament): Map<string, Progress> {
  const progress = new Map<string, Progress>();
  for (const { round, ties } of bracketOf(tournament) ?? []) {
    for (const tie of ties) {
      const players = tie.playerIds.filter((id) => id !== null);
      for (const id of players) {
        const hasLost = tie.loserIds.includes(id);
        const hasPrize = prizeWinner(tie) === id;
        const isAhead = round === tournament.rounds && tie.winnerId ? hasPrize : !hasLost;
        if (tie.isThirdPlace)
          progress.set(id, { round: round - 1, isAhead: hasPrize, isOut: hasLost });
        else progress.set(id, { round, isAhead, isOut: hasLost });
      }
    }
  }
  return progress;
}

/** By how far each got. A point is a game won, and has no bearing on the order. */
function standings(tournament: Tournament): Standing[] {
  const progress = progressOf(tournament);
  const records = recordsOf(tournament);
  const seeds = new Map(records.map(({ playerId }, index) => [playerId, index + 1]));
  const rows = ranked(records, ({ playerId, status }, games) => {
    const { round = 0, isAhead = false, isOut = false } = progress.get(playerId) ?? {};
    return {
      points: winsIn(games),
      seed: seeds.get(playerId),
      status: isOut && status !== 'removed' ? 'eliminated' : status,
      merit: [round, Number(isAhead)],
    };
  });
  // Two finalists of whom neither won share second place, so that staying away makes no champion.
  const isVacant = ({ playerId, rank }: Standing, index: number): boolean =>
    rank === 1 &&
    progress.get(playerId)?.isAhead === false &&
    rows[index === 0 ? 1 : 0]?.rank === 1;
  return rows.map((row, index) => (isVacant(row, index) ? { ...row, rank: 2 } : row));
}
