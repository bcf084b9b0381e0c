import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import type { Command } from './commands';

export const MAX_PLACEMENTS = 1000;
/** Of each captain, so that neither can use up the other's. */
export const MAX_ORDERS_GIVEN = 1000;
/** The longest battle takes about 3,000 events. */
export const MAX_EVENTS_FOR_CHANGES = 10_000;

/** The commands that can be repeated for ever without bringing the end any nearer. */
const ENDLESS: ReadonlySet<Command['type']> = new Set([
  'join',
  'wait',
  'reclaim',
  'addAi',
  'removeAi',
  'setClock',
  'setSide',
  'dealSides',
  'setWeapons',
  'setLettering',
  'lock',
  'backToLobby',
  'pause',
  'resume',
  'withdrawRematch',
]);

export const TOO_MANY_PLACEMENTS = refuse('too-many-changes.placements', {
  count: MAX_PLACEMENTS,
});

/** Keeps a log from growing without end. The match can always still be played out, or left. */
export function checkGrowth(match: Match, { type }: Command): Refusal | null {
  return match.version >= MAX_EVENTS_FOR_CHANGES && ENDLESS.has(type)
    ? refuse('too-many-changes')
    : null;
}
