import { siteAddress } from '@battleship/client/base';
import type { TournamentOverview } from '@battleship/contracts';
import { invitationTo, type Invitation } from '@battleship/match-client';

/** The code and link of a tournament, or `null` for a viewer who is not told the code. */
export function invitationOf(room: Pick<TournamentOverview, 'code' | 'origin'>): Invitation | null {
  return invitationTo({ room }, siteAddress());
}
