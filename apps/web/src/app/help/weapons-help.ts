import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import {
  Chart,
  Sector,
  type Lettering,
  type Rules,
  type Weapon,
  type WeaponAim,
} from '@battleship/engine';
import {
  Board,
  Icon,
  RichTag,
  RichText,
  SquareMark,
  weaponDescription,
  weaponIcon,
} from '@battleship/ui';
import { weaponRuleText } from '@battleship/words';
import { carriedBy } from '../new-game/carried-weapons';

const SIZE = 5;

const exampleOf = (weapon: Weapon): WeaponAim => ({
  weapon,
  square: { row: 2, col: weapon === 'torpedo' ? 0 : 2 },
  direction: 'across',
});

/** The weapons that these rules have, each with its pattern on a small chart. */
@Component({
  selector: 'bs-weapons-help',
  imports: [Board, Icon, RichTag, RichText, SquareMark],
  template: `
    <h3>{{ t('help.title') }}</h3>
    <p>{{ t('help.about') }}</p>
    <ul>
      @for (each of carried(); track each.weapon) {
        <li>
          <bs-board
            inert
            aria-hidden="true"
            [label]="each.title"
            [sector]="sector()"
            [chart]="chart()"
            [fogged]="true"
            [preview]="each.example"
          />
          <p>
            <strong><bs-icon [of]="iconOf(each.weapon)" />{{ each.title }}</strong>
            {{ describe(each.weapon) }}
            <span class="quiet">{{ each.carriers }}</span>
          </p>
        </li>
      }
      @if (hasSonar()) {
        <li class="legend quiet">
          <p>
            <span class="square"><bs-mark mark="contact" /></span>{{ t('help.contact') }}
          </p>
          <p>
            <span class="square"><bs-mark mark="clear" /></span>{{ t('help.clear') }}
          </p>
        </li>
      }
    </ul>
    <p [bsRich]="t.rich('help.keys')">
      <kbd *bsTag="'key'; let text">{{ text }}</kbd>
    </p>
  `,
  styleUrl: './help-dialog.css',
  styles: `
    :host {
      display: grid;
      gap: 8px;
    }
    :host ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
      gap: 10px 18px;
    }
    :host li:not(.legend) {
      gap: 12px;
      color: var(--text);
      line-height: 1.3;
    }
    bs-board {
      --board-gutter: 0px;
      flex: none;
      width: 5rem;
      height: 5rem;
    }
    strong,
    .legend p {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    :host .legend {
      display: grid;
      align-content: center;
    }
    .square {
      flex: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WeaponsHelp {
  readonly rules = input.required<Rules>();
  readonly lettering = input.required<Lettering | null>();

  protected readonly t = weaponRuleText;
  protected readonly describe = weaponDescription;
  protected readonly iconOf = weaponIcon;
  protected readonly chart = computed(() => new Chart(SIZE, 'rows', undefined, this.lettering()));
  protected readonly sector = computed(() => Sector.empty({ ...this.rules(), size: SIZE }));
  protected readonly carried = computed(() =>
    carriedBy(this.rules().fleet).map((each) => ({ ...each, example: exampleOf(each.weapon) })),
  );
  protected readonly hasSonar = computed(() =>
    this.carried().some(({ weapon }) => weapon === 'sonar'),
  );
}
