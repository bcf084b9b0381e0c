import { isDeepStrictEqual } from 'node:util';
import type { MissedResult } from '@battleship/contracts';
import type { Match, Outcome, Seat } from '@battleship/engine';
import type { Projection, StoredEntry } from '../../play/commands/recorder';
import { noteChange } from './changes';
import { deliver, retract } from './delivery';
import { InboxRow } from './inbox.entity';
import { recipientsIn } from './recipients';

function forfeitFor(seat: Seat, { leavers }: Outcome): MissedResult['forfeit'] {
  if (leavers.length !== 1) return 'both';
  return leavers.includes(seat) ? 'own' : 'rival';
}

function resultFor(seat: Seat, match: Match, outcome: Outcome): MissedResult {
  const { counts, wasAborted, wasOverdue, winner } = outcome;
  const party = match.policy.contest !== 'duel';
  if (wasAborted && match.tournament)
    return { outcome: 'aborted', forfeit: forfeitFor(seat, outcome), party, counts };
  if (wasAborted && wasOverdue) return { outcome: 'aborted', cause: 'deadline', party, counts };
  if (wasAborted || winner === null)
    return { outcome: wasAborted ? 'aborted' : 'undecided', party, counts };
  const cause = !party && match.captains.find((loser) => !match.hasWon(loser.seat))?.resignation;
  return { outcome: match.hasWon(seat) ? 'won' : 'lost', ...(cause && { cause }), party, counts };
}

async function tellThoseAway(entry: StoredEntry, outcome: Outcome): Promise<void> {
  const { manager, matchId, actor, after, hasItOpen } = entry;
  const item = { type: 'result', subject: matchId, matchId, at: outcome.at } as const;
  for (const { captain, playerId, otherId, isBot } of await recipientsIn(manager, after.match)) {
    const hasEndedIt = actor.kind === 'player' && actor.playerId === captain.playerId;
    // Somebody who walked out of a party has no wish to hear how it went on.
    if (isBot || hasEndedIt || captain.resignation === 'resigned') continue;
    if (await hasItOpen(playerId)) continue;
    const result = resultFor(captain.seat, after.match, outcome);
    await deliver(manager, playerId, { ...item, otherId, result });
  }
}

/** Without making news of them again: the ruling that changed the result is the news. */
async function correct({ manager, matchId, after }: StoredEntry, outcome: Outcome): Promise<void> {
  const rows = await manager.findBy(InboxRow, { type: 'result', subject: matchId });
  if (rows.length === 0) return;
  for (const { captain, playerId } of await recipientsIn(manager, after.match)) {
    const row = rows.find((item) => item.playerId === playerId);
    const result = resultFor(captain.seat, after.match, outcome);
    if (!row || isDeepStrictEqual(row.details.result, result)) continue;
    await manager.update(InboxRow, { id: row.id }, { details: { matchId, result } });
    await noteChange(manager, playerId);
  }
}

/** Tells of a match with other people that ends while a captain is away. An ending by staff is a ruling. */
export const followResult: Projection = async (entry) => {
  const { manager, matchId, events, before, after } = entry;
  const { outcome, people } = after.match;
  if (outcome === before.match.outcome || people.length < 2) return;
  if (!outcome || outcome.wasClosed) {
    if (before.match.outcome) await retract(manager, 'result', matchId);
  } else if (!events.some(({ type }) => type === 'MatchFinished')) {
    await correct(entry, outcome);
  } else if (before.match.phase !== 'lobby') {
    await tellThoseAway(entry, outcome);
  }
};
