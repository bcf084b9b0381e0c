import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { checkSeatIsFree } from '@battleship/engine';
import {
  FocusOnArrival,
  RichTag,
  RichText,
  submitted,
  TaskStatus,
  type FormTask,
} from '@battleship/ui';
import { phoneText } from '@battleship/words';
import { Account } from '../account/account';
import { MatchSession } from '../match/match-session';
import { Party } from './party';
import { SeatFace } from './seat-face';
import { whyNoSeat } from './why-no-seat';

/** A seat under a name, or the one in which this player sits. */
export type SeatWish = { readonly name: string } | { readonly playerId: string };

/** How somebody with no seat asks for one, and what they are told while they wait. */
@Component({
  selector: 'bs-join-form',
  imports: [FocusOnArrival, RichTag, RichText, SeatFace, TaskStatus],
  template: `
    @let match = party.match();
    <form class="panel" (submit)="submit($event)">
      @if (request(); as request) {
        <p role="status" data-testid="request">
          @if (request.seat === null) {
            {{ t('held') }}
            @if (match.phase === 'lobby') {
              {{ t('held.inLobby') }}
            }
          } @else {
            @let claim = { name: party.nameOf(request.seat), request: request.version };
            <span [bsRich]="t.rich(match.outcome ? 'claim.nextRound' : 'claim', claim)">
              <strong *bsTag="'strong'; let text" class="figures">{{ text }}</strong>
            </span>
          }
        </p>
        @if (match.outcome && (request.seat === null || !match.isLocked)) {
          <button type="button" class="button primary" (click)="party.send({ type: 'rematch' })">
            {{ t('startNextRound') }}
          </button>
        }
        <button type="button" class="button" (click)="party.send({ type: 'withdrawRequest' })">
          {{ t('stopWaiting') }}
        </button>
      } @else {
        @if (reason()) {
          <p role="status" data-testid="closed">{{ reason() }}</p>
        }
        @if (!match.isLocked && !match.closure) {
          <label class="field">
            {{ t('name') }}
            <input
              name="name"
              autocomplete="nickname"
              spellcheck="false"
              enterkeyhint="go"
              required
              bsFocusOnArrival
              [value]="name()"
            />
          </label>
          <button type="submit" class="button primary" [attr.aria-busy]="task().busy()">
            {{ action() }}
          </button>
        }
        <bs-task-status [of]="task()" />
        @if (match.people.length > 0 && !match.closure) {
          <details>
            <summary>{{ t('reclaim') }}</summary>
            <div>
              @for (captain of match.people; track captain.heldSince) {
                <button type="button" class="button" (click)="reclaim(captain.playerId)">
                  <bs-seat-face aria-hidden="true" [seat]="captain.seat" />
                  <span [bsRich]="t.rich('iAm', { name: party.nameOf(captain.seat) })"></span>
                </button>
              }
            </div>
          </details>
        }
      }
    </form>
  `,
  styles: `
    :host {
      padding: 0 10px;
    }
    form {
      max-width: 28rem;
      margin: 0 auto;
    }
    .primary {
      min-height: 52px;
      font-size: 1.15rem;
    }
    strong {
      color: var(--accent-text);
      font-size: 1.6em;
      line-height: 1;
    }
    summary {
      padding: 8px 0;
      cursor: pointer;
    }
    details div {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 6px;
    }
    details span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class JoinForm {
  readonly name = input.required<string>();
  readonly task = input.required<FormTask>();
  readonly asked = output<SeatWish>();

  private readonly account = inject(Account);
  private readonly session = inject(MatchSession);
  protected readonly t = phoneText;
  protected readonly party = inject(Party);
  protected readonly request = computed(() =>
    this.party.match().requestOf(this.account.player()?.id ?? null),
  );
  protected readonly reason = computed(() =>
    whyNoSeat(this.session.shown(), this.account.player()?.id),
  );
  protected readonly action = computed(() => {
    const closed = checkSeatIsFree(this.party.match());
    if (!closed) return this.t('join');
    return this.t(closed.code === 'match-full' ? 'waitForSeat' : 'joinNextRound');
  });

  protected submit(event: Event): void {
    this.asked.emit({ name: submitted(event)('name') });
  }

  protected reclaim(playerId: string | null): void {
    if (playerId !== null) this.asked.emit({ playerId });
  }
}
