import { isSetback } from '@battleship/contracts/plain';
import type { Result } from '@battleship/engine';
import { terminalOnlineText as t } from '@battleship/words';
import type { Display } from '../display/display';
import { ask } from './ask';

/** After these, another code may do, so the name and password need not be typed again. */
const ABOUT_THE_CODE = ['wrong-code', 'invalid-input', 'too-many-requests'];

/** Signs in by `send`, asking for a code if the account has two-step sign-in. `null` if the player goes back. */
export async function withSecondStep<T>(
  display: Display,
  send: (oneTimeCode?: string) => Promise<Result<T>>,
): Promise<Result<T> | null> {
  const first = await send();
  if (first.ok || first.code !== 'code-needed') return first;
  for (let problem = ''; ;) {
    const shown = problem;
    const code = await ask(
      display,
      () => ({
        title: t('signIn'),
        intro: [t('twoStep.question'), t('twoStep.lost')],
        problem: shown,
        label: t('code'),
      }),
      // What is piped is often logged.
      !display.takesKeys,
    );
    if (!code?.trim()) return null;
    const reply = await send(code);
    if (reply.ok || !(ABOUT_THE_CODE.includes(reply.code) || isSetback(reply))) return reply;
    problem = reply.message;
  }
}
