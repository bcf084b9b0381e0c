import { weaponUseAt, type Match, type MatchLog, type Seat, type Side } from '@battleship/engine';

/** What a whole room should know now: how the match stands, and whom it waits for. */
export type Situation =
  | {
      readonly code: 'gathering' | 'landing' | 'last-sunk' | 'only-ais' | 'all-away' | 'no-contest';
    }
  /** `seats` are those who have yet to place: all of them, or only those who are away, if any are. */
  | { readonly code: 'placing' | 'placing-away'; readonly seats: readonly Seat[] }
  /** `seat` is the person who asked for it, if one did. */
  | { readonly code: 'paused'; readonly seat: Seat | null }
  | { readonly code: 'to-fire' | 'fires-again' | 'away'; readonly seat: Seat }
  | { readonly code: 'won'; readonly seat: Seat; readonly isRoomClosed: boolean }
  | { readonly code: 'side-won'; readonly side: Side; readonly isRoomClosed: boolean };

/** Whether the open turn is the extra shot that a hit earns. */
export function isExtraShot({ match, events }: MatchLog): boolean {
  if (match.rules.turn !== 'hit-again') return false;
  const before = match.turn && events[match.turn.version - 2];
  if (before?.type !== 'ShotFired' || before.seat !== match.turn?.seat) return false;
  // A strike that has hit may end in a miss.
  return before.result !== 'miss' || weaponUseAt(events, before.version - 1) !== null;
}

function placing({ captains }: Match, connected: readonly Seat[]): Situation {
  const late = captains.filter(({ isReady }) => !isReady).map(({ seat }) => seat);
  const away = late.filter((seat) => !connected.includes(seat));
  return away.length > 0 ? { code: 'placing-away', seats: away } : { code: 'placing', seats: late };
}

function fighting(log: MatchLog, connected: readonly Seat[]): Situation {
  const { turn, afloat } = log.match;
  if (!turn) return { code: log.match.isContested ? 'landing' : 'last-sunk' };
  const { seat } = turn;
  const people = afloat.filter(({ isPerson }) => isPerson).map((person) => person.seat);
  if (people.length === 0) return { code: 'only-ais' };
  if (!people.some((person) => connected.includes(person))) return { code: 'all-away' };
  if (people.includes(seat) && !connected.includes(seat)) return { code: 'away', seat };
  return { code: isExtraShot(log) ? 'fires-again' : 'to-fire', seat };
}

/** `connected` are the seats whose people are there. */
export function situationOf(log: MatchLog, connected: readonly Seat[]): Situation {
  const { match } = log;
  const { outcome, phase, pause, closure } = match;
  const side = match.hasSides ? match.winningSide : null;
  if (side !== null) return { code: 'side-won', side, isRoomClosed: closure !== null };
  if (outcome) {
    return outcome.winner === null
      ? { code: 'no-contest' }
      : { code: 'won', seat: outcome.winner, isRoomClosed: closure !== null };
  }
  if (phase === 'lobby') return { code: 'gathering' };
  if (match.isPaused) {
    const asker = match.people.find(({ seat }) => seat === pause?.seat);
    return { code: 'paused', seat: asker?.seat ?? null };
  }
  return phase === 'placement' ? placing(match, connected) : fighting(log, connected);
}
