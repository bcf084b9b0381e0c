import { termText } from './areas';

// The server hands these two names out, and stores and sends them in English, whoever asks.

/** What is left of the name of a player who has deleted their account. */
export const FORMER_CAPTAIN = 'Former captain';

const GUEST = /^Guest (\d{4})$/;

/** The name of a guest who has chosen none, from four digits. */
export const guestName = (digits: string): string => `Guest ${digits}`;

export const isGuestName = (stored: string): boolean => GUEST.test(stored);

/** What a player is called on screen. A name that they chose stays as it is. */
export function playerName(stored: string): string {
  if (stored === FORMER_CAPTAIN) return termText('formerCaptain');
  const number = GUEST.exec(stored)?.[1];
  return number === undefined ? stored : termText('guestName', { number });
}
