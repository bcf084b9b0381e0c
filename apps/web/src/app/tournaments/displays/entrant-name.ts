import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Somebody } from '@battleship/art';
import type { Entrant } from '@battleship/contracts';
import { Face } from '@battleship/ui';
import { playerName } from '@battleship/words';
import { BotTag } from '../../captains/bot-tag';

export function faceOf({ playerId: id, flag, bot, former = false }: Entrant): Somebody {
  return { bot, player: { id, flag, former } };
}

/** An entrant's flag and name. Most are guests, so that goes unsaid. */
@Component({
  selector: 'bs-entrant-name',
  imports: [BotTag, Face, RouterLink],
  template: `
    @let entrant = of();
    <bs-face [of]="faceOf(entrant)" />
    @if (linked() && !entrant.former) {
      <a [routerLink]="['/players', entrant.playerId]"
        ><bdi>{{ playerName(entrant.name) }}</bdi></a
      >
    } @else {
      <bdi>{{ playerName(entrant.name) }}</bdi>
    }
    <bs-bot-tag [of]="entrant" />
  `,
  styles: `
    :host {
      display: inline-flex;
      align-items: center;
      min-width: 0;
      max-width: 100%;
    }
    bs-face {
      margin-inline-end: 0.45em;
    }
    a {
      display: flex;
      align-items: center;
      min-width: 0;
      min-height: 24px;
      text-decoration: none;
    }
    a:hover {
      text-decoration: underline;
    }
    bdi {
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EntrantName {
  readonly of = input.required<Entrant>();
  /** The name leads to their profile. */
  readonly linked = input(false);

  protected readonly faceOf = faceOf;
  protected readonly playerName = playerName;
}
