import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Followed, Player } from '@battleship/contracts';
import { Face } from '@battleship/ui';
import { captainNameText, peopleText, playerName } from '@battleship/words';

/** A line in a list of players, which leads to their profile. Its content is its buttons. */
@Component({
  selector: 'li[bsPerson]',
  imports: [Face, RouterLink],
  template: `
    @let player = bsPerson();
    <a [routerLink]="['/players', player.id]">
      <bs-face [of]="{ player }" />
      <span class="what">
        <span class="name">
          <bdi>{{ playerName(player.name) }}</bdi>
          @if (player.bot || player.guest) {
            <span class="tag">{{ tags(player.bot ? 'bot' : 'guest') }}</span>
          }
        </span>
        @if (state(); as state) {
          <small class="quiet" [class]="state"
            ><span class="lamp"></span>{{ wordFor(state) }}</small
          >
        }
      </span>
    </a>
    <span class="buttons"><ng-content /></span>
  `,
  styles: `
    :host {
      --face: 2.25rem;
      min-height: 56px;
    }
    a {
      align-self: stretch;
      margin-left: -6px;
      padding-left: 6px;
      border-radius: var(--radius);
    }
    .name,
    .buttons,
    small {
      display: flex;
      align-items: center;
      gap: 6px;
    }
    bdi {
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .lamp {
      width: 9px;
      height: 9px;
      border: 1.5px solid;
      border-radius: 50%;
    }
    .online .lamp {
      border-color: var(--good);
      background: var(--good);
    }
    .playing .lamp {
      border-color: var(--hit);
      border-radius: 1px;
      background: var(--hit);
      transform: rotate(45deg) scale(0.9);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PersonRow {
  readonly bsPerson = input.required<Player>();
  readonly state = input<Followed['state']>();
  protected readonly tags = captainNameText;
  protected readonly playerName = playerName;

  protected wordFor(state: Followed['state']): string {
    return peopleText(`state.${state}`);
  }
}
