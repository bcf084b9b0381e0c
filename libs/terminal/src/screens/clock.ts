import { terminalText as t } from '@battleship/words/terminal';
import type { SeatedMatch } from '../sources/seated-match';

/** Such as "0:27 left", or nothing if there is no clock. */
export function timeLeft({ log, connection }: SeatedMatch): string {
  const { deadline } = log.match;
  if (deadline === null) return '';
  const seconds = Math.max(0, Math.ceil((deadline - connection.now()) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return t('timeLeft', { time });
}

/** How soon a screen that shows the clock must be drawn again. */
export const clockTick = ({ log }: SeatedMatch): number | undefined =>
  log.match.deadline === null ? undefined : 250;
