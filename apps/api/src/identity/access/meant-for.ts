import { NOBODY, type SiteSettings } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import type { Session } from '../sessions/sessions.service';

const OTHER_PLAYER = refuse('other-player');

/**
 * The tabs of a browser share one cookie, so each says which player it believes that to be.
 * A sign-in that has simply ended is left to the access rules.
 */
export function checkMeantFor(
  meant: unknown,
  session: Session | null,
  { membersCode }: SiteSettings,
): Refusal | null {
  if (meant === undefined || !session || meant === session.player.id) return null;
  const countsAsNobody = session.ban !== null || (membersCode !== null && session.player.guest);
  return meant === NOBODY && countsAsNobody ? null : OTHER_PLAYER;
}
