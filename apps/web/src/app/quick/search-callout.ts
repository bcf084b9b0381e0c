import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon, presetName } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { quickText } from '@battleship/words';
import { RivalOffer } from './rival-offer';
import { Search } from './search';

const CHIP = { searching: 'chip.searching', missed: 'chip.missed', refused: 'chip.ended' } as const;

/**
 * The search, on every page but its own. Pages leave it a strip at the top of the window, so it covers
 * nothing, and nothing moves when a rival is found.
 */
@Component({
  selector: 'bs-search-callout',
  imports: [Icon, RivalOffer, RouterLink],
  template: `
    @let state = shown();
    @if (state) {
      <aside
        class="top-strip"
        [class.found]="state.step === 'found'"
        [attr.aria-label]="t('quickMatch')"
      >
        @if (state.step === 'found') {
          <strong class="lead">{{ t('found') }}</strong>
          <bs-rival-offer [matchId]="state.matchId" />
        } @else {
          @let isOn = state.step === 'searching';
          <div class="chip" data-testid="search-chip">
            <a routerLink="/quick" [queryParams]="{ queue: state.queue }">
              @if (isOn) {
                <span class="sonar"></span>
              }
              <span class="words">{{
                isOn && search.isOffline()
                  ? t('chip.offline')
                  : t(chip[state.step], { preset: presetName(state.queue) })
              }}</span>
            </a>
            <button
              type="button"
              class="button plain"
              [attr.aria-label]="t(isOn ? 'cancelSearch' : 'dismiss')"
              [title]="t(isOn ? 'cancelSearch' : 'dismiss')"
              (click)="search.end()"
            >
              <bs-icon [of]="cross" />
            </button>
          </div>
        }
      </aside>
    }
    <p class="visually-hidden" aria-live="assertive">
      {{ state?.step === 'found' ? t('offered') : '' }}
    </p>
  `,
  styleUrl: './search-callout.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SearchCallout {
  protected readonly search = inject(Search);
  protected readonly t = quickText;
  protected readonly presetName = presetName;
  protected readonly cross = X;
  protected readonly chip = CHIP;
  protected readonly shown = computed(() => {
    const state = this.search.state();
    // One who has just begun another duel knows why the search is over.
    const isNoNews = state?.step === 'refused' && state.refusal.code === 'in-a-duel';
    return this.search.isOnItsPage() || isNoNews ? null : state;
  });
}
