import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { EllipsisVertical } from '@battleship/ui/icons';
import { matchText } from '@battleship/words';
import { Menu } from '../controls/menu';
import { menuClosed } from '../controls/menu-closed';

export interface MatchAction {
  readonly label: string;
  readonly icon: typeof EllipsisVertical;
  readonly run: () => unknown;
}

/** The buttons of a match's bar: in a row where that fits, and otherwise in a menu. */
@Component({
  selector: 'bs-match-actions',
  imports: [Icon, Menu],
  template: `
    @for (action of actions(); track action.icon) {
      <button
        type="button"
        class="button plain inline"
        [title]="action.label"
        (click)="action.run()"
      >
        <bs-icon [of]="action.icon" /><span>{{ action.label }}</span>
      </button>
    }
    <bs-menu [label]="t('menu')">
      <bs-icon bsMenuButton [of]="more" />
      @for (action of actions(); track action.icon) {
        <button type="button" class="button plain" (click)="runFromMenu(action)">
          <bs-icon [of]="action.icon" />{{ action.label }}
        </button>
      }
    </bs-menu>
  `,
  styles: `
    :host {
      display: flex;
    }
    :host > bs-menu {
      display: none;
    }
    @media (max-width: 1150px) {
      span {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
    @media (max-width: 640px) {
      .inline {
        min-width: 38px;
        padding: 0;
      }
    }
    @media (max-width: 379px) {
      .inline {
        display: none;
      }
      :host > bs-menu {
        display: inline-flex;
      }
    }
    @media (max-width: 459px) {
      :host(.crowded) .inline {
        display: none;
      }
      :host(.crowded) > bs-menu {
        display: inline-flex;
      }
    }
    @media (orientation: landscape) and (max-height: 540px) {
      :host(.beside-board) .inline {
        display: none;
      }
      :host(.beside-board) > bs-menu {
        display: inline-flex;
      }
    }
  `,
  host: { '[class.beside-board]': 'isInBattle()', '[class.crowded]': 'isCrowded()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchActions {
  readonly actions = input.required<readonly MatchAction[]>();
  /** In a battle, a phone on its side has only part of its width for the bar. */
  readonly isInBattle = input.required<boolean>();
  /** The bar holds a clock or a note too. */
  readonly isCrowded = input.required<boolean>();

  protected readonly t = matchText;
  protected readonly more = EllipsisVertical;

  protected runFromMenu({ run }: MatchAction): void {
    void menuClosed().then(run);
  }
}
