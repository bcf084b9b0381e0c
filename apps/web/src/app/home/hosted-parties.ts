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
import { accept, type Result } from '@battleship/engine/plain';
import { Face, FormTask, moment, nameOf, phaseName } from '@battleship/ui/first-screen';
import { homeText, listOf } from '@battleship/words';
import { Account } from '../account/account';
import type { Question } from '../dialogs/confirm-dialog';
import { loadDialogs } from '../dialogs/load-dialogs';

const peopleIn = ({ captains }: MatchSummary): string[] =>
  captains.filter(({ ai }) => !ai).map(nameOf);

/** The unfinished parties whose shared screen is this player's, to show again or to close. */
@Component({
  selector: 'bs-hosted-parties',
  imports: [Face, RouterLink],
  template: `
    @if (rooms().length > 0) {
      <details class="panel">
        <summary>
          {{ t('yourPartyRooms') }} <small class="quiet figures">({{ rooms().length }})</small>
        </summary>
        <div class="rooms">
          @if (empty().length > 1) {
            <button
              type="button"
              class="button all"
              [attr.aria-busy]="closing.busy()"
              (click)="closeEmpty()"
            >
              {{ t('closeEmpty', { count: empty().length }) }}
            </button>
          }
          @for (room of rooms(); track room.id) {
            <a
              class="button"
              data-testid="hosted"
              routerLink="/party"
              [queryParams]="{ room: room.id }"
            >
              @if (!room.isEmpty) {
                <span class="faces">
                  @for (captain of room.people; track captain.seat) {
                    <bs-face [of]="captain" />
                  }
                </span>
              }
              <bdi>{{ room.title }}</bdi><small class="quiet">{{ room.detail }}</small>
            </a>
            <button
              type="button"
              class="button"
              [attr.aria-label]="t('closeNamed', { title: room.title, detail: room.detail })"
              (click)="close(room)"
            >
              {{ t('close') }}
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
      display: block;
      padding: 6px 12px;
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
      padding: 6px 0;
    }
    .faces {
      --face: 1.1rem;
      display: flex;
      gap: 3px;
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
      padding-block: 4px;
      line-height: 1.3;
    }
    bdi {
      overflow: hidden;
      text-align: left;
      text-overflow: ellipsis;
    }
    small {
      font-weight: 400;
      white-space: normal;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HostedParties {
  readonly hosted = input.required<readonly MatchSummary[]>();
  readonly stale = output();

  private readonly injector = inject(Injector);
  private readonly http = inject(Account).http;
  protected readonly t = homeText;
  protected readonly closing = new FormTask();
  protected readonly rooms = computed(() =>
    this.hosted().map((match) => ({
      id: match.id,
      people: match.captains.filter(({ ai }) => !ai),
      isEmpty: peopleIn(match).length === 0,
      title: listOf(peopleIn(match), 'commas') || homeText('emptyRoom'),
      detail: `${phaseName(match.phase)} · ${moment(match.createdAt)}`,
    })),
  );
  protected readonly empty = computed(() => this.rooms().filter(({ isEmpty }) => isEmpty));

  protected async close({ id, isEmpty }: { id: string; isEmpty: boolean }): Promise<void> {
    if (!isEmpty) {
      const dialogs = await loadDialogs(this.injector, this.closing.problem);
      const consequence = homeText('closeConsequence');
      const question = (): Question => ({
        title: homeText('closeThisRoom'),
        consequence,
        action: homeText('closeRoom'),
        keep: homeText('keepIt'),
      });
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
        const closed = await this.http.call('POST parties/:id/close', {
          params: { id: room.id },
        });
        if (!closed.ok) return closed;
      }
      return accept(null);
    });
    this.stale.emit();
  }
}
