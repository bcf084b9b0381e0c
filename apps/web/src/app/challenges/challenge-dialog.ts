import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { Player } from '@battleship/contracts';
import { isSlow } from '@battleship/engine';
import { FormTask, RichText, RichTag } from '@battleship/ui';
import { challengeText } from '@battleship/words';
import { Account } from '../account/account';
import { CaptainName } from '../captains/captain-name';
import { ChoiceDraft, type Rating } from '../new-game/choice-draft';
import { FIRST_CHOICE, lastChallengeChoice, presetOf } from '../new-game/game-choice';
import { RulesChooser } from '../new-game/rules-chooser';
import { asCaptain } from './as-captain';
import { TermsLine } from './terms-line';

/** Most challenges are for a duel here and now. */
const FIRST_CHALLENGE = { ...FIRST_CHOICE, clockSeconds: 45 };

function ratingAgainst(player?: Player): Rating {
  if (player?.bot) return { note: challengeText('botsAreUnrated'), barred: true };
  return { note: challengeText(player ? 'aboutRated' : 'aboutRatedOpen'), barred: false };
}

/** It sends the challenge itself, so that a refusal throws no choice away. */
@Component({
  selector: 'bs-challenge-dialog',
  imports: [CaptainName, RichText, RulesChooser, RichTag, TermsLine],
  template: `
    <form class="dialog" (submit)="send($event)">
      @if (rival; as rival) {
        <h2 id="dialog-title" [bsRich]="t.rich('challengeWhom')">
          <bs-captain-name *bsTag="'name'" [of]="rival" />
        </h2>
      } @else {
        <h2 id="dialog-title">{{ t('postChallenge') }}</h2>
      }
      <div class="dialog-body"><bs-rules-chooser [draft]="draft" /></div>
      <div class="dialog-actions">
        @if (draft.refusal()?.message ?? sending.problem(); as problem) {
          <p class="problem" role="alert">{{ problem }}</p>
        } @else {
          <p class="quiet"><bs-terms [terms]="terms()" [brief]="true" />{{ howLong() }}</p>
        }
        <button type="button" class="button" (click)="dialog.close()">{{ t('cancel') }}</button>
        <button
          type="submit"
          class="button primary"
          [disabled]="draft.refusal()"
          [attr.aria-busy]="sending.busy()"
        >
          {{ rival ? t('send') : t('post') }}
        </button>
      </div>
    </form>
  `,
  styles: `
    :host {
      --dialog-width: 48rem;
    }
    h2 {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.4em;
    }
    /* Without the line, a list that happens to end at the fold would seem to be all. */
    .dialog-actions {
      margin: -12px calc(-1 * var(--inset)) 0;
      padding: 10px var(--inset) 0;
      border-top: 1px solid var(--border);
    }
    @media (max-width: 480px), (max-height: 440px) {
      h2 {
        font-size: 1.2rem;
      }
    }
    @media (max-width: 480px) {
      .primary {
        flex: auto;
      }
    }
    bs-terms {
      display: block;
      color: var(--text);
    }
    p {
      flex: 1 1 16rem;
      align-self: center;
      font-size: 0.875rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeDialog {
  private readonly account = inject(Account);
  private readonly player = inject<{ player?: Player }>(DIALOG_DATA).player;
  protected readonly t = challengeText;
  protected readonly dialog = inject<DialogRef<string>>(DialogRef);
  protected readonly rival = this.player && asCaptain(this.player);
  protected readonly sending = new FormTask();
  protected readonly draft = new ChoiceDraft(lastChallengeChoice.read() ?? FIRST_CHALLENGE, () =>
    ratingAgainst(this.player),
  );
  protected readonly terms = computed(() => {
    const choice = this.draft.choice();
    const rules = this.draft.rulesUnder(choice.preset);
    return { preset: presetOf(choice), rules, rated: choice.rated };
  });
  protected readonly howLong = computed(() => {
    const { rules } = this.terms();
    if (isSlow(rules)) return challengeText('standsSlow');
    return challengeText(
      !this.player || rules.clockSeconds !== null ? 'standsLive' : 'standsForDays',
    );
  });

  protected async send(event: Event): Promise<void> {
    event.preventDefault();
    if (this.draft.refusal()) return;
    const request = { ...(this.player && { playerId: this.player.id }), ...this.terms() };
    const sent = await this.sending.run(() =>
      this.account.asPlayer((http) => http.challenge(request)),
    );
    if (!sent) return;
    lastChallengeChoice.write(this.draft.choice());
    this.dialog.close(sent.id);
  }
}
