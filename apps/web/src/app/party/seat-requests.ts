import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { canHandOver } from '@battleship/engine';
import { Face, Icon, RichTag, RichText } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { partyText } from '@battleship/words';
import { MatchSession } from '../match/match-session';
import { Party } from './party';
import { SeatFace } from './seat-face';

/** The rest wait their turn, so that the ocean keeps its room. */
const SHOWN = { waiting: 4, claims: 2 };

/** Who waits for a seat. The shared screen also answers those who ask for their own back. */
@Component({
  selector: 'bs-seat-requests',
  imports: [Face, Icon, RichTag, RichText, SeatFace],
  template: `
    @if (waiting().length > 0) {
      <p data-testid="waiting">
        <span class="quiet">{{ t('waiting') }}</span>
        @for (request of waiting().slice(0, shown.waiting); track request.version) {
          <span class="tag">
            <bs-face [of]="request.face" />
            <bdi>{{ request.name }}</bdi>
            @if (answers()) {
              <button
                type="button"
                class="button plain"
                [attr.aria-label]="t('sendAway', { name: request.name })"
                [title]="t('sendAway', { name: request.name })"
                (click)="party.send({ type: 'declineRequest', request: request.version })"
              >
                <bs-icon [of]="cross" />
              </button>
            }
          </span>
        }
        @if (waiting().length > shown.waiting) {
          <span class="quiet">{{
            t('moreWaiting', { count: waiting().length - shown.waiting })
          }}</span>
        }
      </p>
    }
    @for (claim of claims().slice(0, shown.claims); track claim.version) {
      <p class="claim" data-testid="claim">
        <bs-seat-face [seat]="claim.seat" />
        <span>
          <span [bsRich]="t.rich('claim', { request: claim.version, name: claim.name })">
            <strong *bsTag="'strong'; let text" class="figures">{{ text }}</strong>
          </span>
          {{ claim.note }}
        </span>
        @if (claim.canAllow) {
          <button
            type="button"
            class="button primary"
            (click)="party.send({ type: 'allowRequest', request: claim.version })"
          >
            {{ t('allow') }}
          </button>
        }
        <button
          type="button"
          class="button"
          (click)="party.send({ type: 'declineRequest', request: claim.version })"
        >
          {{ t('refuse') }}
        </button>
      </p>
    }
    @if (claims().length > shown.claims) {
      <p class="quiet">{{ t('moreClaims', { count: claims().length - shown.claims }) }}</p>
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
      min-width: 0;
      margin-bottom: 0.4em;
    }
    .tag {
      display: inline-flex;
      align-items: center;
      gap: 0.4em;
      max-width: 100%;
      color: var(--text);
      font-size: 0.9em;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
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
  protected readonly t = partyText;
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
        ? this.t('claim.later')
        : this.session.connected().includes(seat) && this.t('claim.connected');
      return [{ seat, version, name: this.party.nameOf(seat), note: note || '', canAllow }];
    }),
  );
}
