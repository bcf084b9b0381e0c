import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { TournamentOverview } from '@battleship/contracts';
import { Face, RichText } from '@battleship/ui';
import { displayText, playerName, type Span } from '@battleship/words';
import { PodiumScene } from '../../result/podium-scene';
import { ShareButton } from '../../share/share-button';
import { faceOf } from './entrant-name';

/** How a tournament ended: its podium, who won and Share, beside any buttons that are put in it. */
@Component({
  selector: 'bs-tournament-podium',
  imports: [Face, PodiumScene, RichText, ShareButton],
  template: `
    <div class="verdict">
      <h2 data-testid="headline" [style.--letters]="letters()">
        <span [bsRich]="headline()"></span>
      </h2>
      @if (figures()) {
        <p class="quiet">{{ figures() }}</p>
      }
    </div>
    @if (steps().length > 0) {
      <bs-podium-scene [steps]="steps()" [face]="face" />
    }
    <ng-template #face let-holder><bs-face [of]="faceOf(holder)" /></ng-template>
    <div class="actions">
      <ng-content />
      <bs-share [tournament]="of()" />
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
      justify-content: center;
      gap: 0.7em;
      container-type: inline-size;
    }
    .verdict {
      text-align: center;
      overflow-wrap: anywhere;
    }
    h2 {
      color: var(--accent-text);
      font-size: min(2.2em, 8cqw, max(1.4em, 170cqw / var(--letters)));
      text-wrap: balance;
    }
    bs-podium-scene {
      flex: 1 1 var(--podium-height, clamp(11em, min(56cqw, 42dvh), 22em));
      min-height: 0;
    }
    .actions {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.5em;
      font-size: 1rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentPodium {
  readonly of = input.required<TournamentOverview>();

  protected readonly faceOf = faceOf;
  protected readonly steps = computed(() =>
    [1, 2, 3]
      .map((place) => ({ place, holders: this.of().podium.filter(({ rank }) => rank === place) }))
      .filter(({ holders }) => holders.length > 0),
  );
  protected readonly headline = computed((): readonly Span[] => {
    const [first, second, ...rest] = this.of().podium.filter(({ rank }) => rank === 1);
    if (!first) return displayText.rich('noWinner');
    const name = playerName(first.name);
    if (!second) return displayText.rich('wins', { name });
    return rest.length === 0
      ? displayText.rich('twoShare', { name, other: playerName(second.name) })
      : displayText.rich('manyShare', { name });
  });
  /** A long headline is set smaller, to leave the podium its room. */
  protected readonly letters = computed(() =>
    this.headline().reduce((sum, { text }) => sum + text.length, 0),
  );
  protected readonly figures = computed(() => {
    const { podium, format, playerCount: players } = this.of();
    const best = podium.find(({ rank }) => rank === 1);
    if (!best) return '';
    return format === 'arena'
      ? displayText('winningScore', { points: best.points, players })
      : displayText('winningRecord', { wins: best.wins, players });
  });
}
