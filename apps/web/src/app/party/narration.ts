import {
  timeline,
  type Match,
  type MatchEvent,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { shotInWords } from '@battleship/ui/words';

/** Whose a seat was at that version, or is now. */
export type NameOf = (seat: Seat, version?: number) => string;

export interface Line {
  readonly version: number;
  readonly text: string;
  readonly struck: boolean;
}

const list = new Intl.ListFormat('en-GB');

function tell(match: Match, event: MatchEvent, nameOf: NameOf): string | null {
  const nameThen = (seat: Seat): string => nameOf(seat, event.version);
  switch (event.type) {
    case 'ShotFired':
      return shotInWords(match, event, nameThen);
    case 'TurnSkipped':
      return `${nameThen(event.seat)} is away, and loses the turn`;
    case 'CaptainResigned':
      return `${nameThen(event.seat)} strikes their colours`;
    case 'SeatChanged': {
      if (!event.ai) return null;
      const { former } = match.captain(event.seat);
      if (!former) return `${nameOf(event.seat)} takes over a fleet`;
      const removed = nameOf(event.seat, event.version - 1);
      return former.playedOut
        ? `${removed} is removed from the room`
        : `${nameOf(event.seat)} takes over from ${removed}`;
    }
    default:
      return null;
  }
}

/** The last things that happened in this battle, newest first. */
export function latestLines({ match, events }: MatchLog, nameOf: NameOf, count: number): Line[] {
  const standing = timeline(events);
  const lines: Line[] = [];
  for (const event of standing.toReversed()) {
    if (lines.length === count || event.type === 'PlacementStarted') break;
    const text = tell(match, event, nameOf);
    const struck = event.type === 'ShotFired' && event.result !== 'miss';
    if (text !== null) lines.push({ version: event.version, text, struck });
  }
  return lines;
}

/** Whether the open turn is the extra shot that a hit earns. */
export function isExtraShot({ match, events }: MatchLog): boolean {
  const before = match.turn && events[match.turn.version - 2];
  return (
    before?.type === 'ShotFired' && before.seat === match.turn?.seat && before.result !== 'miss'
  );
}

/** What the whole room should know now, and what to do about it. */
export function situation(
  log: MatchLog,
  nameOf: NameOf,
  connected: readonly Seat[],
): { headline: string; detail: string } {
  const { phase, outcome, turn, pause, isPaused, afloat, captains } = log.match;
  const people = afloat.filter(({ isPerson }) => isPerson);
  if (outcome) {
    const next = log.match.closure ? 'The room is closed.' : 'Anybody here can start a rematch.';
    return outcome.winner === null
      ? { headline: 'No contest', detail: 'This round ended without a winner.' }
      : { headline: `${nameOf(outcome.winner)} wins!`, detail: next };
  }
  if (phase === 'lobby')
    return { headline: 'Captains are gathering', detail: 'Any phone can start the battle.' };
  if (phase === 'placement' && !isPaused) {
    const late = captains.filter(({ isReady }) => !isReady).map(({ seat }) => seat);
    const away = late.filter((seat) => !connected.includes(seat));
    const detail =
      away.length > 0
        ? `Waiting for ${list.format(away.map((seat) => nameOf(seat)))}: wake the phone, or remove them on the shared screen.`
        : `Waiting for ${list.format(late.map((seat) => nameOf(seat)))}.`;
    return { headline: 'Place your fleets', detail };
  }
  if (isPaused) {
    const by =
      typeof pause?.seat === 'number' && log.match.findCaptain(pause.seat)?.isPerson
        ? `${nameOf(pause.seat)} called a pause. `
        : '';
    return { headline: 'Paused', detail: `${by}Anybody still afloat can go on.` };
  }
  if (!turn)
    return { headline: afloat.length > 1 ? 'Shots are landing' : 'Last ship sunk', detail: '' };
  const name = nameOf(turn.seat);
  if (people.length === 0)
    return {
      headline: 'The AIs fight it out',
      detail: 'Only they are left, so the battle hurries.',
    };
  if (!people.some(({ seat }) => connected.includes(seat))) {
    return { headline: 'Wake your phones', detail: 'The battle waits until a captain is back.' };
  }
  if (log.match.captain(turn.seat).isPerson && !connected.includes(turn.seat)) {
    return {
      headline: `${name}, wake your phone`,
      detail: 'Or this turn is skipped in a few seconds.',
    };
  }
  return isExtraShot(log)
    ? { headline: `${name} fires again`, detail: 'A hit earns another shot.' }
    : { headline: `${name} to fire`, detail: '' };
}
