import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched, reviewOf } from '@battleship/ui';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { ReplayViewer } from './replay-viewer';

/** The replay of a match on this server. */
@Component({
  selector: 'bs-replay-page',
  imports: [PageFrame, ReplayViewer, RouterLink],
  template: `
    @if (file.value(); as opened) {
      <bs-replay-viewer
        [file]="opened"
        [review]="review()"
        [matchId]="id()"
        [named]="room.value()?.captains ?? []"
      />
    } @else {
      <bs-page heading="Replay">
        @if (file.problem()) {
          <p class="problem" role="alert">{{ file.problem() }}</p>
          @if (room.value()) {
            <p><a class="button primary" [routerLink]="['/match', id()]">Go to the match</a></p>
          }
        } @else {
          <p class="quiet" role="status">Opening the log…</p>
        }
      </bs-page>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReplayPage {
  readonly id = input.required<string>();

  private readonly account = inject(Account);
  private readonly http = this.account.http;
  protected readonly file = fetched(this.id, (id) => this.http.exportMatch(id));
  protected readonly room = fetched(this.id, (id) => this.http.room(id));
  protected readonly review = reviewOf(
    computed(() => this.file.value() && this.id()),
    (id) => this.http.review(id),
  );

  constructor() {
    this.account.identify();
  }
}
