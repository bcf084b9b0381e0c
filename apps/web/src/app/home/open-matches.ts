import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import type { MatchSummary, OpenMatch } from '@battleship/contracts';
import { FormTask, TaskStatus } from '@battleship/ui/first-screen';
import { homeText } from '@battleship/words/home';
import { catchError, EMPTY, from, switchMap } from 'rxjs';
import { Account } from '../account/account';
import { TurnAlerts } from '../settings/turn-alerts';
import { showInTab } from '../show-in-tab';
import { HostedParties } from './hosted-parties';
import { keepsSomebodyWaiting, OpenMatchRow } from './open-match-row';

/** With more, Play would be off the smallest phone's screen. */
const SHOWN_AT_FIRST = 3;

/** The player's unfinished matches, kept up to date. */
@Component({
  selector: 'bs-open-matches',
  imports: [HostedParties, OpenMatchRow, TaskStatus],
  template: `
    @if (matches().length > 0) {
      <section aria-labelledby="resume">
        <div class="line">
          <h2 id="resume">{{ t(calling() > 0 ? 'waitingForYou' : 'resumeMatch') }}</h2>
          @if (hasMore()) {
            <button
              type="button"
              class="link"
              [attr.aria-expanded]="showsAll()"
              (click)="showsAll.set(!showsAll())"
            >
              {{ showsAll() ? t('showFewer') : t('showAll', { count: matches().length }) }}
            </button>
          }
        </div>
        @for (match of shown(); track match.id) {
          <bs-open-match-row [match]="match" (dismissed)="dismiss(match.id)" />
        }
      </section>
    }
    <bs-task-status [of]="dismissing" />
    <bs-hosted-parties [hosted]="hosted()" (stale)="stale.emit()" />
  `,
  styles: `
    :host {
      display: contents;
    }
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
    }
    .line {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 8px;
    }
    h2 {
      font-size: 1.25rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenMatches {
  readonly matches = input.required<readonly OpenMatch[]>();
  readonly hosted = input.required<readonly MatchSummary[]>();
  readonly playerId = input.required<string>();
  readonly stale = output();

  private readonly http = inject(Account).http;
  protected readonly t = homeText;
  protected readonly dismissing = new FormTask();
  protected readonly showsAll = signal(false);
  protected readonly calling = computed(() => this.matches().filter(keepsSomebodyWaiting).length);
  protected readonly hasMore = computed(() => this.matches().length > SHOWN_AT_FIRST);
  protected readonly shown = computed(() =>
    this.showsAll() ? this.matches() : this.matches().slice(0, SHOWN_AT_FIRST),
  );

  constructor() {
    const alerts = inject(TurnAlerts);
    effect((onCleanup) => {
      // A socket is whoever its cookie said when it connected.
      this.playerId();
      const following = from(import('./follow-news'))
        .pipe(
          switchMap(({ followNews }) => followNews()),
          // Offline, the list simply stays as it is.
          catchError(() => EMPTY),
        )
        .subscribe((waiting) => {
          if (waiting !== null) alerts.call(waiting);
          this.stale.emit();
        });
      onCleanup(() => following.unsubscribe());
    });

    showInTab(() =>
      this.calling() > 0 ? homeText('turnsWaiting', { count: this.calling() }) : '',
    );
  }

  protected async dismiss(id: string): Promise<void> {
    await this.dismissing.run(() => this.http.call('POST matches/:id/dismiss', { params: { id } }));
    this.stale.emit();
  }
}
