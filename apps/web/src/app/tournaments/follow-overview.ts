import { effect, inject, untracked } from '@angular/core';
import type { TournamentOverview } from '@battleship/contracts';
import { pollingRestMs } from '@battleship/contracts/plain';
import type { Fetched } from '@battleship/ui';
import { Account } from '../account/account';
import { polled } from './polled';

/** For a tab that nobody looks at, and for a result, which only staff can still change. */
const SELDOM_MS = 20_000;

export interface FollowedOverview extends Fetched<TournamentOverview> {
  /** The server's time, whatever this device's clock says. It is no signal: see `ticking`. */
  readonly now: () => number;
}

export const isOver = ({ phase }: Pick<TournamentOverview, 'phase'>): boolean =>
  phase === 'finished' || phase === 'cancelled';

/** A tournament has few hosts' pages and big screens, so those keep their pace whatever its size. */
export function restFor({ isHost, playerCount }: TournamentOverview, isBigScreen: boolean): number {
  return pollingRestMs(isHost || isBigScreen ? 0 : playerCount);
}

export function restAfter(latest: TournamentOverview, isBigScreen = false): number | null {
  if (isOver(latest)) return document.hidden ? null : SELDOM_MS;
  return document.hidden ? SELDOM_MS : restFor(latest, isBigScreen);
}

/** A tournament's overview, kept up to date. Call it where `inject` can be. */
export function followOverview(
  id: () => string | undefined,
  page: () => number = () => 1,
  restMs: (latest: TournamentOverview) => number | null = restAfter,
): FollowedOverview {
  const account = inject(Account);
  let serverAhead = Date.now() - performance.now();
  let askedPage = 1;
  const overview = polled(
    // It says who is host and player, so another player's is not kept. A page's is, until the next comes.
    () => (id() && account.player() !== undefined ? `${id()} ${account.player()?.id}` : undefined),
    async () => {
      askedPage = page();
      const reply = await account.http.call('GET tournaments/:id/overview', {
        params: { id: id() ?? '' },
        query: { page: askedPage },
      });
      if (reply.ok) serverAhead = reply.value.now - performance.now();
      return reply;
    },
    restMs,
  );
  effect(() => {
    if (page() !== askedPage) untracked(() => overview.reload());
  });
  if (account.player() === undefined) account.identify();
  return { ...overview, now: () => performance.now() + serverAhead };
}
