import { z } from 'zod';
import { playerSchema } from './accounts';
import { termsSchema } from './challenges';
import { idSchema, timeSchema } from './values';

/** How a match went for the inbox's owner. It follows a later void or rewind. */
const missedResultSchema = z.object({
  /** `undecided` is a finish with no winner that was no abort. */
  outcome: z.enum(['won', 'lost', 'aborted', 'undecided']),
  /** How the loser of a duel went out, unless their fleet was sunk. An abort has only `deadline`. */
  cause: z.enum(['resigned', 'timeouts', 'abandoned', 'deadline']).optional(),
  /** Who forfeits by an abort in a tournament. */
  forfeit: z.enum(['own', 'rival', 'both']).optional(),
  party: z.boolean(),
  counts: z.boolean(),
});

export const inboxItemSchema = z.object({
  id: idSchema,
  /** Later releases add types, so a client skips those that it does not know. */
  type: z.enum([
    'challenge',
    'challenge-accepted',
    'challenge-declined',
    'challenge-lapsed',
    'rematch',
    'result',
    'ruling',
    'report-handled',
    'renamed',
    'turn',
    'reminder',
  ]),
  at: timeSchema,
  seen: z.boolean(),
  /** The other player whom it is from, or about. `former` if they have deleted their account. */
  player: playerSchema.extend({ former: z.boolean().optional() }).optional(),
  matchId: idSchema.optional(),
  /** With `turn` and `reminder`: whether the slow match waits for the owner's fleet, or their shot. */
  phase: z.enum(['placement', 'battle']).optional(),
  challengeId: idSchema.optional(),
  terms: termsSchema.optional(),
  result: missedResultSchema.optional(),
  /** What staff did to a match or, with no `matchId`, to several. */
  ruling: z.enum(['voided', 'restored', 'rewound', 'rewind-undone', 'ended']).optional(),
  reportId: idSchema.optional(),
  /** The name that staff took, and the one that they gave. */
  names: z.object({ before: z.string(), after: z.string() }).optional(),
});

/** Newest first. */
export const inboxSchema = z.object({ items: z.array(inboxItemSchema) });

/** The items that the caller was shown. Any that have gone since are passed over. */
export const inboxIdsSchema = z.object({ ids: z.array(idSchema).max(500).readonly() });

export type InboxItem = z.infer<typeof inboxItemSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
export type MissedResult = z.infer<typeof missedResultSchema>;
