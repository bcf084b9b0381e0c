import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  ViewEncapsulation,
} from '@angular/core';
import { Icon } from '@battleship/ui';
import { Megaphone, X } from '@battleship/ui/icons';
import { aboutText } from '@battleship/words';
import * as z from 'zod/mini';
import { MatchOnPage } from '../inbox/match-on-page';
import { isInFront } from '../inbox/see-when-shown';
import { isSettling } from '../inbox/settling';
import { Remembered } from '../remembered';
import { Site } from './site';

/** How long it may lie over the bar of a page that has no room for it. */
const COVERS_MS = 30_000;

const lastDismissed = new Remembered('localStorage', 'battleship.announcement', z.string());

/** The host's word to everybody. Its styles choose between a row of its own and the top bar's place. */
@Component({
  selector: 'bs-announcement',
  imports: [Icon],
  template: `
    @if (key() !== dismissed()) {
      <aside
        data-testid="announcement"
        [attr.aria-label]="t('announcement')"
        [class.settling]="isSettling()"
        [class.passed]="key() === passed()"
      >
        <bs-icon [of]="icons.Megaphone" />
        <p tabindex="0" dir="auto">{{ announcement()?.text }}</p>
        @if (coveredClock(); as clock) {
          <span class="clock figures" aria-hidden="true" [class.problem]="clock.isUrgent">{{
            clock.text
          }}</span>
        }
        <button
          type="button"
          class="button plain"
          [attr.aria-label]="t('dismiss')"
          [title]="t('dismiss')"
          (click)="dismiss()"
        >
          <bs-icon [of]="icons.X" />
        </button>
      </aside>
    }
  `,
  styleUrl: './announcement.css',
  // Its styles ask what else the page holds.
  encapsulation: ViewEncapsulation.None,
  host: { '(window:storage)': 'followOtherTabs()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Announcement {
  private readonly details = inject(Site).details;
  protected readonly t = aboutText;
  protected readonly icons = { Megaphone, X };
  protected readonly coveredClock = inject(MatchOnPage).clockInBar;
  protected readonly announcement = computed(() => this.details()?.announcement);
  /** One with other words, or another end, is a new one. */
  protected readonly key = computed(() => JSON.stringify(this.announcement() ?? null));
  protected readonly dismissed = signal(lastDismissed.read());
  protected readonly passed = signal('');
  protected readonly isSettling = isSettling(this.key);

  constructor() {
    const inFront = isInFront();
    effect((onCleanup) => {
      const key = this.key();
      if (!inFront()) return;
      const timer = setTimeout(() => this.passed.set(key), COVERS_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected dismiss(): void {
    this.dismissed.set(this.key());
    lastDismissed.write(this.key());
  }

  protected followOtherTabs(): void {
    if (lastDismissed.read() === this.key()) this.dismissed.set(this.key());
  }
}
