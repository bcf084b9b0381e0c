import { HUNT_RULES } from '../decide/open-hunt';
import type { EventType, MatchEvent } from '../log/events';
import { HUNTER_SEAT, QUARRY_SEAT } from '../match/hunt';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import { sameRules } from '../rules/presets';

const IN_A_HUNT: readonly EventType[] = [
  'MatchCreated',
  'CaptainJoined',
  'SeatChanged',
  'PlacementStarted',
  'FleetPlaced',
  'CaptainReady',
  'BattleStarted',
  'TurnStarted',
  'ShotFired',
  'CaptainResigned',
  'MatchFinished',
  'MatchVoided',
];

/** The fleet does nothing once it is hidden, and the hunter's seat goes only to a player. */
function belongs(event: MatchEvent): boolean {
  if (event.type === 'SeatChanged') return event.seat === HUNTER_SEAT && !!event.playerId;
  if (event.type === 'TurnStarted' || event.type === 'CaptainResigned')
    return event.seat === HUNTER_SEAT;
  return IN_A_HUNT.includes(event.type);
}

/** What the rules of any battle would let pass, and a hunt's do not: other rules, a rival, a rewind. */
export function checkHunt(opening: Match, log: readonly MatchEvent[]): Refusal | null {
  const { phase, captains, rules, policy } = opening;
  const isHunt =
    phase === 'battle' &&
    policy.host === 'captain' &&
    sameRules(rules, HUNT_RULES) &&
    captains.length === 2 &&
    opening.findCaptain(HUNTER_SEAT)?.isPerson &&
    opening.findCaptain(QUARRY_SEAT)?.isQuarry &&
    log.every(belongs);
  return isHunt ? null : refuse('inconsistent-match.hunt');
}
