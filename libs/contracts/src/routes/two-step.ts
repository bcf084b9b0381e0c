import { proofSchema } from '../accounts';
import {
  bothStepsSchema,
  spareCodesSchema,
  twoStepConfirmationSchema,
  twoStepSecretSchema,
  twoStepStatusSchema,
} from '../two-step';
import type { Declarations } from './declaration';

/** Turning two-step sign-in on and off. Its codes are given to the routes that sign in. */
export const TWO_STEP_ROUTES = {
  'GET me/two-step': {
    summary: 'Whether two-step sign-in is on',
    access: 'account',
    reply: twoStepStatusSchema,
  },
  'POST me/two-step': {
    summary: 'Begin to set up two-step sign-in, with a new secret',
    access: 'account',
    body: proofSchema,
    reply: twoStepSecretSchema,
  },
  'POST me/two-step/confirm': {
    summary: 'Turn two-step sign-in on with a first code, ending other sign-ins',
    access: 'account',
    body: twoStepConfirmationSchema,
    reply: spareCodesSchema,
  },
  'POST me/two-step/spare-codes': {
    summary: 'Replace the spare codes',
    access: 'account',
    body: bothStepsSchema,
    reply: spareCodesSchema,
  },
  'DELETE me/two-step': {
    summary: 'Turn two-step sign-in off',
    access: 'account',
    body: bothStepsSchema,
  },
} as const satisfies Declarations;
