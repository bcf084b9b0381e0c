import { rulesForBattle } from '../decide/placement';
import type { EventType, MatchEvent } from '../log/events';
import { redact } from '../log/redact';
import { evolve } from '../match/evolve';
import { Match, type Phase } from '../match/match';
import { accept, type Result } from '../refusal';
import { checkRules } from '../rules/check-rules';
import { sameRules } from '../rules/presets';
import { LIMITS } from '../rules/rules';
import { ASIDES, inconsistent } from './findings';

/** A battle here is one that was given up for the lobby before its first shot. */
const ALLOWED: Readonly<Record<Phase, readonly EventType[]>> = {
  lobby: ['CaptainJoined', 'CaptainLeft', 'ClockChanged', 'PlacementStarted', 'MatchFinished'],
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

function faultIn(event: MatchEvent, match: Match): string | null {
  if (ASIDES.has(event.type)) return null;
  if (!ALLOWED[match.phase].includes(event.type)) return `${event.type} cannot come here.`;
  switch (event.type) {
    case 'CaptainJoined':
      return match.findCaptain(event.seat) ? `seat ${event.seat} is taken twice.` : null;
    case 'PlacementStarted':
      return sameRules(event.rules, rulesForBattle(match))
        ? null
        : 'the rules are not those of the match.';
    case 'BattleStarted':
      return match.captains.length < LIMITS.captains.min ? 'a battle needs two captains.' : null;
    case 'MatchFinished':
      return event.winner === null ? null : 'somebody wins with no battle.';
    default:
      return null;
  }
}

/** Folds the events that lead up to a battle, checking each first, so that none can ask for a vast fleet. */
export function checkOpening([created, ...events]: readonly MatchEvent[]): Result<Match> {
  if (created?.type !== 'MatchCreated')
    return inconsistent('The log does not begin with MatchCreated.');
  const { rules, format } = created;
  const illegal = checkRules(rules) ?? (format.crowd && checkRules({ ...rules, ...format.crowd }));
  if (illegal) return inconsistent(`Before move 1: ${illegal.message}`);
  let match = evolve(Match.UNBORN, created);
  for (const event of events) {
    const fault = faultIn(event, match);
    if (fault !== null) return inconsistent(`Before move 1, at event ${event.version}: ${fault}`);
    match = evolve(match, redact(event, 'onlooker'));
  }
  return accept(match);
}
