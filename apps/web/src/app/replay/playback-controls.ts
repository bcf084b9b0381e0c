import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
} from '@battleship/ui/icons';
import { replayText } from '@battleship/words';
import { Dialogs } from '../dialogs/dialogs';
import type { Playhead } from './playhead';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** The buttons, scrubber and keys that move through a replay. */
@Component({
  selector: 'bs-playback-controls',
  imports: [Icon],
  template: `
    @let head = of();
    <button
      type="button"
      class="button plain"
      [attr.aria-label]="t('firstMove')"
      [title]="t('firstMoveHint')"
      (click)="head.goTo(0)"
    >
      <bs-icon [of]="icons.ChevronFirst" />
    </button>
    <button
      type="button"
      class="button plain"
      [attr.aria-label]="t('back')"
      [title]="t('backHint')"
      (click)="head.step(-1)"
    >
      <bs-icon [of]="icons.ChevronLeft" />
    </button>
    <button
      type="button"
      class="button primary"
      [attr.aria-label]="head.isPlaying() ? t('pause') : t('play')"
      (click)="head.toggle()"
    >
      <bs-icon [of]="head.isPlaying() ? icons.Pause : icons.Play" />
    </button>
    <button
      type="button"
      class="button plain"
      [attr.aria-label]="t('next')"
      [title]="t('nextHint')"
      (click)="head.step(1)"
    >
      <bs-icon [of]="icons.ChevronRight" />
    </button>
    <button
      type="button"
      class="button plain"
      [attr.aria-label]="t('lastMove')"
      [title]="t('lastMoveHint')"
      (click)="head.goTo(head.last())"
    >
      <bs-icon [of]="icons.ChevronLast" />
    </button>
    <input
      #scrubber
      type="range"
      [attr.aria-label]="t('move')"
      [max]="head.last()"
      [value]="head.move()"
      (input)="head.goTo(scrubber.valueAsNumber)"
    />
    <span class="figures quiet" data-testid="move">{{ head.move() }} / {{ head.last() }}</span>
    <select
      #speed
      class="input"
      [attr.aria-label]="t('speed')"
      (change)="head.speed.set(+speed.value)"
    >
      @for (option of speeds; track option) {
        <option [value]="option" [selected]="option === head.speed()">
          {{ t('times', { speed: option }) }}
        </option>
      }
    </select>
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0 2px;
    }
    .button {
      padding: 0;
    }
    input {
      flex: 1;
      min-width: 0;
      height: 32px;
      margin: 0 8px;
    }
    span {
      min-width: 4.6em;
      font-size: 0.875rem;
      text-align: center;
    }
    select {
      width: auto;
      padding: 0 4px;
    }
    @media (max-width: 640px) {
      :host {
        flex-wrap: wrap;
      }
      input {
        flex: 100%;
        order: -1;
      }
    }
    @media (max-width: 384px) {
      input {
        flex-basis: 60%;
      }
      span {
        min-width: 25%;
        order: -1;
      }
    }
  `,
  host: { '(document:keydown)': 'onKey($event)', '(document:focusin)': 'onFocus($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlaybackControls {
  readonly of = input.required<Playhead>();

  private readonly dialogs = inject(Dialogs);
  protected readonly t = replayText;
  protected readonly icons = { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play };
  protected readonly speeds = SPEEDS;
  /** The focused control, if it has a use of its own for the keys that step. */
  private keyUser: Element | null = null;

  /** Radio buttons keep the arrows when Tab led to them. After a click on one, they go on stepping. */
  protected onFocus({ target }: FocusEvent): void {
    const keepsArrows = '[type="range"], [type="radio"]:focus-visible';
    this.keyUser = target instanceof Element && target.matches(keepsArrows) ? target : null;
  }

  protected onKey(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const isTaken = target === this.keyUser;
    if (isTaken || ctrlKey || metaKey || altKey || defaultPrevented || this.dialogs.isOpen) return;
    const head = this.of();
    const moves: Partial<Record<string, number>> = {
      ArrowLeft: head.move() - 1,
      ArrowRight: head.move() + 1,
      Home: 0,
      End: head.last(),
    };
    const move = moves[key];
    if (move === undefined) return;
    event.preventDefault();
    head.goTo(move);
  }
}
