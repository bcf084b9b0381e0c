import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MyMatches } from '@battleship/contracts';
import { Icon, X } from '@battleship/ui/first-screen';
import { lessonListText } from '@battleship/words';
import { Account } from '../../account/account';
import { Reachability } from '../../network/reachability';
import { hasPlayedHere } from '../../play/last-opened';
import { LessonProgress } from './lesson-progress';

/** Offers the first lesson on Home. It lies over the picture there, so that its arrival moves nothing. */
@Component({
  selector: 'bs-newcomer-offer',
  imports: [Icon, RouterLink],
  template: `
    @if (isOffered()) {
      <div data-testid="lesson-offer">
        <a routerLink="/learn/first"
          ><strong>{{ t('offer') }}</strong> <span>{{ t('takeFirst') }}</span></a
        >
        <button
          type="button"
          class="button plain"
          [attr.aria-label]="t('skipFirst')"
          [title]="t('skipFirst')"
          (click)="progress.record('first', 'skipped')"
        >
          <bs-icon [of]="cross" />
        </button>
      </div>
    }
  `,
  styles: `
    :host {
      position: absolute;
      top: clamp(8px, 2vmin, 16px);
      right: clamp(8px, 2vmin, 16px);
    }
    div {
      display: flex;
      align-items: center;
      border: 1px solid var(--border-strong);
      border-radius: 14px;
      background: var(--surface-raised);
      box-shadow: var(--shadow);
    }
    a {
      display: grid;
      padding: 9px 4px 9px 14px;
      border-radius: inherit;
      font-size: clamp(0.9rem, 1.4vw, 1.1rem);
      line-height: 1.3;
      text-decoration: none;
    }
    strong {
      font: 600 1.15em var(--font-display);
    }
    span {
      text-decoration: underline;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewcomerOffer {
  /** The signed-in player's, once the server has told them. */
  readonly matches = input.required<MyMatches | undefined>();

  private readonly player = inject(Account).player;
  private readonly isOffline = inject(Reachability).isOffline;
  private readonly hasPlayedHere = hasPlayedHere.read();
  protected readonly progress = inject(LessonProgress);
  protected readonly t = lessonListText;
  protected readonly cross = X;
  protected readonly isOffered = computed(() => {
    if (this.hasPlayedHere || this.progress.endingOf('first')) return false;
    const [player, matches] = [this.player(), this.matches()];
    if (player) return matches?.stats.played === 0 && matches.open.length === 0;
    return player === null || this.isOffline();
  });
}
