import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { canHandOver } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { MatchSession } from '../match/match-session';
import { Party } from './party';

/** The rest wait their turn, so that the ocean keeps its room. */
const SHOWN = { waiting: 4, claims: 2 };

/** Who waits for a seat. The shared screen also answers those who ask for their own back. */
@Component({
  selector: 'bs-seat-requests',
  imports: [Icon],
  template: `
    @if (waiting().length > 0) {
      <p data-testid="waiting">
        <span class="quiet">Waiting for a seat:</span>
        @for (request of waiting().slice(0, shown.waiting); track request.version) {
          <span class="tag">
            <bdi>{{ request.name }}</bdi>
            @if (answers()) {
              <button
                type="button"
                class="button plain"
                [attr.aria-label]="'Send away ' + request.name"
                [title]="'Send away ' + request.name"
                (click)="party.send({ type: 'declineRequest', request: request.version })"
              >
                <bs-icon [of]="cross" />
              </button>
            }
          </span>
        }
        @if (waiting().length > shown.waiting) {
          <span class="quiet">and {{ waiting().length - shown.waiting }} more</span>
        }
      </p>
    }
    @for (claim of claims().slice(0, shown.claims); track claim.version) {
      <p class="claim" data-testid="claim">
        <span>
          The phone that shows <strong class="figures">{{ claim.version }}</strong> asks for
          <bdi>{{ claim.name }}</bdi>’s seat. {{ claim.note }}
        </span>
        @if (claim.canAllow) {
          <button
            type="button"
            class="button primary"
            (click)="party.send({ type: 'allowRequest', request: claim.version })"
          >
            Allow
          </button>
        }
        <button
          type="button"
          class="button"
          (click)="party.send({ type: 'declineRequest', request: claim.version })"
        >
          Refuse
        </button>
      </p>
    }
    @if (claims().length > shown.claims) {
      <p class="quiet">{{ claims().length - shown.claims }} more after these.</p>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1em;
    }
    p {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0.3em 0.5em;
      margin-bottom: 0.4em;
    }
    .tag {
      display: inline-flex;
      align-items: center;
      color: var(--text);
      font-size: 0.9em;
    }
    .claim {
      padding: 0.2em 0.3em 0.2em 0.8em;
      border: 1px solid var(--accent-line);
      border-radius: var(--radius);
      background: linear-gradient(var(--accent-wash) 0 0) var(--surface);
    }
    strong {
      color: var(--accent-text);
      font-size: 1.3em;
      line-height: 1;
    }
    .button {
      min-height: max(32px, 1.9em);
      font-size: 0.9em;
    }
    .plain {
      min-width: 32px;
      margin-right: -0.4em;
      padding: 0;
    }
  `,
  host: { role: 'status' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatRequests {
  readonly answers = input(false);

  private readonly session = inject(MatchSession);
  protected readonly party = inject(Party);
  protected readonly cross = X;
  protected readonly shown = SHOWN;
  protected readonly waiting = computed(() =>
    this.party.requests().filter(({ seat }) => seat === null),
  );
  protected readonly claims = computed(() =>
    (this.answers() ? this.party.match().requests : []).flatMap(({ seat, version }) => {
      if (seat === null) return [];
      const canAllow = canHandOver(this.party.match(), seat);
      const note = !canAllow
        ? 'It can be allowed after Rematch.'
        : this.session.connected().includes(seat) && 'Their own phone is still connected.';
      return [{ version, name: this.party.nameOf(seat), note: note || '', canAllow }];
    }),
  );
}
