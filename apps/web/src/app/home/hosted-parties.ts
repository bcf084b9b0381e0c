import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  input,
  output,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MatchSummary } from '@battleship/contracts';
import { accept, type Result } from '@battleship/engine';
import { FormTask, moment, nameOf, phaseName } from '@battleship/ui';
import { Account } from '../account/account';
import { loadDialogs } from '../dialogs/load-dialogs';
import { PartyClient } from '../party/party-client';

const peopleIn = ({ captains }: MatchSummary): string[] =>
  captains.filter(({ ai }) => !ai).map(nameOf);

/** The unfinished parties whose shared screen is this player's, to show again or to close. */
@Component({
  selector: 'bs-hosted-parties',
  imports: [RouterLink],
  template: `
    @if (rooms().length > 0) {
      <details>
        <summary>
          Your party rooms <small class="quiet figures">({{ rooms().length }})</small>
        </summary>
        <div class="rooms">
          @if (empty().length > 1) {
            <button
              type="button"
              class="button all"
              [attr.aria-busy]="closing.busy()"
              (click)="closeEmpty()"
            >
              Close the {{ empty().length }} empty rooms
            </button>
          }
          @for (room of rooms(); track room.id) {
            <a
              class="button"
              data-testid="hosted"
              routerLink="/party"
              [queryParams]="{ room: room.id }"
            >
              <span>{{ room.title }}</span><small class="quiet">{{ room.detail }}</small>
            </a>
            <button
              type="button"
              class="button"
              [attr.aria-label]="'Close: ' + room.title + ', ' + room.detail"
              (click)="close(room)"
            >
              Close
            </button>
          }
        </div>
        @if (closing.problem()) {
          <p class="problem" role="alert">{{ closing.problem() }}</p>
        }
      </details>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    details {
      text-align: left;
    }
    summary {
      padding: 4px 0;
      font-weight: 600;
      cursor: pointer;
    }
    .rooms {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 6px;
      max-height: 12.4rem;
      margin: 0 -4px;
      padding: 4px;
      overflow-y: auto;
    }
    .all {
      grid-column: 1 / -1;
    }
    a {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      gap: 0;
      min-height: 52px;
      line-height: 1.3;
    }
    a > * {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    small {
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostedParties {
  readonly hosted = input.required<readonly MatchSummary[]>();
  readonly stale = output();

  private readonly injector = inject(Injector);
  private readonly http = inject(Account).http;
  private readonly client = new PartyClient();
  protected readonly closing = new FormTask();
  protected readonly rooms = computed(() =>
    this.hosted().map((match) => ({
      id: match.id,
      isEmpty: peopleIn(match).length === 0,
      title: peopleIn(match).join(', ') || 'Empty room',
      detail: `${phaseName(match.phase)} · ${moment(match.createdAt)}`,
    })),
  );
  protected readonly empty = computed(() => this.rooms().filter(({ isEmpty }) => isEmpty));

  protected async close({ id, isEmpty }: { id: string; isEmpty: boolean }): Promise<void> {
    if (!isEmpty) {
      const dialogs = await loadDialogs(this.injector, this.closing.problem);
      const consequence =
        'Its phones are told. A battle can be played out, but there is no rematch.';
      const question = {
        title: 'Close this room?',
        consequence,
        action: 'Close room',
        keep: 'Keep it',
      };
      if (!(await dialogs?.confirm(question))) return;
    }
    await this.closeAll([id], isEmpty);
  }

  protected closeEmpty(): Promise<void> {
    return this.closeAll(
      this.empty().map(({ id }) => id),
      true,
    );
  }

  /** This list may be old, so a room that was shown as empty is left alone if somebody has joined. */
  private async closeAll(ids: readonly string[], onlyIfEmpty: boolean): Promise<void> {
    await this.closing.run(async (): Promise<Result<unknown>> => {
      const now = await this.http.myMatches();
      if (!now.ok) return now;
      for (const room of now.value.hosted) {
        if (!ids.includes(room.id) || (onlyIfEmpty && peopleIn(room).length > 0)) continue;
        const closed = await this.client.closeRoom(room.id);
        if (!closed.ok) return closed;
      }
      return accept(null);
    });
    this.stale.emit();
  }
}
