import { inject, Injectable } from '@angular/core';
import type { Challenge, Player } from '@battleship/contracts';
import { Dialogs } from '../dialogs/dialogs';
import { ChallengeDialog } from './challenge-dialog';
import { OfferDialog } from './offer-dialog';

/** Loaded when first wanted, since `Challenging` is on every page. */
@Injectable({ providedIn: 'root' })
export class ChallengeDialogs {
  private readonly dialogs = inject(Dialogs);

  /** Gives the id of the challenge that was sent. */
  challenge(player?: Player): Promise<string | undefined> {
    return this.dialogs.open(ChallengeDialog, { player }, 'input:checked');
  }

  agreeTo(challenge: Challenge): Promise<boolean | undefined> {
    return this.dialogs.open(OfferDialog, challenge);
  }
}
