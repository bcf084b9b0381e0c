import { computed, inject, Injectable } from '@angular/core';
import type { MyTournament } from '@battleship/contracts';
import { Account } from '../account/account';
import { isOver } from './follow-overview';
import { polled } from './polled';

/** The socket tells of each match at once. This is for word that went astray, well within the minute to turn up. */
const EVERY_MS = 15_000;

/** They have a place in it, and have neither left nor been put out. */
export const isEntered = ({ status }: Pick<MyTournament, 'status'>): boolean =>
  status === 'active' || status === 'paused';

const mayCall = (tournament: MyTournament): boolean =>
  tournament.matchId !== null || (!isOver(tournament) && isEntered(tournament));

/** The tournaments that this tab's player hosts or has joined. */
@Injectable({ providedIn: 'root' })
export class OwnTournaments {
  private readonly account = inject(Account);
  private readonly known = polled(
    () => this.account.player()?.id,
    () => this.account.http.call('GET me/tournaments'),
    ({ tournaments }) => (tournaments.some(mayCall) ? EVERY_MS : null),
  );

  /** `undefined` until the server has said, and for nobody. */
  readonly all = computed(() => this.known.value()?.tournaments);
  /** Those that still have something in store for the player, as host or captain. */
  readonly waiting = computed(
    () => this.all()?.filter((each) => mayCall(each) || (each.isHost && !isOver(each))) ?? [],
  );
  /** The player could be called to a match at any moment. */
  readonly isOnCall = computed(() =>
    this.waiting().some((each) => each.phase === 'running' && mayCall(each)),
  );

  reload(): void {
    this.known.reload();
  }
}
