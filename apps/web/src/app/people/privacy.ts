import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Challengers } from '@battleship/contracts';
import { fetched, FormTask, RichTag, RichText, TaskStatus } from '@battleship/ui';
import { peopleText } from '@battleship/words';
import { Account } from '../account/account';
import { Segmented, type Options } from '../controls/segmented';

const CHOICES: readonly Challengers[] = ['anyone', 'accounts', 'followed', 'nobody'];

/** An account's choice of who may challenge it, which is saved as it is made. */
@Component({
  selector: 'bs-privacy',
  imports: [RichTag, RichText, RouterLink, Segmented, TaskStatus],
  template: `
    <h2>{{ t('challenges') }}</h2>
    @if (chosen(); as value) {
      <bs-segmented
        [label]="t('whoMayChallenge')"
        [options]="options()"
        [value]="value"
        (valueChange)="choose($event)"
      />
    } @else {
      <p role="status" [class]="stored.problem() ? 'problem' : 'quiet'">
        {{ stored.problem() || t('openingPrivacy') }}
      </p>
    }
    <p class="quiet" [bsRich]="t.rich('aboutPrivacy')">
      <a *bsTag="'link'; let text" routerLink="/people">{{ text }}</a>
    </p>
    <bs-task-status [of]="saving" />
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Privacy {
  private readonly account = inject(Account);
  protected readonly t = peopleText;
  protected readonly options = computed((): Options<Challengers> =>
    CHOICES.map((choice) => [choice, this.t(`challengers.${choice}`)]),
  );
  protected readonly stored = fetched(
    () => this.account.player()?.id,
    () => this.account.http.call('GET me/privacy'),
  );
  private readonly saved = linkedSignal(() => this.stored.value()?.challengers);
  protected readonly chosen = linkedSignal(() => this.stored.value()?.challengers);
  protected readonly saving = new FormTask();

  /** One request at a time, so that the last of several quick choices is the one that stands. */
  protected async choose(challengers: Challengers): Promise<void> {
    this.chosen.set(challengers);
    if (this.saving.busy()) return;
    const reply = await this.saving.run(
      () => this.account.http.call('PUT me/privacy', { body: { challengers } }),
      this.t('privacySaved'),
    );
    if (reply) this.saved.set(challengers);
    const latest = this.chosen();
    if (latest && latest !== challengers) return this.choose(latest);
    if (reply) return;
    this.chosen.set(this.saved());
    // It may be only the reply that was lost.
    this.stored.reload();
  }
}
