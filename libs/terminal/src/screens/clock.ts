import { timeLeftInWords } from '@battleship/match-client';
import { terminalText as t } from '@battleship/words';
import type { SeatedMatch } from '../sources/seated-match';

/** Such as "0:27 left" or "2 days left", or nothing if there is no deadline. */
export function timeLeft({ log, connection }: SeatedMatch): string {
  const { deadline, isSlow } = log.match;
  if (deadline === null) return '';
  if (isSlow) return timeLeftInWords(deadline - connection.now());
  const seconds = Math.max(0, Math.ceil((deadline - connection.now()) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return t('timeLeft', { time });
}

/** The same with a slow match's date and time, for where there is room. */
export function timeLeftInFull(seated: SeatedMatch): string {
  const { deadline: at, isSlow } = seated.log.match;
  return isSlow && at !== null
    ? t('timeLeftUntil', { left: timeLeft(seated), at })
    : timeLeft(seated);
}

/** How soon a screen that shows the clock must be drawn again. */
export function clockTick({ log: { match } }: SeatedMatch): number | undefined {
  if (match.deadline === null) return undefined;
  return match.isSlow ? 20_000 : 250;
}

/** A moment that falls on this date, such as `2026-03-01`, wherever the terminal is. */
export const noonOf = (date: string): number => new Date(`${date}T12:00`).getTime();
