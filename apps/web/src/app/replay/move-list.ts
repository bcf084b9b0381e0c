import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import type { MatchEvent, Move } from '@battleship/engine';
import { Face, Icon, SideBadge, weaponIcon, weaponName } from '@battleship/ui';
import { replayText } from '@battleship/words';
import type { FaceAt } from './seat-faces';
import type { NameAt } from './seat-names';

/** Such as "Barrage: 2 hits in 9 squares". */
function useInBrief({ weapon, contact }: MatchEvent<'WeaponUsed'>, shots: Move['shots']): string {
  if (weapon === 'sonar') return replayText(contact ? 'sonar.contact' : 'sonar.clear');
  return replayText('strike', {
    weapon: weaponName(weapon),
    hits: shots.filter(({ result }) => result !== 'miss').length,
    squares: shots.length,
  });
}

function markOf({ shots }: Move): 'hit' | 'miss' | null {
  if (shots.length === 0) return null;
  return shots.some(({ result }) => result !== 'miss') ? 'hit' : 'miss';
}

@Component({
  selector: 'bs-move-list',
  imports: [Face, Icon, SideBadge],
  template: `
    <ol [attr.aria-label]="t('moves')" data-testid="moves">
      @for (row of rows(); track $index) {
        @let isCurrent = $index + 1 === current();
        <li>
          <button
            type="button"
            [tabindex]="isCurrent || ($first && current() === 0) ? 0 : -1"
            [attr.aria-current]="isCurrent ? 'step' : null"
            (click)="chosen.emit($index + 1)"
          >
            <span class="number quiet">{{ $index + 1 }}</span>
            <span class="who">
              @if (row.side !== null) {
                <bs-side-badge [side]="row.side" />
              }
              <bs-face [of]="row.face" />
            </span>
            <bdi>{{ row.name }}</bdi>
            <span>{{ row.label }}</span>
            <span [class.problem]="row.mark === 'hit'" [class.quiet]="row.mark === 'miss'">{{
              row.mark ? t(row.mark) : ''
            }}</span>
            @if (row.use; as use) {
              <span class="use"><bs-icon [of]="use.icon" />{{ use.words }}</span>
            }
            @for (ship of row.sunk; track $index) {
              <strong>{{ t('sank', { ship }) }}</strong>
            }
          </button>
        </li>
      }
    </ol>
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      overflow-y: auto;
      contain: strict;
    }
    /* The rows share their columns, so that the last is as wide as its longest word. */
    ol {
      display: grid;
      grid-template-columns: auto auto minmax(0, 1fr) auto auto;
      column-gap: 8px;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li,
    button {
      display: grid;
      grid-column: 1 / -1;
      grid-template-columns: subgrid;
    }
    button {
      align-items: center;
      min-height: 32px;
      padding: 4px 6px;
      border: 0;
      border-radius: 6px;
      outline-offset: -2px;
      background: none;
      color: inherit;
      font: 0.875rem var(--font-text);
      font-variant-numeric: tabular-nums;
      text-align: left;
      white-space: nowrap;
      cursor: pointer;
    }
    button:hover,
    [aria-current] {
      background: var(--accent-wash);
    }
    .number {
      text-align: right;
    }
    bdi {
      overflow: hidden;
      text-align: left;
      text-overflow: ellipsis;
    }
    .who,
    .use {
      display: flex;
      align-items: center;
      gap: 4px;
    }
    .use,
    strong {
      grid-column: 3 / -1;
      contain: inline-size;
      font-size: 0.8rem;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveList {
  readonly moves = input.required<readonly Move[]>();
  readonly nameAt = input.required<NameAt>();
  readonly faceAt = input.required<FaceAt>();
  readonly current = input.required<number>();
  readonly chosen = output<number>();

  protected readonly t = replayText;
  protected readonly rows = computed(() =>
    this.moves().map((move) => {
      const { act, shots, aimedIn } = move;
      return {
        name: this.nameAt()(act.seat, act.version),
        face: this.faceAt()(act.seat, act.version),
        side: aimedIn.hasSides ? aimedIn.captain(act.seat).side : null,
        label: aimedIn.chartOf(act.target).label(act.square),
        mark: markOf(move),
        use: act.type === 'WeaponUsed' && {
          icon: weaponIcon(act.weapon),
          words: useInBrief(act, shots),
        },
        sunk: shots.flatMap(({ ship }) => aimedIn.rules.fleet[ship ?? -1]?.name ?? []),
      };
    }),
  );

  constructor() {
    const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // Not `scrollIntoView`, which on a phone would drag the page away from the boards.
    afterRenderEffect(() => {
      const row = host.querySelectorAll('li')[Math.max(0, this.current() - 1)];
      if (!row) return;
      host.scrollTop = Math.min(
        row.offsetTop,
        Math.max(host.scrollTop, row.offsetTop + 2 * row.offsetHeight - host.clientHeight),
      );
    });
  }
}
