import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import type { Captain, Seat } from '@battleship/engine';
import { isExtraShot } from '@battleship/match-client';
import { colourName } from '@battleship/ui';
import { phoneText } from '@battleship/words/party';
import { BattleScreen, type Narration } from '../battle/battle-screen';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';
import { Party } from './party';
import { SeatFace } from './seat-face';

/** A party's battle on a phone: a duel with whichever rival's tab is chosen. */
@Component({
  selector: 'bs-phone-battle',
  imports: [BattleScreen, SeatFace],
  template: `
    <div class="tabs" role="group" [attr.aria-label]="t('rivals')">
      @for (rival of rivals(); track rival.seat) {
        @let ships =
          rival.isAfloat ? t('shipsLeft', { ships: rival.sector.shipsAfloat }) : t('rivalOut');
        <button
          type="button"
          data-testid="rival-tab"
          [attr.aria-label]="t('rivalTab', { name: party.nameOf(rival.seat), state: ships })"
          [attr.aria-pressed]="rival.seat === target()"
          [disabled]="!rival.isAfloat"
          (click)="target.set(rival.seat)"
        >
          <span
            ><bs-seat-face [seat]="rival.seat" /><small class="figures">{{ ships }}</small
            ><small class="brief figures">{{
              rival.isAfloat ? rival.sector.shipsAfloat : ''
            }}</small></span
          >
          <bdi>{{
            rival.ai && rivals().length > 3 ? colourName(rival.seat) : party.nameOf(rival.seat)
          }}</bdi>
        </button>
      }
    </div>
    <bs-battle-screen
      [duel]="duel()"
      [narration]="narration()"
      [rivalHeading]="party.nameOf(target())"
    />
  `,
  styles: `
    :host {
      --chrome: 50px;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      gap: 2px;
    }
    .tabs {
      display: grid;
      grid-auto-columns: minmax(0, 9rem);
      grid-auto-flow: column;
      justify-content: center;
      gap: 4px;
      padding: 1px 8px;
    }
    button {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: center;
      gap: 1px;
      height: 44px;
      padding: 0 3px;
      border: 1px solid var(--border);
      border-radius: var(--radius);
      background: var(--surface);
      color: inherit;
      font: 600 0.8rem var(--font-text);
      cursor: pointer;
      container-type: inline-size;
    }
    button[aria-pressed='true'] {
      border-color: var(--accent-line);
      background: linear-gradient(var(--accent-wash) 0 0) var(--surface);
      box-shadow: 0 0 0 1px var(--accent-line);
    }
    button:disabled {
      filter: grayscale(1);
      opacity: 0.45;
      cursor: default;
    }
    span {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 4px;
      white-space: nowrap;
    }
    bs-seat-face {
      --face: 22px;
      --buoy: 0.55;
    }
    small {
      font-weight: 500;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    /* A narrow tab has room for the number alone. */
    .brief {
      display: none;
    }
    @container (max-width: 58px) {
      small {
        display: none;
      }
      .brief {
        display: inline;
        font-size: 1em;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhoneBattle {
  readonly me = input.required<Captain>();

  private readonly session = inject(MatchSession);
  protected readonly t = phoneText;
  protected readonly party = inject(Party);
  protected readonly colourName = colourName;
  protected readonly rivals = computed(() =>
    this.party.match().captains.filter(({ seat }) => seat !== this.me().seat),
  );

  /** It stays as chosen while that rival is afloat. At first it is the next round the table, which spreads the fire. */
  protected readonly target = linkedSignal<readonly Captain[], Seat>({
    source: this.rivals,
    computation: (rivals, before) => {
      const afloat = rivals.filter(({ isAfloat }) => isAfloat).map(({ seat }) => seat);
      if (before && (afloat.length === 0 || afloat.includes(before.value))) return before.value;
      return afloat.find((seat) => seat > this.me().seat) ?? afloat[0] ?? rivals[0]?.seat ?? 0;
    },
  });

  protected readonly duel = computed<Duel>(() => {
    const { match, events } = this.session.shown();
    return { match, events, me: this.me(), rival: match.captain(this.target()) };
  });

  protected readonly narration = computed<Narration>(() => {
    const { turn, isPaused } = this.party.match();
    const { headline, detail } = this.party.situation();
    if (isPaused) return { headline, reports: [{ text: detail, struck: true }] };
    const reports = this.party.lines().slice(0, 1);
    if (turn?.seat === this.me().seat)
      return {
        headline: this.t(isExtraShot(this.session.shown()) ? 'fireAgain' : 'yourTurn'),
        reports,
      };
    return {
      headline: this.t('standBy'),
      reports: [{ text: headline, struck: true }, ...reports],
    };
  });
}
