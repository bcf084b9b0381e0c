import { z } from 'zod';
import { codeSchema, nameSchema, newPasswordSchema, typedPasswordSchema } from './text';
import { idSchema } from './values';

/** A name that is only looked up, so that a wrong one fails like a wrong password. */
const typedNameSchema = z.string().max(200);

export const playerSchema = z.object({ id: idSchema, name: z.string(), guest: z.boolean() });

export const newGuestSchema = z.object({ name: nameSchema.optional() }).default({});
export const newAccountSchema = z.object({ name: nameSchema, password: newPasswordSchema });
export const credentialsSchema = z.object({ name: typedNameSchema, password: typedPasswordSchema });
export const recoverySchema = z.object({
  name: typedNameSchema,
  recoveryCode: codeSchema,
  password: newPasswordSchema,
});

export const meSchema = z.object({ player: playerSchema });
export const signedInSchema = meSchema.extend({ token: z.string() });
export const signedUpSchema = signedInSchema.extend({ recoveryCode: z.string() });

export type Player = z.infer<typeof playerSchema>;
export type NewGuest = z.infer<typeof newGuestSchema>;
export type NewAccount = z.infer<typeof newAccountSchema>;
export type Credentials = z.infer<typeof credentialsSchema>;
export type Recovery = z.infer<typeof recoverySchema>;
export type Me = z.infer<typeof meSchema>;
export type SignedIn = z.infer<typeof signedInSchema>;
export type SignedUp = z.infer<typeof signedUpSchema>;
