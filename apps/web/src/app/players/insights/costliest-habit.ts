import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { HabitCode, Insights } from '@battleship/contracts';
import { insightsText } from '@battleship/words';
import { HabitMoveLink } from './habit-move';

/** The lesson that teaches a way out of each habit. None is about weapons. */
const LESSONS: Readonly<Record<HabitCode, 'first' | 'parity' | 'room' | 'edges' | null>> = {
  'no-room': 'room',
  'left-damaged': 'first',
  'off-line': 'first',
  'wrong-side': 'room',
  'left-contact': null,
  crowding: 'parity',
  'much-rim': 'edges',
  'little-rim': 'edges',
  'tight-water': 'room',
  'weapon-aim': null,
};

/** The habit that wastes most of a player's shots, the moves that show it, and what to do about it. */
@Component({
  selector: 'bs-costliest-habit',
  imports: [HabitMoveLink, RouterLink],
  template: `
    <h3>{{ t('costliestHabit') }}</h3>
    <p class="sentence" data-testid="habit">{{ sentence() }}</p>
    @if (of().habit; as habit) {
      <ul data-testid="habit-moves">
        @for (move of habit.moves; track move.matchId + ' ' + move.move) {
          <li><bs-habit-move [of]="move" /></li>
        }
      </ul>
      <p class="quiet">{{ t('aboutMoves', { count: habit.count, duels: of().recent }) }}</p>
    }
    <div class="ways">
      <a class="button primary" routerLink="/learn/drills">{{ t('practise') }}</a>
      @if (lesson(); as lesson) {
        <a class="button" [routerLink]="['/learn', lesson.name]">{{ lesson.words }}</a>
      }
    </div>
  `,
  styles: `
    :host {
      display: grid;
      gap: 10px;
    }
    h3 {
      font-size: 1rem;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(3, minmax(0, 11rem));
      gap: clamp(8px, 2vw, 20px);
      margin: 0;
      padding: 0;
      list-style: none;
    }
    .quiet {
      font-size: 0.875rem;
    }
    .ways {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CostliestHabitCard {
  readonly of = input.required<Insights>();

  protected readonly t = insightsText;
  protected readonly sentence = computed(() => {
    const { habit, enoughMoves } = this.of();
    if (!habit) return insightsText(enoughMoves ? 'noHabit' : 'tooFewMoves');
    return insightsText(`habit.${habit.code}`, { cost: Math.round(10 * habit.cost) / 10 });
  });
  protected readonly lesson = computed(() => {
    const { habit } = this.of();
    const name = habit && LESSONS[habit.code];
    return name && { name, words: insightsText(`lesson.${name}`) };
  });
}
