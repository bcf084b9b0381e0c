import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { FLAG_PAINT, flagOf } from '@battleship/art';
import type { Player } from '@battleship/contracts';
import {
  FLAG_COLOURS,
  FLAG_PATTERNS,
  type Flag,
  type FlagColour,
  type FlagPattern,
} from '@battleship/contracts/plain';
import { Face, FormTask, TaskStatus } from '@battleship/ui';
import { flagText } from '@battleship/words';
import { Account } from './account';

type Part = 'field' | 'charge';

const isSame = (a: Flag, b: Flag): boolean =>
  a.pattern === b.pattern && a.field === b.field && a.charge === b.charge;

/** A pattern and two colours, tried on before they are saved. */
@Component({
  selector: 'bs-flag-chooser',
  imports: [Face, TaskStatus],
  templateUrl: './flag-chooser.html',
  styleUrl: './flag-chooser.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FlagChooser {
  readonly player = input.required<Player>();

  private readonly http = inject(Account).http;
  /** The player is asked for again whenever the tab is shown, which must not undo a choice. */
  private readonly flown = computed(() => flagOf(this.player()), { equal: isSame });
  protected readonly draft = linkedSignal(this.flown);
  protected readonly t = flagText;
  protected readonly task = new FormTask();
  protected readonly patterns = FLAG_PATTERNS;
  protected readonly colours = FLAG_COLOURS;
  protected readonly parts: readonly Part[] = ['field', 'charge'];
  protected readonly paint = FLAG_PAINT;

  protected flying(pattern = this.draft().pattern): { player: Player } {
    return { player: { ...this.player(), flag: { ...this.draft(), pattern } } };
  }

  protected choosePattern(pattern: FlagPattern): void {
    this.change({ ...this.draft(), pattern });
  }

  /** Taking the other part's colour swaps the two, so that the pattern never vanishes. */
  protected chooseColour(part: Part, colour: FlagColour): void {
    const [flag, other] = [this.draft(), part === 'field' ? 'charge' : 'field'] as const;
    this.change({
      ...flag,
      [part]: colour,
      ...(flag[other] === colour && { [other]: flag[part] }),
    });
  }

  protected patternName(pattern: FlagPattern): string {
    return flagText(`pattern.${pattern}`);
  }

  protected colourName(colour: FlagColour): string {
    return flagText(`colour.${colour}`);
  }

  protected save(event: Event): void {
    event.preventDefault();
    void this.task.run(() => this.http.chooseFlag(this.draft()), flagText('saved'));
  }

  private change(flag: Flag): void {
    this.draft.set(flag);
    this.task.done.set('');
  }
}
