import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { fetched, FormTask, reviewOf } from '@battleship/ui';
import { replayText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { embargoedDate } from '../daily/hunt/embargo';
import { HuntEmbargo } from '../daily/hunt/hunt-embargo';
import { Dialogs } from '../dialogs/dialogs';
import { ReplayViewer } from './replay-viewer';

/** The replay of a match on this server. */
@Component({
  selector: 'bs-replay-page',
  imports: [HuntEmbargo, PageFrame, ReplayViewer, RouterLink],
  template: `
    @let opened = file.value();
    @if (opened && room.value()) {
      <bs-replay-viewer
        [file]="opened"
        [review]="review()"
        [matchId]="id()"
        [room]="room.value()"
        (click)="catchExport($event)"
      />
    } @else {
      <bs-page [heading]="t('replay')" [awaitsServer]="true">
        @if (embargo(); as date) {
          <bs-hunt-embargo [date]="date" />
        } @else if (file.problem() || room.problem(); as problem) {
          <p class="problem" role="alert">{{ problem }}</p>
          @if (room.value()) {
            <p>
              <a class="button primary" [routerLink]="['/match', id()]">{{ t('goToMatch') }}</a>
            </p>
          }
        } @else {
          <p class="quiet" role="status">{{ t('openingLog') }}</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  readonly id = input.required<string>();

  private readonly account = inject(Account);
  private readonly dialogs = inject(Dialogs);
  private readonly router = inject(Router);
  private readonly exporting = new FormTask();
  private readonly http = this.account.http;
  protected readonly t = replayText;
  /** The date of a hunt that the reader may not see yet. */
  protected readonly embargo = linkedSignal<string, string | null>({
    source: this.id,
    computation: () => null,
  });
  protected readonly file = fetched(this.id, async (id) => {
    const reply = await this.http.exportMatch(id);
    if (id === this.id()) this.embargo.set(embargoedDate(reply));
    return reply;
  });
  protected readonly room = fetched(this.id, (id) => this.http.room(id));
  protected readonly review = reviewOf(
    computed(() => this.file.value() && this.id()),
    (id) => this.http.review(id),
  );

  constructor() {
    this.account.identify();
    // Whoever signs in here may have finished that hunt.
    effect(() => {
      if (!this.account.player() || !untracked(this.embargo)) return;
      untracked(() => [this.file, this.room].forEach((part) => part.reload()));
    });
  }

  protected catchExport(click: Event): void {
    if (click.target instanceof Element && click.target.closest('a[download]'))
      void this.export(click);
  }

  /** Staff may have reopened the match since the page was drawn. */
  private async export(click: Event): Promise<void> {
    await this.exporting.download(click, () => this.http.downloadMatch(this.id()));
    const consequence = this.exporting.problem();
    if (!consequence) return;
    const title = replayText('notExported');
    if (
      await this.dialogs.confirm(() => ({
        title,
        consequence,
        action: replayText('goToMatch'),
        keep: replayText('close'),
      }))
    )
      await this.router.navigate(['/match', this.id()]);
  }
}
