import type { Lettered } from '@battleship/words';
import { fire, resignCaptain } from '../decide/battle';
import { ALWAYS_UP, type Context } from '../decide/commands';
import { Draft } from '../decide/draft';
import { finish, passTurn, startTurn } from '../decide/turns';
import { declarationOf, type MatchEvent, type Seat } from '../log/events';
import { isAct, isMoveAt } from '../log/moves';
import { evolve } from '../match/evolve';
import type { Match } from '../match/match';
import { type Refusal, phrase, type Phrase, refuse } from '../refusal';

function never(): never {
  throw new Error('A battle needs no dice.');
}

const CONTEXT: Context = {
  actor: { kind: 'system' },
  now: 0,
  random: never,
  hideFleet: never,
  awaySince: () => null,
  uptime: ALWAYS_UP,
  log: { events: [] },
};

function labelsOf(
  { target, square }: MatchEvent<'ShotFired' | 'WeaponUsed'>,
  match: Match,
): Lettered | string {
  return match.findCaptain(target) ? match.inOwnLettering().chartOf(target).labels(square) : '?';
}

/** What an event says that the rules decide, so that two can be compared and shown. */
function gist(event: MatchEvent | undefined, match: Match): Phrase {
  switch (event?.type) {
    case 'ShotFired': {
      const { seat, target, result, ship: index } = event;
      const square = labelsOf(event, match);
      const shot = { seat, target, square, result };
      if (index === undefined) return phrase('event.shot', shot);
      const squares = event.squares?.map(({ row, col }) => `${row},${col}`).join(' ');
      return squares
        ? phrase('event.wreck', { ...shot, index, squares })
        : phrase('event.sinking', { ...shot, index });
    }
    case 'WeaponUsed': {
      const { seat, target, weapon, direction = 'none' } = event;
      const square = labelsOf(event, match);
      const contact = String(event.contact ?? 'none');
      return phrase('event.weapon', { seat, target, weapon, square, direction, contact });
    }
    case 'TurnStarted':
      return phrase('event.turn', { shots: event.shots, seat: event.seat });
    case 'MatchFinished': {
      const ending = event.aborted ? 'aborted' : 'played';
      return event.winner === null
        ? phrase('event.no-winner', { ending })
        : phrase('event.win', { ending, seat: event.winner });
    }
    default:
      return event ? phrase('event.other', { type: event.type }) : phrase('event.none');
  }
}

/** Release 0.1.0 aborted no duel, but gave it to whoever was left. Such a result stands. */
function asLogged(due: MatchEvent, logged: MatchEvent | undefined, { afloat }: Match): MatchEvent {
  const isOlder = logged?.type === 'MatchFinished' && logged.aborted === undefined;
  return isOlder && due.type === 'MatchFinished' && due.aborted
    ? { ...due, aborted: false, winner: afloat[0]?.seat ?? null }
    : due;
}

/**
 * Lets the rules make the command that these events begin with, or says why they could not.
 * `interrupted` is whose turn a rewind has cut short.
 */
function reenact(
  draft: Draft,
  events: readonly MatchEvent[],
  at: number,
  place: Phrase,
  interrupted?: Seat,
): Refusal | null {
  const event = events[at];
  const { turn, phase, afloat, policy, branchOfId } = draft.match;
  const actor = afloat.find(({ seat }) => event && 'seat' in event && seat === event.seat);
  // A branch takes over the skipped turns of a party, though it is a duel.
  const maySkip = policy.absence === 'skip' || branchOfId !== null;
  if (phase === 'finished') {
    return refuse('inconsistent-match.after-finish', { place, found: gist(event, draft.match) });
  } else if (event?.type === 'TurnStarted' && actor && !turn) {
    startTurn(draft, interrupted ?? actor.seat);
  } else if (event?.type === 'ShotFired' && actor && turn) {
    const salvo = events.slice(at, at + turn.shots);
    const length = salvo.findIndex(({ type }) => type !== 'ShotFired');
    const squares = salvo
      .slice(0, length < 0 ? undefined : length)
      .flatMap((shot) => ('square' in shot ? [shot.square] : []));
    const refusal = fire(
      draft,
      actor,
      {
        type: 'fire',
        turn: turn.version,
        target: event.target,
        squares,
      },
      event.auto,
    );
    if (refusal) return refuse('inconsistent-match.shot', { place, fault: refusal });
  } else if (event?.type === 'WeaponUsed' && actor && turn) {
    const { target, weapon, square, direction } = event;
    const aim = { target, weapon, squares: [square], direction };
    const refusal = fire(draft, actor, { type: 'fire', turn: turn.version, ...aim });
    if (refusal) return refuse('inconsistent-match.weapon', { place, fault: refusal });
  } else if (event?.type === 'TurnSkipped' && event.seat === turn?.seat && maySkip) {
    draft.record({ type: 'TurnSkipped', seat: event.seat });
    passTurn(draft, event.seat);
  } else if (event?.type === 'CaptainResigned' && actor && turn) {
    resignCaptain(draft, actor.seat, event.reason);
  } else if (event?.type === 'MatchFinished' && (event.closed || policy.absence === 'skip')) {
    finish(draft, null);
  } else {
    return refuse('inconsistent-match.not-allowed', { place, found: gist(event, draft.match) });
  }
  return null;
}

/** Plays a battle again from an opening with every fleet known, and compares each event with the log's. */
export function checkBattle(opening: Match, events: readonly MatchEvent[]): Refusal | null {
  let [match, at, moves] = [opening, 0, 0];
  let lastToMove: Seat | undefined;
  const place = (): Phrase =>
    isAct(events[at])
      ? phrase('place.move', { move: moves + Number(isMoveAt(events, at)) })
      : phrase('place.after', { move: moves });
  for (let event = events[at]; event; event = events[at]) {
    lastToMove = match.turn?.seat ?? lastToMove;
    if (declarationOf(event).inAudit === 'ignored' || event.type === 'MatchRewound') {
      match = evolve(match, event);
      at++;
      continue;
    }
    const draft = new Draft(match, CONTEXT);
    const fault = reenact(draft, events, at, place(), lastToMove);
    if (fault) return fault;
    for (const due of draft.events) {
      const expected = gist(asLogged(due, events[at], draft.match), match);
      const found = gist(events[at], match);
      if (JSON.stringify(expected) !== JSON.stringify(found))
        return refuse('inconsistent-match.differs', { place: place(), expected, found });
      moves += Number(isMoveAt(events, at));
      at++;
    }
    match = draft.match;
  }
  return match.phase === 'finished'
    ? null
    : refuse('inconsistent-match.no-finish', { place: place() });
}
