import { effect, inject } from '@angular/core';
import { Subscription, throttleTime } from 'rxjs';
import { PlayerSocket } from '../account/player-socket';
import { MatchNews } from '../home/match-news';
import { Inbox } from '../inbox/inbox';
import { TurnAlerts } from '../settings/turn-alerts';
import { Site } from '../site/site';

/** A burst of changes makes one request at its start, and one at its end. */
const BURST_MS = 300;

/** Passes on what the tab's socket hears of the player's matches and inbox, and of the site. */
export function followNews(): void {
  const [playerSocket, alerts] = [inject(PlayerSocket), inject(TurnAlerts)];
  const [inbox, { changes$ }] = [inject(Inbox), inject(MatchNews)];
  const site = inject(Site);
  effect((onCleanup) => {
    const socket = playerSocket.current();
    if (!socket) return;
    const following = new Subscription();
    onCleanup(() => following.unsubscribe());
    following.add(
      socket.news().subscribe(({ matchId, yourTurn }) => {
        if (yourTurn) alerts.call(matchId);
        changes$.next();
      }),
    );
    following.add(socket.siteChanges().subscribe(() => site.refresh()));
    // It speaks on each connection too, which makes up for all that was missed before.
    following.add(
      socket
        .inboxChanges()
        .pipe(throttleTime(BURST_MS, undefined, { leading: true, trailing: true }))
        .subscribe(() => {
          inbox.reload();
          changes$.next();
        }),
    );
  });
}
