import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { HuntDay, NamedCaptain } from '@battleship/contracts';
import { isOverAt } from '@battleship/engine';
import { RichTag, RichText } from '@battleship/ui';
import { huntScreenText, playerName } from '@battleship/words';
import { Account } from '../../account/account';
import { PlayerName } from '../../captains/player-name';
import { Today } from '../today';
import { ShotHistogram } from './shot-histogram';

/** Where a hunter stands among everybody, and among those whom they follow. */
@Component({
  selector: 'bs-hunt-standing',
  imports: [PlayerName, RichTag, RichText, RouterLink, ShotHistogram],
  template: `
    <h2>{{ t(shots() === null ? 'everybody' : 'standing') }}</h2>
    @if (day()?.result; as result) {
      <p data-testid="place">{{ place() }}</p>
      <bs-shot-histogram [result]="result" [hunter]="hunter()" [shots]="shots()" />
      @if (result.followed.length > 0) {
        <div class="title">
          <h3>{{ t('followed') }}</h3>
          <span class="quiet" data-testid="followed-place">{{ followedPlace() }}</span>
        </div>
        <ol class="rows" data-testid="followed">
          @for (row of rows(); track row.player.id) {
            <li [class.own]="!row.matchId">
              <bs-player-name [player]="row.player" [linked]="!!row.matchId" />
              @if (row.matchId) {
                <a
                  class="figures"
                  [routerLink]="['/replay', row.matchId]"
                  [attr.aria-label]="
                    t('replayOf', { name: playerName(row.player.name), shots: row.shots })
                  "
                  >{{ t('shotCount', { shots: row.shots }) }}</a
                >
              } @else {
                <strong class="figures">{{ t('shotCount', { shots: row.shots }) }}</strong>
              }
            </li>
          }
        </ol>
      } @else if (player()?.guest === false) {
        <p class="quiet" [bsRich]="t.rich('noneFollowed')">
          <a *bsTag="'link'; let text" routerLink="/people">{{ text }}</a>
        </p>
      }
    } @else if (problem()) {
      <p class="problem" role="alert">{{ problem() }}</p>
    } @else if (day()) {
      <p class="quiet">{{ t('notYet') }}</p>
    } @else {
      <p class="quiet overdue" role="status">{{ t('counting') }}</p>
    }
    <ng-content />
  `,
  styles: `
    :host {
      gap: 10px;
      padding: 14px 16px;
    }
    p {
      line-height: 1.3;
    }
    .title {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 8px;
      font-size: 0.875rem;
    }
    h3 {
      font-size: 1.05rem;
    }
    ol {
      margin: -6px -8px 0;
    }
    /* Where the page does not scroll the list does, and half a row shows that there is more. */
    @media (min-width: 1100px) and (min-height: 600px) {
      ol {
        max-height: calc(5.5 * 38px);
        overflow-y: auto;
      }
    }
    li {
      min-height: 38px;
      padding: 0 8px;
    }
    .own {
      border-radius: 8px;
      background: var(--accent-wash);
    }
    bs-player-name {
      flex: 1;
    }
    .rows li > .figures {
      flex: none;
      min-height: 28px;
      align-content: center;
    }
    .rows li > a.figures {
      text-decoration: underline;
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntStanding {
  readonly day = input.required<HuntDay | undefined>();
  readonly problem = input.required<string>();
  readonly hunter = input.required<NamedCaptain>();
  /** `null` for a hunt that has no place: one that was given up, or counts nowhere. */
  readonly shots = input.required<number | null>();

  protected readonly t = huntScreenText;
  protected readonly playerName = playerName;
  private readonly now = inject(Today).now;
  protected readonly player = inject(Account).player;

  protected readonly place = computed(() => {
    const day = this.day();
    if (!day) return '';
    const { date, hunters, result } = day;
    if (!result?.rank || this.shots() === null)
      return this.t(this.now() < isOverAt(date) ? 'place.soFar' : 'place.outside', { hunters });
    const { rank, betterThanPercent, isInHistogram } = result;
    if (!isInHistogram)
      return hunters > 0 ? this.t('place.beside', { rank, hunters }) : this.t('place.besideNobody');
    if (betterThanPercent === null) return this.t('place.alone');
    return betterThanPercent > 0
      ? this.t('place.among', { rank, hunters, share: betterThanPercent / 100 })
      : this.t('place.plain', { rank, hunters });
  });

  /** The hunter comes first among those with as many shots. */
  protected readonly rows = computed(() => {
    const [{ player }, shots] = [this.hunter(), this.shots()];
    const own = player && shots !== null ? [{ player, shots, matchId: null }] : [];
    const others = (this.day()?.result?.followed ?? []).map(({ shots, matchId, ...player }) => ({
      player,
      shots,
      matchId,
    }));
    return [...own, ...others].sort((a, b) => a.shots - b.shots);
  });
  protected readonly followedPlace = computed(() => {
    const rank = this.rows().findIndex(({ matchId }) => matchId === null) + 1;
    return rank > 0 ? this.t('place.plain', { rank, hunters: this.rows().length }) : '';
  });
}
