import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { Router } from '@angular/router';
import { isDate, localDate, randomId, startsAt } from '@battleship/engine/plain';
import { dailyPuzzle, ENDLESS_SIZES, LEVELS, type Recipe } from '@battleship/solitaire/plain';
import { puzzleText } from '@battleship/words';
import type { Subscription } from 'rxjs';
import { secureRandom } from '../../secure-random';
import { oneOf } from '../../stored-values';
import { unplayed } from '../kept/marks-text';
import { PuzzleChoices } from '../kept/puzzle-choices';
import { PuzzleShelf } from '../kept/puzzle-shelf';
import { PuzzleNotice } from '../puzzle-notice';
import { askWorker } from '../thinking/ask-worker';

/** Has a day's puzzle or a new one made, and gives way to the address that holds it. */
@Component({
  selector: 'bs-making-page',
  imports: [PuzzleNotice],
  template: `
    <bs-puzzle-notice
      [waiting]="t('making')"
      [problem]="wrongDate() || (hasFailed() ? t('workerFailed') : '')"
      [canRetry]="hasFailed()"
      (retried)="hasFailed.set(false)"
    />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MakingPage {
  /** These come from the route and its query. */
  readonly isDaily = input<boolean>();
  readonly date = input<string>();
  readonly size = input<string>();
  readonly level = input<string>();

  private readonly router = inject(Router);
  private readonly shelf = inject(PuzzleShelf);
  private readonly choices = inject(PuzzleChoices).current;
  protected readonly t = puzzleText;
  protected readonly hasFailed = signal(false);
  private readonly day = computed(() =>
    this.isDaily() ? (this.date() ?? localDate(Date.now())) : null,
  );
  protected readonly wrongDate = computed(() => {
    const day = this.day();
    if (day === null) return '';
    if (!isDate(day)) return puzzleText('noSuchDate');
    return startsAt(day) > Date.now() ? puzzleText('notYet') : '';
  });

  constructor() {
    effect((onCleanup) => {
      if (this.wrongDate() || this.hasFailed()) return;
      const day = this.day();
      const making = untracked(() => this.make(day));
      onCleanup(() => making?.unsubscribe());
    });
  }

  private make(date: string | null): Subscription | null {
    // A day's puzzle that has been begun stays the same, even if a later release would make another.
    const begun = date === null ? undefined : this.shelf.dailyOf(date);
    if (begun) {
      this.open(begun.code);
      return null;
    }
    const recipe = date === null ? this.endless() : dailyPuzzle(date);
    return askWorker({ kind: 'make', recipe }).subscribe((puzzle) => {
      this.hasFailed.set(puzzle === 'failed');
      if (puzzle === 'failed') return;
      const kept = unplayed(puzzle, { level: recipe.level, solutions: 'one', date });
      this.shelf.add(kept);
      this.open(kept.code);
    });
  }

  private endless(): Recipe {
    return {
      size: oneOf(ENDLESS_SIZES, Number(this.size())) ?? this.choices().size,
      level: oneOf(LEVELS, this.level()) ?? this.choices().level,
      seed: randomId(secureRandom),
    };
  }

  private open(code: string): void {
    void this.router.navigate(['/solitaire/p', code], { replaceUrl: true });
  }
}
