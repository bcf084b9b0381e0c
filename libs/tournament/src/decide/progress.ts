import type { Proposal } from '../formats/format';
import { formatOf } from '../formats/formats';
import type { Interruption, TournamentFact } from '../log/events';
import { roundsFor } from '../setup/settings';
import { bySeed, livePairings } from '../state/tournament';
import type { Draft } from './draft';
import { autoStartAt, endsAt, isPairingWaves, lapsesAt, nextRoundAt } from './schedule';

/** Programs that resign at once could fill an arena's log without end. People come nowhere near it. */
const MAX_ARENA_PAIRINGS = 100_000;

function isDue({ context }: Draft, time: number | null): boolean {
  return time !== null && time <= context.now;
}

/** Does what `dueTime` stood for. */
export function tick(draft: Draft): null {
  const { tournament } = draft;
  const { uptime } = draft.context;
  if (isDue(draft, autoStartAt(tournament, uptime))) begin(draft);
  else if (isDue(draft, nextRoundAt(tournament, uptime))) pairRound(draft);
  else if (isDue(draft, endsAt(tournament, uptime))) finish(draft, 'completed');
  else if (isDue(draft, lapsesAt(tournament, uptime))) {
    if (tournament.phase === 'lobby') cancel(draft, 'lapsed');
    else finish(draft, 'lapsed');
  }
  return null;
}

export function begin(draft: Draft): void {
  const seeds = bySeed(draft.tournament).map(({ playerId }) => playerId);
  const rounds = roundsFor(draft.tournament.settings, seeds.length);
  draft.record({ type: 'TournamentStarted', seeds, rounds });
  pairRound(draft);
}

/** Only `start` and `tick` come here, so a result is never kept waiting by a large matching. */
function pairRound(draft: Draft): void {
  const { tournament, context } = draft;
  const proposals = formatOf(tournament).draw(tournament, context);
  if (proposals.length === 0) finish(draft, 'exhausted');
  else pair(draft, tournament.round + 1, proposals);
}

function pair(draft: Draft, round: number, proposals: readonly Proposal[]): void {
  const firstId = draft.tournament.pairings.length + 1;
  const pairings = proposals.map((proposal, index) => ({ id: firstId + index, ...proposal }));
  if (pairings.length > 0) draft.record({ type: 'PairingsMade', round, pairings });
}

/** Does whatever a command has made possible, in the same decision, so that no crash can forget it. */
export function moveOn(draft: Draft): void {
  const { phase, rounds, breakSince } = draft.tournament;
  if (isPairingWaves(draft.tournament)) pairWave(draft);
  else if (phase === 'running' && rounds !== null && breakSince === null) playOutRound(draft);
}

function pairWave(draft: Draft): void {
  const { tournament, context } = draft;
  if (isDue(draft, endsAt(tournament, context.uptime))) return;
  if (tournament.pairings.length >= MAX_ARENA_PAIRINGS) finish(draft, 'exhausted');
  else pair(draft, tournament.round + 1, formatOf(tournament).draw(tournament, context));
}

function playOutRound(draft: Draft): void {
  const { tournament } = draft;
  const games = formatOf(tournament).furtherGames?.(tournament) ?? [];
  if (games.length > 0) {
    pair(draft, tournament.round, games);
    // A walkover is over as soon as it is made, and may call for yet another game.
    playOutRound(draft);
  } else if (tournament.playing.size === 0) {
    if (tournament.round === tournament.rounds) finish(draft, 'completed');
    else draft.record({ type: 'RoundFinished', round: tournament.round });
  }
}

function leaveUnscored(draft: Draft, interruption?: Interruption): void {
  for (const { id } of livePairings(draft.tournament)) {
    draft.record({
      type: 'PairingSettled',
      pairingId: id,
      result: 'unscored',
      winnerId: null,
      ...(interruption && { interruption }),
    });
  }
}

/** An arena's unfinished matches play on for their own sake. Those of a round are ended. */
export function finish(draft: Draft, reason: TournamentFact<'TournamentFinished'>['reason']): void {
  leaveUnscored(draft, draft.tournament.rounds === null ? undefined : 'ended');
  draft.record({ type: 'TournamentFinished', reason });
}

export function cancel(
  draft: Draft,
  reason: TournamentFact<'TournamentCancelled'>['reason'],
): void {
  leaveUnscored(draft, 'cancelled');
  draft.record({ type: 'TournamentCancelled', reason });
}
