import { duelResultOf, MatchLog, ALWAYS_UP, type MatchEvent } from '@battleship/engine';
import { endsAt, type Pairing, type Tournament } from '@battleship/tournament';
import type { EntityManager } from 'typeorm';
import { findPlayers } from '../../../identity/players/find-players';
import type { Fault } from '../../../play/read-models/read-model-check';
import { queueCommand } from '../log/command-queue';
import { CLOSE, matchIdFor } from '../running/follow-ups';

/** A tournament that is being checked. */
export interface Subject {
  readonly manager: EntityManager;
  readonly id: string;
  readonly tournament: Tournament;
  /** It has yet to take some commands, so it may lag behind its matches. */
  readonly hasQueue: boolean;
}

/** A merge reaches a match and a tournament at different times, so ids are compared as they resolve. */
async function areSamePlayers(
  manager: EntityManager,
  seated: readonly string[],
  paired: readonly string[],
): Promise<boolean> {
  if (seated.join() === paired.join()) return true;
  const players = await findPlayers(manager, [...seated, ...paired]);
  const resolved = (ids: readonly string[]): string =>
    ids.map((id) => players.get(id)?.id ?? id).join();
  return resolved(seated) === resolved(paired);
}

async function checkClosed({ manager, id }: Subject, pairing: Pairing): Promise<Fault | null> {
  const [matchId, cause] = [matchIdFor(id, pairing.id), pairing.interruption];
  const closings = await CLOSE.scheduled(manager);
  if (!cause || closings.some(({ data }) => data.matchIds.includes(matchId))) return null;
  const appointment = { dueAt: 0, data: { cause, matchIds: [matchId] } };
  return {
    text: 'is settled, but its match was never closed',
    mend: () => CLOSE.schedule(manager, matchId, appointment),
  };
}

/** A pairing takes its match's first finish, whatever a rewind does later. */
async function checkResult(
  subject: Subject,
  pairing: Pairing,
  events: readonly MatchEvent[],
): Promise<Fault | null> {
  const { manager, id, tournament, hasQueue } = subject;
  const end = events.findIndex(({ type }) => type === 'MatchFinished');
  const found = end < 0 ? null : duelResultOf(MatchLog.of(events.slice(0, end + 1)).match);
  if (pairing.interruption) return found ? null : checkClosed(subject, pairing);
  if (pairing.result === 'unscored') return null;
  if (pairing.result === 'playing') {
    const scoresUntil = endsAt(tournament, ALWAYS_UP) ?? Infinity;
    if (!found || hasQueue || found.finishedAt > scoresUntil) return null;
    const reports = [{ pairingId: pairing.id, ...found }];
    return {
      text: 'has not been given its match’s result',
      mend: () => queueCommand(manager, id, { type: 'results', reports }),
    };
  }
  const winner = pairing.winnerId === null ? null : pairing.playerIds.indexOf(pairing.winnerId);
  const agrees = found?.result === pairing.result && found.winner === winner;
  return agrees ? null : { text: 'has another result than its match' };
}

/** How a pairing differs from its match's log, in words that follow "pairing 7". */
export async function checkPairing(
  subject: Subject,
  pairing: Pairing,
  events: readonly MatchEvent[],
): Promise<Fault | null> {
  const { manager, id, hasQueue } = subject;
  if (events.length === 0) {
    const needsNone =
      pairing.interruption !== null || ['playing', 'unscored'].includes(pairing.result);
    return needsNone ? null : { text: 'has a result, but no match' };
  }
  const { tournament: link, captains, isVoid: voided } = MatchLog.of(events).match;
  const seated = captains.flatMap(({ playerId }) => playerId ?? []);
  const isItsMatch = link?.id === id && link.pairingId === String(pairing.id);
  if (!isItsMatch || !(await areSamePlayers(manager, seated, pairing.playerIds)))
    return { text: 'has a match that was opened for others' };
  if (voided !== pairing.isVoid && !hasQueue)
    return {
      text: 'and its match disagree on being void',
      mend: () => queueCommand(manager, id, { type: 'void', pairingId: pairing.id, voided }),
    };
  return checkResult(subject, pairing, events);
}
