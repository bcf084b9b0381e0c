import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import type { Command } from './commands';

/** These mean the same in every phase, or name their own turn or request. */
const TIMELESS: ReadonlySet<Command['type']> = new Set([
  'fire',
  'setLettering',
  'lock',
  'closeRoom',
  'allowRequest',
  'declineRequest',
  'withdrawRequest',
]);

/** Why a command would now reach another captain, phase or pause than its sender saw, if it would. */
export function checkStillMeant(match: Match, command: Command): Refusal | null {
  const seen = 'seen' in command ? command.seen : undefined;
  if (seen === undefined || TIMELESS.has(command.type)) return null;
  if ('seat' in command && (match.findCaptain(command.seat)?.heldSince ?? 0) > seen) {
    return refuse(command.type === 'setSide' ? 'seat-changed.side' : 'seat-changed');
  }
  const isNewPause = command.type === 'unpause' && (match.pause?.version ?? 0) > seen;
  return match.phaseSince > seen || isNewPause ? refuse('moved-on') : null;
}
