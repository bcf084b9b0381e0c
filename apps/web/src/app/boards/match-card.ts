import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { ShownMatch } from '@battleship/contracts';
import { nameOf, phaseName, RichTag, RichText, rulesName } from '@battleship/ui';
import { boardsText, type Span } from '@battleship/words';
import { CardSide } from './card-side';

/** A position is read a moment after its summary, so it is the one to believe. */
export function hasEnded({ position, phase }: ShownMatch): boolean {
  return (position?.phase ?? phase) === 'finished';
}

/** A duel at a glance, as one link. It keeps its size whatever happens in the match. */
@Component({
  selector: 'bs-match-card',
  imports: [CardSide, RichTag, RichText, RouterLink],
  template: `
    @let match = of();
    <a [routerLink]="[winner() ? '/replay' : '/match', match.id]">
      <div class="about">
        <span class="state" [class.live]="state() === 'live'">{{ t(state()) }}</span>
        <span class="quiet">{{ rulesName(match) }}</span>
      </div>
      @for (captain of match.captains; track captain.seat) {
        <bs-card-side [captain]="captain" [position]="match.position" />
      }
      <p data-testid="card-news" [class.won]="winner()" [bsRich]="news()">
        <bdi *bsTag="'bdi'; let name">{{ name }}</bdi>
      </p>
    </a>
  `,
  styles: `
    a {
      display: grid;
      grid-template: auto 1fr auto / repeat(2, minmax(0, 1fr));
      gap: 0.625rem 0.875rem;
      height: 100%;
      padding: 0.75rem 0.875rem 0.625rem;
      border: 1px solid var(--border);
      border-radius: 0.875rem;
      background: var(--surface);
      text-decoration: none;
      transition: border-color 120ms;
    }
    a:hover {
      border-color: var(--border-strong);
      background: var(--surface-raised);
    }
    .about,
    p {
      display: flex;
      grid-column: 1 / -1;
    }
    .about {
      justify-content: space-between;
      gap: 8px;
      font-size: 0.78rem;
    }
    .state {
      display: inline-flex;
      align-items: center;
      gap: 6px;
      color: var(--text-quiet);
      font-weight: 650;
    }
    .live {
      color: var(--text);
    }
    .live::before {
      content: '';
      border: 4px solid var(--hit);
      border-radius: 50%;
    }
    p {
      justify-content: center;
      padding-top: 0.5rem;
      border-top: 1px solid var(--border);
      color: var(--text-quiet);
      font-size: 0.9rem;
      white-space: pre;
    }
    /* Across a room, there is only space for who is playing and how it stands. */
    :host-context(.bare-cards) a {
      grid-template-rows: 1fr auto;
      gap: 0.4rem 0.5rem;
      padding: 0.5rem 0.6rem 0.4rem;
    }
    :host-context(.bare-cards) .about {
      display: none;
    }
    :host-context(.bare-cards) p {
      padding-top: 0.3rem;
    }
    .won {
      color: var(--text);
      font-weight: 650;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchCard {
  readonly of = input.required<ShownMatch>();
  /** The server cannot be reached, so the match may have moved on. */
  readonly isStale = input(false);

  protected readonly t = boardsText;
  protected readonly rulesName = rulesName;
  protected readonly winner = computed(() => this.nameIn(this.of().position?.winner));
  protected readonly state = computed(() => {
    if (hasEnded(this.of())) return 'finished';
    return this.isStale() ? 'reconnecting' : 'live';
  });
  protected readonly news = computed((): readonly Span[] => {
    const [match, winner] = [this.of(), this.winner()];
    const toFire = this.nameIn(match.position?.turn);
    if (winner) return boardsText.rich('won', { name: winner });
    if (toFire) return boardsText.rich('toFire', { name: toFire });
    const { phase } = match.position ?? match;
    return [
      { text: match.position && hasEnded(match) ? boardsText('noWinner') : phaseName(phase) },
    ];
  });

  private nameIn(seat: number | null | undefined): string | null {
    const captain = this.of().captains.find((each) => each.seat === seat);
    return captain ? nameOf(captain) : null;
  }
}
