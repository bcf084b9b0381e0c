import { refuse } from '@battleship/engine';
import { z } from 'zod';
import { FLAG_COLOURS, FLAG_PATTERNS, type Flag } from './flags';
import { failsAs } from './parse';
import {
  codeSchema,
  linkTokenSchema,
  nameSchema,
  newPasswordSchema,
  oneTimeCodeSchema,
  tokenNameSchema,
  typedPasswordSchema,
} from './text';
import { commandIdSchema, idSchema } from './values';

/** A name that is only looked up, so that a wrong one fails like a wrong password. */
const typedNameSchema = z
  .string()
  .max(200)
  .overwrite((name) => name.replaceAll('\0', '\ufffd'));

export const flagSchema = z.object({
  pattern: z.enum(FLAG_PATTERNS),
  field: z.enum(FLAG_COLOURS),
  charge: z.enum(FLAG_COLOURS),
}) satisfies z.ZodType<Flag>;

export const newFlagSchema = flagSchema.refine(
  ({ field, charge }) => field !== charge,
  failsAs(() => refuse('invalid-input.flag')),
);

export const playerSchema = z.object({
  id: idSchema,
  name: z.string(),
  guest: z.boolean(),
  /** Absent until they choose one. */
  flag: flagSchema.optional(),
  /** It is a bot's own account. */
  bot: z.boolean().optional(),
});

export const roleSchema = z.enum(['player', 'moderator', 'admin']);
/** Staff are told their own role, and nobody else is. */
const selfSchema = playerSchema.extend({
  role: roleSchema.exclude(['player']).optional(),
  /** Absent while it is off, unless they are staff who have no powers until they turn it on. */
  twoStep: z.enum(['on', 'required']).optional(),
});

export const newGuestSchema = z.object({ name: nameSchema.optional() }).default({});
export const newAccountSchema = z.object({
  name: nameSchema,
  password: newPasswordSchema,
  /** Needed on a closed server. */
  membersCode: z.string().max(200).optional(),
});
const signingInSchema = z.object({
  name: typedNameSchema,
  /** For a caller who is a guest: whether their matches become the account's, or are resigned. */
  bringMatches: z.boolean().optional(),
  /** For an account with two-step sign-in: its app's code, or a spare one. */
  oneTimeCode: oneTimeCodeSchema.optional(),
  /** Random. If the reply is lost, the same code works again under the same id. */
  commandId: commandIdSchema.optional(),
});
export const credentialsSchema = signingInSchema.extend({ password: typedPasswordSchema });
export const recoverySchema = signingInSchema.extend({
  recoveryCode: codeSchema,
  password: newPasswordSchema,
});

/** The token is what follows the `#` of a link that staff have issued. */
export const resetSchema = signingInSchema
  .omit({ name: true })
  .extend({ token: linkTokenSchema, password: newPasswordSchema });

export const renamingSchema = z.object({ name: nameSchema });
/** The name that the player was shown. */
export const seenNameSchema = z.object({ name: typedNameSchema });
export const passwordChangeSchema = z.object({
  password: typedPasswordSchema,
  newPassword: newPasswordSchema,
});
/** A guest has no password to give. */
export const erasureSchema = z.object({ password: typedPasswordSchema.optional() }).default({});
export const proofSchema = z.object({ password: typedPasswordSchema });
export const recoveryCodeSchema = z.object({ recoveryCode: z.string() });
export const newTokenSchema = z.object({ name: tokenNameSchema });

/** A sign-in, named for its device, or an API token, named by its maker. */
export const keySchema = z.object({
  id: idSchema,
  name: z.string(),
  createdAt: z.int(),
  /** To the hour. */
  lastSeenAt: z.int(),
});
export const sessionListSchema = z.object({
  sessions: z.array(keySchema.extend({ current: z.boolean() })),
});
export const tokenListSchema = z.object({ tokens: z.array(keySchema) });
export const createdTokenSchema = z.object({ id: idSchema, token: z.string() });

export const meSchema = z.object({
  player: selfSchema,
  /** Their name before staff changed it, until they have seen that. */
  renamedFrom: z.string().optional(),
});
export const signedInSchema = meSchema.extend({ token: z.string() });
export const signedUpSchema = signedInSchema.extend({ recoveryCode: z.string() });

export type Player = z.infer<typeof playerSchema>;
export type Self = z.infer<typeof selfSchema>;
export type Role = z.infer<typeof roleSchema>;
export type Reset = z.infer<typeof resetSchema>;
export type NewGuest = z.infer<typeof newGuestSchema>;
export type NewAccount = z.infer<typeof newAccountSchema>;
export type Credentials = z.infer<typeof credentialsSchema>;
export type Recovery = z.infer<typeof recoverySchema>;
export type Me = z.infer<typeof meSchema>;
export type SignedIn = z.infer<typeof signedInSchema>;
export type SignedUp = z.infer<typeof signedUpSchema>;
export type Renaming = z.infer<typeof renamingSchema>;
export type PasswordChange = z.infer<typeof passwordChangeSchema>;
export type Erasure = z.infer<typeof erasureSchema>;
export type NewToken = z.infer<typeof newTokenSchema>;
export type SessionList = z.infer<typeof sessionListSchema>;
export type TokenList = z.infer<typeof tokenListSchema>;
export type CreatedToken = z.infer<typeof createdTokenSchema>;
export type Proof = z.infer<typeof proofSchema>;
export type RecoveryCode = z.infer<typeof recoveryCodeSchema>;
