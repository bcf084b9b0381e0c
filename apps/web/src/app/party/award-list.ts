import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { AWARD_NAMES, type Award } from '@battleship/ai';
import { Icon, percent } from '@battleship/ui';
import { Clover, Crosshair, Flame, Ghost } from '@battleship/ui/icons';
import { podiumText } from '@battleship/words';
import { Party } from './party';
import { SeatFace } from './seat-face';

const ICONS = { aim: Crosshair, luck: Clover, hiding: Ghost, sinking: Flame };

/** A round's awards, or why they are not known. */
export type Judging = readonly Award[] | 'waiting' | 'failed';

function groundsOf({ name, figure }: Award): string {
  if (name === 'aim') return podiumText('grounds.aim', { accuracy: percent(figure) });
  return podiumText(`grounds.${name}`, { figure });
}

/** Every award has its card from the start, won or not, so that their coming moves nothing. */
@Component({
  selector: 'bs-award-list',
  imports: [Icon, SeatFace],
  template: `
    <ul [attr.aria-label]="t('awards')" [attr.aria-busy]="awards() === 'waiting'">
      @for (card of cards(); track card.name) {
        <li [attr.data-testid]="'award-' + card.name" [class.given]="card.award">
          <bs-icon [of]="card.icon" />
          <h3>{{ t(card.title) }}</h3>
          @if (card.award; as award) {
            <p class="winners">
              @for (winner of award.winners; track $index) {
                @let version = winner.isFormer ? 0 : latest;
                <bs-seat-face [seat]="winner.seat" [version]="version" />
                <bdi>{{ party.nameOf(winner.seat, version) }}</bdi>
              }
            </p>
            <p class="grounds quiet">{{ groundsOf(award) }}</p>
          } @else {
            <p class="none quiet">{{ whyNone() }}</p>
          }
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(var(--award-columns, 1), minmax(0, 1fr));
      gap: 0.5em;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      display: grid;
      grid-template: 1.2em 1.8em minmax(1.25em, auto) / auto minmax(0, 1fr);
      align-items: center;
      column-gap: 0.7em;
      padding: 0.4em 0.7em;
      border: 1px solid var(--border);
      border-radius: 0.7em;
      background: var(--surface);
    }
    bs-icon {
      box-sizing: content-box;
      grid-row: 1 / -1;
      padding: 0.4em;
      border: 0.08em solid var(--border);
      border-radius: 50%;
      color: var(--text-quiet);
      font-size: 1.35em;
    }
    .given bs-icon {
      border-color: var(--accent-line);
      background: var(--accent-wash);
      color: var(--accent-text);
    }
    h3 {
      font-size: 1em;
    }
    .given h3 {
      color: var(--accent-text);
    }
    .winners {
      --face: 1.3em;
      display: flex;
      align-items: center;
      gap: 0.35em;
      font-size: 1.15em;
      font-weight: 650;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .grounds {
      font-size: 0.9em;
      line-height: 1.2;
    }
    .none {
      grid-row: 2 / -1;
      line-height: 1.25;
    }
    .given p {
      animation: appear 400ms ease-out;
    }
    @keyframes appear {
      from {
        opacity: 0;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardList {
  readonly awards = input.required<Judging>();

  protected readonly t = podiumText;
  protected readonly party = inject(Party);
  protected readonly groundsOf = groundsOf;
  protected readonly latest = Infinity;
  protected readonly cards = computed(() => {
    const awards = this.awards();
    return AWARD_NAMES.map((name) => ({
      name,
      title: `award.${name}` as const,
      icon: ICONS[name],
      award: typeof awards === 'string' ? undefined : awards.find((award) => award.name === name),
    }));
  });
  protected readonly whyNone = computed(() => {
    const awards = this.awards();
    return this.t(typeof awards === 'string' ? `none.${awards}` : 'none.unearned');
  });
}
