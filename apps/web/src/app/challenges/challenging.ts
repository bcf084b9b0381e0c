import { inject, Injectable, Injector } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import type { Challenge, Player } from '@battleship/contracts';
import { accept, isCustom, worded, type Result } from '@battleship/engine';
import { appText } from '@battleship/words';
import { EMPTY, switchMap } from 'rxjs';
import { Account } from '../account/account';
import { PlayerSocket } from '../account/player-socket';
import { withWords } from '../language/shown';
import type { ChallengeDialogs } from './challenge-dialogs';

/** What a player can do about challenges, from any page. A dialog that is dismissed gives `null`. */
@Injectable({ providedIn: 'root' })
export class Challenging {
  private readonly account = inject(Account);
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);

  /** One of the player's challenges may have been made or ended, here or on another device. */
  readonly changes$ = toObservable(inject(PlayerSocket).current).pipe(
    switchMap((socket) => socket?.inboxChanges() ?? EMPTY),
  );

  /** Asks for the rules, sends it, and gives its id. One to a player is then waited for on its page. */
  async challenge(player?: Player): Promise<Result<string | null>> {
    const dialogs = await this.dialogs();
    if (!dialogs.ok) return dialogs;
    const id = await dialogs.value.challenge(player);
    if (id && player) await this.router.navigate(['/challenge', id]);
    return accept(id ?? null);
  }

  /** Goes to the match, and gives its id. */
  async accept(id: string): Promise<Result<string>> {
    const joined = await this.account.asPlayer((http) => http.acceptChallenge(id));
    if (!joined.ok) return joined;
    await this.router.navigate(['/match', joined.value.id]);
    return accept(joined.value.id);
  }

  /** Accepts an open challenge, but asks first if its line in the lobby has not told all. */
  async consider(listed: Challenge): Promise<Result<string | null>> {
    const mayBeLimited = listed.terms.rated && this.account.player()?.guest === false;
    const asked = mayBeLimited ? await this.lookUp(listed.id) : accept(listed);
    if (!asked.ok) return asked;
    const { preset, rules, pastDailyLimit } = asked.value.terms;
    if (pastDailyLimit || isCustom(preset, rules)) {
      const dialogs = await this.dialogs();
      if (!dialogs.ok) return dialogs;
      if (!(await dialogs.value.agreeTo(asked.value))) return accept(null);
    }
    return this.accept(listed.id);
  }

  /** Withdraws or declines it. */
  dismiss(id: string): Promise<Result<unknown>> {
    return this.account.http.dismissChallenge(id);
  }

  lookUp(id: string): Promise<Result<Challenge>> {
    return this.account.http.call('GET challenges/:id', { params: { id } });
  }

  private async dialogs(): Promise<Result<ChallengeDialogs>> {
    const loaded = await withWords(import('./challenge-dialogs')).catch(() => undefined);
    return loaded
      ? accept(this.injector.get(loaded.ChallengeDialogs))
      : worded('unreachable', appText('dialogsFailed'));
  }
}
