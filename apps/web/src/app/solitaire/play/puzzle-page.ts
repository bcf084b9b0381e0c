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
import { localDate } from '@battleship/engine/plain';
import { fromCode, toCode } from '@battleship/solitaire/plain';
import { messageOf, puzzleText } from '@battleship/words';
import type { Subscription } from 'rxjs';
import { unplayed } from '../kept/marks-text';
import { PuzzleShelf } from '../kept/puzzle-shelf';
import { PuzzleNotice } from '../puzzle-notice';
import { askWorker } from '../thinking/ask-worker';
import type { Opened } from './attempt';
import { PuzzleScreen } from './puzzle-screen';

/** Opens the puzzle that its address holds. One that is new to this browser is checked first. */
@Component({
  selector: 'bs-puzzle-page',
  imports: [PuzzleNotice, PuzzleScreen],
  template: `
    @if (opened(); as opened) {
      <!-- Each puzzle gets a screen of its own, with its own timer and steps to undo. -->
      @for (each of [opened]; track each.kept.code) {
        <bs-puzzle-screen [opened]="each" />
      }
    } @else {
      <bs-puzzle-notice
        [waiting]="t('checking')"
        [problem]="hasFailed() ? t('workerFailed') : problem()"
        [canRetry]="hasFailed()"
        (retried)="tries.set(tries() + 1)"
      />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzlePage {
  readonly code = input.required<string>();

  private readonly shelf = inject(PuzzleShelf);
  protected readonly t = puzzleText;
  protected readonly opened = signal<Opened | null>(null);
  protected readonly problem = computed(() => {
    const read = fromCode(this.code());
    if (!read.ok) return messageOf(read);
    return this.isImpossible() ? puzzleText('impossible') : '';
  });
  private readonly isImpossible = signal(false);
  protected readonly hasFailed = signal(false);
  protected readonly tries = signal(0);

  constructor() {
    effect((onCleanup) => {
      const code = this.code();
      this.tries();
      const checking = untracked(() => this.open(code));
      onCleanup(() => checking?.unsubscribe());
    });
  }

  private open(code: string): Subscription | null {
    const read = fromCode(code);
    this.opened.set(null);
    this.hasFailed.set(false);
    this.isImpossible.set(false);
    if (!read.ok) return null;
    const puzzle = read.value;
    const known = this.shelf.find(toCode(puzzle));
    if (known) {
      this.opened.set({ puzzle, kept: known });
      return null;
    }
    const today = localDate(Date.now());
    return askWorker({ kind: 'survey', puzzle, today }).subscribe((survey) => {
      if (survey === 'failed') this.hasFailed.set(true);
      else if (survey === 'impossible') this.isImpossible.set(true);
      else {
        const kept = unplayed(puzzle, survey);
        this.shelf.add(kept);
        this.opened.set({ puzzle, kept });
      }
    });
  }
}
