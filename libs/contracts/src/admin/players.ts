import { z } from 'zod';
import { keySchema, playerSchema, roleSchema } from '../accounts';
import { profileSchema } from '../records';
import { linkTokenSchema, nameSchema } from '../text';
import { auditEntrySchema } from './audit';
import { listQuerySchema, momentSchema, reasonedSchema, searchSchema } from './lists';

export const playerQuerySchema = listQuerySchema.extend({
  /** Part of a present or past name, or a whole id. */
  q: searchSchema.optional(),
  show: z.enum(['accounts', 'bots', 'guests', 'staff', 'banned', 'hidden', 'erased']).optional(),
  /** By `rating`, only those who have played a rated duel are listed. */
  sort: z.enum(['name', 'joined', 'seen', 'rating']).default('joined'),
});

export const playerRecordSchema = playerSchema.extend({
  role: roleSchema,
  erased: z.boolean(),
  hidden: z.boolean(),
  /** `until` is `null` if it is for good. */
  ban: z.object({ reason: z.string(), until: z.int().nullable() }).nullable(),
  joinedAt: z.int(),
  lastSeenAt: z.int(),
  /** `null` until they have played a rated duel. */
  rating: z.int().nullable(),
});

export const dossierSchema = z.object({
  player: playerRecordSchema,
  /** Of a bot's account. */
  owner: playerSchema.optional(),
  bots: z.array(playerSchema),
  stats: profileSchema.shape.stats,
  /** Present if they have two-step sign-in. */
  twoStep: z.literal(true).optional(),
  signIns: z.array(keySchema),
  tokens: z.array(keySchema),
  pastNames: z.array(z.object({ name: z.string(), until: z.int() })),
  /** The latest of what staff have done to them. */
  sanctions: z.array(auditEntrySchema),
  /** What the caller would be refused just now, though their role allows it. */
  mayNot: z.array(z.enum(['sign-out', 'reset-link', 'role', 'unban'])),
  notes: z.array(z.object({ staff: playerSchema.nullable(), text: z.string(), at: z.int() })),
});

export const banSchema = reasonedSchema.extend({ until: momentSchema.nullish() });
/** With `until`, it lifts only a ban that ends then, or with `null` never. */
export const unbanSchema = reasonedSchema.extend({ until: z.int().nullable().optional() });
export const forcedNameSchema = reasonedSchema.extend({ name: nameSchema });
export const hidingSchema = reasonedSchema.extend({ hidden: z.boolean() });
export const roleChangeSchema = reasonedSchema.extend({ role: roleSchema });
export const staffNoteSchema = z.object({ text: reasonedSchema.shape.reason });
export const resetLinkSchema = z.object({ link: z.string(), until: z.int() });
export const setupSchema = z.object({ token: linkTokenSchema });

export type PlayerQuery = z.infer<typeof playerQuerySchema>;
export type PlayerRecord = z.infer<typeof playerRecordSchema>;
export type Dossier = z.infer<typeof dossierSchema>;
export type Ban = z.infer<typeof banSchema>;
export type ForcedName = z.infer<typeof forcedNameSchema>;
export type Hiding = z.infer<typeof hidingSchema>;
export type RoleChange = z.infer<typeof roleChangeSchema>;
export type StaffNote = z.infer<typeof staffNoteSchema>;
export type ResetLink = z.infer<typeof resetLinkSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type Unban = z.infer<typeof unbanSchema>;
