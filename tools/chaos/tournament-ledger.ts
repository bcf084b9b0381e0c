import { isDeepStrictEqual } from 'node:util';
import type { Pairing, TournamentDetails } from '@battleship/contracts';
import { MatchLog } from '@battleship/engine';
import type { TournamentRun } from './run-tournament';

const hasRepeats = (keys: readonly string[]): boolean => new Set(keys).size < keys.length;

function changeTo(shown: Pairing, stored: Pairing | undefined): string | null {
  if (!stored) return 'is lost';
  const { result, winnerId } = shown.result === 'playing' ? stored : shown;
  return isDeepStrictEqual({ ...shown, result, winnerId }, stored)
    ? null
    : 'has changed since it was shown';
}

/** Everybody turns up, so every match that ended in time decides its pairing. */
function resultFault(
  { matchId, result, winnerId }: Pairing,
  { matches, kind }: TournamentRun,
): string | null {
  if (!matchId) return result === 'bye' ? null : 'was a walkover';
  if (result === 'unscored' && kind.settings.format === 'arena') return null;
  const [events = []] = matches.find((run) => run.matchId === matchId)?.views.values() ?? [];
  const { match } = MatchLog.EMPTY.append(events);
  const hasWon = winnerId !== null && match.captainOf(winnerId)?.seat === match.outcome?.winner;
  return result === 'played' && match.outcome && hasWon ? null : `is ${result}, unlike its match`;
}

function roundFaults(
  { kind, entrants }: TournamentRun,
  { pairings, round }: TournamentDetails,
): string[] {
  const played = pairings.filter(({ matchId }) => matchId);
  const places = pairings.flatMap((pairing) =>
    pairing.playerIds.map((id) => `${pairing.round} ${id}`),
  );
  const meetings = played.map(({ playerIds }) => playerIds.toSorted().join());
  const { format } = kind.settings;
  return [
    hasRepeats(places) && 'somebody was paired twice in a round',
    new Set(pairings.map((pairing) => pairing.round)).size !== round && 'a round was skipped',
    format !== 'arena' && hasRepeats(meetings) && 'two players met twice',
    format === 'swiss' && places.length !== round * entrants.length && 'a round left somebody out',
    played.length !== (kind.matches ?? played.length) && `it had ${played.length} matches`,
  ].filter((fault) => fault !== false);
}

/** Where the stored tournament disagrees with what its clients were told, or with its format. */
export function faultsInTournament(run: TournamentRun, stored: TournamentDetails): string[] {
  const about = ({ id }: Pairing, fault: string | null): string[] =>
    fault === null ? [] : [`pairing ${id} ${fault}`];
  const entered = stored.standings.map(({ playerId }) => playerId).sort();
  return [
    ...(stored.phase === 'finished' ? [] : [`it is ${stored.phase}`]),
    ...(isDeepStrictEqual(entered, run.entrants.map(({ id }) => id).sort())
      ? []
      : ['its players are not those who joined']),
    ...run.shown.flatMap((shown) =>
      about(
        shown,
        changeTo(
          shown,
          stored.pairings.find(({ id }) => id === shown.id),
        ),
      ),
    ),
    ...stored.pairings.flatMap((pairing) => about(pairing, resultFault(pairing, run))),
    ...roundFaults(run, stored),
  ].map((fault) => `Tournament ${run.id} (${stored.format}): ${fault}.`);
}
