import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { sumUp, wasHelpedByMemory, type AimFigures, type Review } from '@battleship/ai';
import { hasWeapons, type Battle, type Match, type Seat } from '@battleship/engine';
import { Face, SeatColour, SideBadge, percent } from '@battleship/ui';
import { replayText, sideName, verdictInWords } from '@battleship/words';
import { BotTag } from '../../captains/bot-tag';
import { RaceChart } from './race-chart';
import type { FaceAt } from '../seat-faces';
import type { NameAt } from '../seat-names';
import { worstMoves } from './retry';

type FiguresInWords = Readonly<Record<'accuracy' | 'luck' | 'weapons', string>>;

function figuresInWords({ accuracy, hits, expectedHits, weapons }: AimFigures): FiguresInWords {
  return {
    accuracy: accuracy === null ? '–' : percent(accuracy),
    luck: replayText('luckFigures', { hits, expectedHits }),
    weapons: weapons ? replayText('weaponFigures', { ...weapons }) : '',
  };
}

/** Was that skill or luck? */
@Component({
  selector: 'bs-review-panel',
  imports: [BotTag, Face, SeatColour, SideBadge, RaceChart],
  templateUrl: './review-panel.html',
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 10px;
      font-size: 0.875rem;
      overflow-wrap: anywhere;
    }
    .summary {
      font-size: 0.95rem;
    }
    section {
      padding-top: 8px;
      border-top: 1px solid var(--border);
    }
    section.side {
      border-top-width: 3px;
    }
    h2 {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 4px 8px;
      font-size: 1rem;
    }
    h2 bdi {
      flex: 1 1 auto;
      max-width: calc(100% - 4em);
      text-align: left;
    }
    h2 button {
      min-height: 32px;
      font: 550 0.85rem var(--font-text);
    }
    dl {
      display: grid;
      grid-template-columns: auto 1fr;
      gap: 1px 12px;
      margin: 4px 0 0;
    }
    dt {
      color: var(--text-quiet);
      white-space: nowrap;
    }
    dd {
      margin: 0;
    }
    summary {
      padding: 4px 0;
      cursor: pointer;
    }
    details p {
      margin-top: 6px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewPanel {
  readonly review = input.required<Review>();
  readonly battle = input.required<Battle>();
  readonly match = input.required<Match>();
  readonly nameAt = input.required<NameAt>();
  readonly faceAt = input.required<FaceAt>();
  readonly current = input.required<number>();
  readonly chosen = output<number>();
  readonly tryAgain = output<Seat>();

  protected readonly t = replayText;
  protected readonly summary = computed(() =>
    sumUp(this.review(), this.match(), (seat) => this.nameAt()(seat), sideName)
      .map(verdictInWords)
      .join(' '),
  );
  protected readonly isArmed = computed(() => hasWeapons(this.match().rules));
  private readonly captains = computed(() => {
    const review = this.review();
    // Whoever was removed from a party comes before the AI that played on, and has the seat's retries.
    const former = review.former ?? [];
    const all = [
      ...former.map((captain) => ({
        ...captain,
        name: this.nameAt()(captain.seat, 0),
        face: this.faceAt()(captain.seat, 0),
        isFirst: true,
      })),
      ...review.captains.map((captain) => ({
        ...captain,
        name: this.nameAt()(captain.seat),
        face: this.faceAt()(captain.seat),
        isFirst: !former.some(({ seat }) => seat === captain.seat),
      })),
    ].sort((a, b) => a.seat - b.seat);
    return all.map((captain) => ({
      ...captain,
      ...figuresInWords(captain),
      hiding: replayText('hidingFigures', {
        shots: Math.round(captain.shotsToFind),
        usual: review.usualShotsToFind,
      }),
      hasRemembered: wasHelpedByMemory(this.match(), captain.seat),
      hasRegrets: captain.isFirst && worstMoves(this.battle(), review, captain.seat).length > 0,
    }));
  });
  /** Each side with its captains or, where there are no sides, all the captains together. */
  protected readonly groups = computed(
    () =>
      this.review().sides?.map((aim) => ({
        team: { side: aim.side, name: sideName(aim.side), ...figuresInWords(aim) },
        captains: this.captains().filter(
          ({ seat }) => this.match().captain(seat).side === aim.side,
        ),
      })) ?? [{ team: null, captains: this.captains() }],
  );
}
