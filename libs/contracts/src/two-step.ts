import { z } from 'zod';
import { oneTimeCodeSchema, typedPasswordSchema } from './text';

export const twoStepStatusSchema = z.object({
  on: z.boolean(),
  spareCodesLeft: z.int(),
  /** The caller is staff, of whom this server requires it. */
  required: z.boolean(),
});

/** What an authenticator app is given: `uri` as a QR code, or `secret`, in Base32, by hand. */
export const twoStepSecretSchema = z.object({ secret: z.string(), uri: z.string() });
export const twoStepConfirmationSchema = z.object({ oneTimeCode: oneTimeCodeSchema });
export const bothStepsSchema = twoStepConfirmationSchema.extend({ password: typedPasswordSchema });
export const spareCodesSchema = z.object({ spareCodes: z.array(z.string()) });

export type TwoStepStatus = z.infer<typeof twoStepStatusSchema>;
export type TwoStepSecret = z.infer<typeof twoStepSecretSchema>;
export type BothSteps = z.infer<typeof bothStepsSchema>;
export type SpareCodes = z.infer<typeof spareCodesSchema>;
