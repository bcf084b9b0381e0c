import type { Self } from '@battleship/contracts';
import { isGuestName } from '@battleship/words';
import type { Account } from './account';

/** What to offer in a field for a name. One that was only handed out is not worth offering. */
export const nameToOffer = (player: Self | null | undefined): string =>
  player && !isGuestName(player.name) ? player.name : '';

/** A new guest takes a name for their own only once a party or a tournament has accepted it. */
export async function adoptName(account: Account, name: string): Promise<void> {
  const player = account.player();
  if (player?.guest && isGuestName(player.name)) await account.http.rename(name);
}
