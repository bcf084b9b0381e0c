import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { OpenMatch } from '@battleship/contracts';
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
import { listOf } from '@battleship/words';
import { homeText } from '@battleship/words/home';
import { SmallBoard } from '../boards/small-board';
import { TimeLeft } from '../slow/time-left';

/** An AI does not mind waiting, so only a person's wait is called to the player's notice. */
export const keepsSomebodyWaiting = ({ yourTurn, captains, ai }: OpenMatch): boolean =>
  yourTurn && captains.length - ai.length > 1;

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
            @defer (on immediate) {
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
          @defer (on immediate) {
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
  styles: `
    :host {
      --face: 2.4rem;
      display: flex;
      align-items: center;
      border: 1px solid var(--border);
      border-radius: 14px;
      background: var(--surface);
    }
    :host(.calling) {
      border-color: var(--accent-line);
    }
    a {
      display: flex;
      flex: 1;
      align-items: center;
      gap: 12px;
      min-width: 0;
      padding: clamp(6px, 1.4vh, 12px) 12px;
      border-radius: inherit;
      line-height: 1.25;
      text-decoration: none;
    }
    a:hover bdi {
      text-decoration: underline;
    }
    .faces {
      display: flex;
      flex: none;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 2px;
      width: 2.4rem;
    }
    .several {
      --face: 1.1rem;
    }
    .position {
      flex: none;
      width: clamp(2.5rem, 9vh, 4.5rem);
      aspect-ratio: 1;
      margin-block: -4px;
    }
    @media (max-width: 479px) {
      .position {
        width: 3rem;
      }
      .tag + .position {
        display: none;
      }
    }
    .what {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
    }
    bdi {
      overflow: hidden;
      font-weight: 600;
      text-align: left;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  host: { '[class.calling]': 'isCalling()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenMatchRow {
  readonly match = input.required<OpenMatch>();
  readonly dismissed = output();

  protected readonly t = homeText;
  protected readonly icons = { ChevronRight, X };
  protected readonly rivals = computed(() =>
    this.match().captains.filter(({ seat }) => seat !== this.match().seat),
  );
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
