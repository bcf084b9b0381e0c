import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { underBase } from '@battleship/client/base';
import { adminText } from '@battleship/words/admin/shell';

/** For staff without two-step sign-in. It is set up in the game, whose page leads back to this one. */
@Component({
  selector: 'bs-two-step-notice',
  template: `
    @if (required()) {
      <section class="panel">
        <h1>{{ t('twoStepNeeded') }}</h1>
        <p>{{ t('twoStepRequired') }}</p>
        <a class="button primary" [href]="link()">{{ t('setUpTwoStep') }}</a>
      </section>
    } @else {
      <p class="asked quiet">
        {{ t('twoStepAsked') }}
        <a [href]="link()">{{ t('setUpTwoStep') }}</a>
      </p>
    }
  `,
  styles: `
    .panel {
      max-width: 26rem;
      margin: 6vh auto;
    }
    .asked {
      margin-bottom: 14px;
      padding: 8px 14px;
      border: 1px solid var(--border);
      border-radius: var(--radius);
      background: var(--surface);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TwoStepNotice {
  readonly required = input(false);

  private readonly router = inject(Router);
  protected readonly t = adminText;
  protected readonly link = computed(() => {
    // The game keeps only parameters that are words, so a whole address would not arrive.
    const url = this.router.lastSuccessfulNavigation()?.finalUrl?.toString() ?? '';
    const section = /^\/(\w+)/.exec(url)?.[1];
    const query = new URLSearchParams({ from: 'admin', ...(section && { section }) });
    return underBase(`/account/two-step?${query.toString()}`);
  });
}
