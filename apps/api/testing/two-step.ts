import { TOTP } from 'otpauth';
import { PASSWORD } from './test-server';

/** A player's authenticator app, which reads the server's clock. */
export function appOf(server, secret) {
  const totp = new TOTP({ secret });
  const code = (steps = 0) => totp.generate({ timestamp: server.clock.now() + steps * 30_000 });
  return {
    code,
    /** Waits for a code that has not been shown before. */
    next() {
      server.clock.advance(30);
      return code();
    },
    wrong: () =>
      ['000000', '111111', '222222', '333333'].find((one) => ![-1, 0, 1].map(code).includes(one)),
  };
}

export async function turnOnTwoStep(server, player) {
  const { secret } = (await player.request('POST', 'me/two-step', { password: PASSWORD })).body;
  const app = appOf(server, secret);
  const { body } = await player.request('POST', 'me/two-step/confirm', { oneTimeCode: app.code() });
  return { app, secret, spareCodes: body.spareCodes };
}

/** A refusal's code, or `done`. */
export const outcomeOf = async (request) => (await request).body.code ?? 'done';
