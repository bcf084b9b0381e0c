import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { OpenMatch } from '@battleship/contracts';
import { rivalsAmong } from '@battleship/contracts/plain';
import {
  ChevronRight,
  Face,
  Icon,
  moment,
  nameOf,
  phaseName,
  rulesName,
  X,
} from '@battleship/ui/first-screen';
import { homeText, listOf } from '@battleship/words';
import { hasWords } from '../language/shown';
import { keepsSomebodyWaiting } from './match-news';
import { SmallBoard, TimeLeft } from './row-details';

/** One unfinished match: who it is against, how far it has come, and the way back to it. */
@Component({
  selector: 'bs-open-match-row',
  imports: [Face, Icon, RouterLink, SmallBoard, TimeLeft],
  template: `
    <a data-testid="resume" [routerLink]="['/match', match().id]" [title]="opened()">
      <span class="faces" [class.several]="rivals().length > 1">
        @for (rival of rivals(); track rival.seat) {
          <bs-face [of]="rival" />
        } @empty {
          <bs-face [of]="{}" />
        }
      </span>
      <span class="what">
        <bdi>{{ title() }}</bdi>
        <small class="quiet">
          @if (match().deadline; as deadline) {
            @defer (when hasWords(); prefetch on immediate) {
              <bs-time-left [deadline]="deadline" [isOwn]="isCalling()" [brief]="true" /> ·
            } @error {}
          }
          {{ detail() }}
        </small>
      </span>
      @if (isCalling()) {
        <span class="tag accent">{{ t('yourTurn') }}</span>
      }
      @if (match().target; as target) {
        <span class="position" aria-hidden="true">
          @defer (when hasWords(); prefetch on immediate) {
            <bs-small-board [of]="target" [name]="title()" [isLive]="true" />
          } @error {}
        </span>
      } @else if (!isCalling() && !match().dismissible) {
        <bs-icon [of]="icons.ChevronRight" />
      }
    </a>
    @if (match().dismissible) {
      <button
        type="button"
        class="button plain"
        [title]="t('dismiss')"
        [attr.aria-label]="t('dismissNamed', { title: title(), detail: detail() })"
        (click)="dismissed.emit()"
      >
        <bs-icon [of]="icons.X" />
      </button>
    }
  `,
  styleUrl: './match-row.css',
  host: { '[class.calling]': 'isCalling()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenMatchRow {
  readonly match = input.required<OpenMatch>();
  readonly dismissed = output();

  protected readonly t = homeText;
  protected readonly hasWords = hasWords;
  protected readonly icons = { ChevronRight, X };
  protected readonly rivals = computed(() => rivalsAmong(this.match()));
  protected readonly title = computed(
    () => listOf(this.rivals().map(nameOf), 'commas') || homeText('nobodyYet'),
  );
  protected readonly isCalling = computed(() => keepsSomebodyWaiting(this.match()));
  protected readonly detail = computed(() => {
    if (this.match().deadline)
      return this.isCalling()
        ? rulesName({ ...this.match(), daysPerTurn: null })
        : homeText('theirMove');
    const [rules, phase] = [rulesName(this.match()), phaseName(this.match().phase)];
    return this.isCalling() ? rules : homeText('rulesAndPhase', { rules, phase });
  });
  protected readonly opened = computed(() =>
    homeText('opened', { when: moment(this.match().createdAt) }),
  );
}
