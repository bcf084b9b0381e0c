import { TOTP } from 'otpauth';
import { PASSWORD } from './set-up';

/** It has the form of a spare code, and is nobody's. */
export const WRONG_CODE = 'ACDE-FGHJ-KMNP-QRTU';

/** An authenticator app. A code works once, so a test that has used `now` goes on with `next`. */
export function authenticator(secret) {
  const totp = new TOTP({ secret });
  return {
    now: () => totp.generate(),
    next: () => totp.generate({ timestamp: Date.now() + 30_000 }),
  };
}

export async function turnOnTwoStep(person) {
  const { secret } = await person.ask('POST', 'me/two-step', { password: PASSWORD });
  const app = authenticator(secret);
  const { spareCodes } = await person.ask('POST', 'me/two-step/confirm', {
    oneTimeCode: app.now(),
  });
  return { app, spareCodes };
}
