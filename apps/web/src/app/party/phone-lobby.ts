import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { AI_LEVELS, checkSidesCanPlay } from '@battleship/engine';
import { Face, levelDescription, levelName } from '@battleship/ui';
import { inWords, phoneText } from '@battleship/words';
import { Segmented, type Options } from '../controls/segmented';
import { CaptainList } from './captain-list';
import { Party, type ListedCaptain } from './party';
import { SeatRequests } from './seat-requests';
import { RoundOptions } from './sides/round-options';
import { SideScore } from './sides/side-score';

/** What any phone may do before the round starts. */
@Component({
  selector: 'bs-phone-lobby',
  imports: [CaptainList, Face, RoundOptions, SeatRequests, Segmented, SideScore],
  template: `
    @let match = party.match();
    <div class="heading">
      <h2>
        {{ t('captains') }}
        <small class="quiet figures">{{
          t('seatsTaken', { taken: match.captains.length, seats: match.format.seats })
        }}</small>
      </h2>
      @if (party.hasSideScore()) {
        <bs-side-score />
      }
    </div>
    <div class="captains">
      <bs-captain-list
        sideControl="choice"
        [removable]="isAi"
        (remove)="party.send({ type: 'removeAi', seat: $event.captain.seat })"
      />
      <bs-seat-requests />
      @if (match.captains.length === 1) {
        <p class="quiet">{{ t('startAlone') }}</p>
      }
    </div>
    <div role="group" aria-labelledby="add-ai">
      <p id="add-ai" class="quiet">{{ t('addAi') }}</p>
      <div class="levels">
        @for (level of levels(); track level.id) {
          <button
            type="button"
            class="button"
            [attr.aria-label]="t('addLevel', { level: level.name })"
            [title]="level.description"
            [disabled]="isFull()"
            (click)="party.send({ type: 'addAi', level: level.id })"
          >
            <bs-face [of]="{ ai: level.id }" />{{ level.name }}
          </button>
        }
      </div>
    </div>
    <bs-round-options />
    <bs-segmented
      [label]="t('clock')"
      [options]="clocks()"
      [value]="match.rules.clockSeconds"
      (valueChange)="party.send({ type: 'setClock', seconds: $event })"
    />
    <div class="start">
      @if (obstacle(); as obstacle) {
        <p class="problem" role="status">{{ obstacle.message }}</p>
      }
      <button
        type="button"
        class="button primary"
        [disabled]="obstacle() !== null"
        (click)="party.send({ type: 'start' })"
      >
        {{ t('start') }}
      </button>
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      gap: 12px;
      width: min(100%, 30rem);
      margin: 0 auto;
      padding: 0 12px;
    }
    .heading {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
    small {
      font: 0.9rem var(--font-text);
    }
    /* The list grows into the spare room, so that no button moves when somebody joins. */
    .captains {
      margin-bottom: auto;
    }
    .captains > p,
    bs-seat-requests:has(*) {
      margin-top: 8px;
    }
    #add-ai {
      margin-bottom: 4px;
      font-weight: 550;
    }
    .levels {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      gap: 4px;
    }
    .levels .button {
      --face: 30px;
      flex-direction: column;
      gap: 2px;
      padding: 4px 0;
      font-size: 0.9rem;
      line-height: 1.1;
    }
    .start {
      position: sticky;
      bottom: 0;
      display: grid;
      gap: 4px;
      padding-bottom: 12px;
      background: var(--page);
    }
    .primary {
      min-height: 58px;
      font-size: 1.25rem;
    }
    @media (orientation: portrait) and (max-height: 720px) {
      :host {
        gap: 4px;
        font-size: max(0.8rem, 2.2dvh);
      }
      h2 {
        font-size: 1.1rem;
      }
      .start {
        padding-bottom: 6px;
      }
      .levels .button {
        --face: 22px;
        padding: 0;
      }
      .primary {
        min-height: 46px;
      }
    }
    @media (orientation: landscape) and (max-height: 540px) {
      :host {
        display: grid;
        grid-template: auto auto auto auto 1fr / repeat(2, minmax(0, 1fr));
        gap: 8px 24px;
        width: min(100%, 56rem);
      }
      .heading,
      .captains {
        grid-column: 1;
      }
      .captains {
        grid-row: 2 / -1;
        align-self: start;
      }
      [role='group'] {
        grid-area: 1 / 2 / 3;
      }
      .start {
        align-self: end;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhoneLobby {
  protected readonly t = phoneText;
  protected readonly party = inject(Party);
  protected readonly levels = computed(() =>
    AI_LEVELS.map((id) => ({
      id,
      name: levelName(id),
      description: levelDescription(id),
    })),
  );
  protected readonly clocks = computed((): Options<number | null> => [
    [30, this.t('seconds', { seconds: 30 })],
    [60, this.t('seconds', { seconds: 60 })],
    [null, this.t('noClock')],
  ]);
  protected readonly obstacle = computed(() => inWords(checkSidesCanPlay(this.party.match())));
  protected readonly isAi = ({ captain }: ListedCaptain): boolean => captain.ai !== null;
  protected readonly isFull = computed(
    () => this.party.match().captains.length >= this.party.match().format.seats,
  );
}
