import { z } from 'zod';
import { playerSchema } from './accounts';
import { searchSchema } from './admin/lists';
import { idSchema } from './values';

/** Who may challenge an account. `followed` is those whom it follows. */
export const challengersSchema = z.enum(['anyone', 'accounts', 'followed', 'nobody']);
export const privacySchema = z.object({ challengers: challengersSchema });

export const playerSearchSchema = z.object({ q: searchSchema.default('') });
export const playerListSchema = z.object({ players: z.array(playerSchema) });

/** The duels between two players, as they went for the first. */
export const headToHeadSchema = z.object({ won: z.int(), lost: z.int() });

/** How the caller stands towards another player. */
export const relationSchema = z.object({
  following: z.boolean(),
  blocking: z.boolean(),
  /** It is an account, whose setting lets the caller challenge it. A block of theirs does not show. */
  challengeable: z.boolean(),
});

const followedSchema = playerSchema.extend({
  state: z.enum(['playing', 'online', 'offline']),
  /** The match that they are playing, if anybody may come across it. */
  matchId: idSchema.optional(),
  challengeable: relationSchema.shape.challengeable,
});

/** Those who are online, then those who are playing, then the rest, each by name. */
export const followListSchema = z.object({ players: z.array(followedSchema) });

export type Challengers = z.infer<typeof challengersSchema>;
export type Privacy = z.infer<typeof privacySchema>;
export type PlayerList = z.infer<typeof playerListSchema>;
export type HeadToHead = z.infer<typeof headToHeadSchema>;
export type Relation = z.infer<typeof relationSchema>;
export type Followed = z.infer<typeof followedSchema>;
export type FollowList = z.infer<typeof followListSchema>;
