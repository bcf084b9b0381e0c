import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Followed } from '@battleship/contracts';
import { Icon, remark } from '@battleship/ui';
import { ArrowUpDown, Eye } from '@battleship/ui/icons';
import { peopleText, playerName } from '@battleship/words';
import { ChallengeButton } from './challenge-button';
import { PersonRow } from './person-row';

const HELD_SELECTOR = 'ul:hover, ul :focus-visible';

/** Each with their latest state, in the places that they had, and newcomers after them. */
function inPlacesOf(before: readonly Followed[], latest: readonly Followed[]): Followed[] {
  const places = new Map(before.map(({ id }, place) => [id, place]));
  const placeOf = ({ id }: Followed): number => places.get(id) ?? before.length;
  return [...latest].sort((a, b) => placeOf(a) - placeOf(b));
}

/**
 * Those whom the player follows, the online first. Lines change places only when nobody can be about to
 * press one. A finger gives no warning, so on a touch screen they wait for the button that sorts them.
 */
@Component({
  selector: 'bs-followed-list',
  imports: [ChallengeButton, Icon, PersonRow, RouterLink],
  template: `
    <div class="head">
      <div>
        <h2>{{ t('youFollow') }}</h2>
        <small role="status" [class]="isStale() ? 'problem' : 'quiet'">{{
          isStale() ? t('outOfDate') : t('countOnline', { count: countOnline() })
        }}</small>
      </div>
      @if (!isSorted()) {
        <button type="button" class="button plain" (click)="shown.set(of())">
          <bs-icon [of]="icons.ArrowUpDown" />{{ t('onlineFirst') }}
        </button>
      }
    </div>
    <ul class="rows" data-testid="followed">
      @for (player of shown(); track player.id) {
        <li [bsPerson]="player" [state]="player.state">
          @if (player.matchId) {
            @let label = t('watchPlayer', { name: playerName(player.name) });
            <a
              class="button plain"
              [routerLink]="['/match', player.matchId]"
              [attr.aria-label]="label"
              [title]="label"
              ><bs-icon [of]="icons.Eye"
            /></a>
          }
          <bs-challenge-button
            [player]="player"
            [isAllowed]="player.challengeable"
            (failed)="problem.set($event)"
          />
        </li>
      }
    </ul>
    @if (problem()) {
      <p class="problem" role="alert">{{ problem() }}</p>
    }
  `,
  styles: `
    :host {
      container-type: inline-size;
    }
    .head {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 8px;
      min-height: 44px;
    }
    .head > div {
      min-width: 0;
    }
    small {
      display: block;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FollowedList {
  readonly of = input.required<readonly Followed[]>();
  /** The server has stopped answering. */
  readonly isStale = input.required<boolean>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly t = peopleText;
  protected readonly playerName = playerName;
  protected readonly icons = { ArrowUpDown, Eye };
  protected readonly problem = remark();
  protected readonly shown = linkedSignal<readonly Followed[], readonly Followed[]>({
    source: this.of,
    computation: (latest, before) =>
      before && this.isHeld() ? inPlacesOf(before.value, latest) : latest,
  });
  protected readonly isSorted = computed(() =>
    this.shown().every(({ state }, place) => state === this.of()[place]?.state),
  );
  protected readonly countOnline = computed(
    () => this.of().filter(({ state }) => state !== 'offline').length,
  );

  private isHeld(): boolean {
    return navigator.maxTouchPoints > 0 || this.host.querySelector(HELD_SELECTOR) !== null;
  }
}
