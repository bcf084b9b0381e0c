import { rulesForBattle } from '../decide/placement';
import { declarationOf, type EventType, type MatchEvent } from '../log/events';
import { redact } from '../log/redact';
import { evolve } from '../match/evolve';
import { Match, type Phase } from '../match/match';
import { accept, type Checked, refuse, type Refusal } from '../refusal';
import { checkRules, checkArming } from '../rules/check-rules';
import { sameRules } from '../rules/presets';
import { LIMITS } from '../rules/rules';

/** A battle here is one that was given up for the lobby before its first shot. */
const ALLOWED: Readonly<Record<Phase, readonly EventType[]>> = {
  lobby: [
    'CaptainJoined',
    'CaptainLeft',
    'ClockChanged',
    'SidesChanged',
    'WeaponsChanged',
    'PlacementStarted',
    'MatchFinished',
  ],
  placement: [
    'FleetPlaced',
    'CaptainReady',
    'CaptainLeft',
    'LobbyReopened',
    'BattleStarted',
    'MatchFinished',
  ],
  battle: ['TurnStarted', 'TurnSkipped', 'LobbyReopened'],
  finished: [],
};

function checkEvent(event: MatchEvent, match: Match): Refusal | null {
  const at = { event: event.version };
  if (declarationOf(event).inAudit === 'ignored') return null;
  if (!ALLOWED[match.phase].includes(event.type))
    return refuse('inconsistent-match.out-of-place', { ...at, type: event.type });
  const isParty = match.policy.seating === 'open';
  const sidesAmiss = refuse('inconsistent-match.sides', at);
  switch (event.type) {
    case 'CaptainJoined':
      if (match.findCaptain(event.seat))
        return refuse('inconsistent-match.seat-twice', { ...at, seat: event.seat });
      return match.hasSides === (event.side !== undefined) ? null : sidesAmiss;
    case 'SidesChanged': {
      const { sides } = event;
      const isWhole = !sides || match.captains.every(({ seat }) => typeof sides[seat] === 'number');
      return isParty && isWhole ? null : sidesAmiss;
    }
    case 'WeaponsChanged':
      return isParty && !checkArming(evolve(match, event).rules)
        ? null
        : refuse('inconsistent-match.other-rules', at);
    case 'PlacementStarted':
      return sameRules(event.rules, rulesForBattle(match))
        ? null
        : refuse('inconsistent-match.other-rules', at);
    case 'BattleStarted':
      if (match.captains.length < LIMITS.captains.min)
        return refuse('inconsistent-match.alone', at);
      return match.sides.length > 1 ? null : sidesAmiss;
    case 'MatchFinished':
      return event.winner === null ? null : refuse('inconsistent-match.no-battle', at);
    default:
      return null;
  }
}

/** Folds the events that lead up to a battle, checking each first, so that none can ask for a vast fleet. */
export function checkOpening([created, ...events]: readonly MatchEvent[]): Checked<Match> {
  if (created?.type !== 'MatchCreated') return refuse('inconsistent-match.start');
  const { rules, format } = created;
  const illegal = checkRules(rules) ?? (format.crowd && checkRules({ ...rules, ...format.crowd }));
  if (illegal) return refuse('inconsistent-match.rules', { fault: illegal });
  let match = evolve(Match.EMPTY, created);
  for (const event of events) {
    const fault = checkEvent(event, match);
    if (fault) return fault;
    match = evolve(match, redact(event, 'onlooker', match));
  }
  return accept(match);
}
