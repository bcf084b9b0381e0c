import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import {
  accept,
  PRESETS,
  replay,
  type CaptainCommand,
  type Layout,
  type Result,
  type Rules,
  type Square,
} from '@battleship/engine';
import type { Duel } from '../../match/duel';
import { LayoutEditor } from '../../placement/layout-editor';
import { PlacementScreen } from '../../placement/placement-screen';
import { PlacementSession } from '../../placement/placement-session';
import { CoachWords } from '../frame/coach-words';
import { SquarePointer } from '../frame/square-pointer';
import { sayOnArrival } from './say-on-arrival';

const LEARNER = 'learner';

/** What the coach says of a fleet in the making, and the square or control that it points at. */
export interface Prompt {
  readonly words: string;
  readonly detail?: string;
  readonly square?: Square;
  readonly control?: 'ready' | number;
}

/** The real placement screen, with a coach. It stands in for a match, and hands the fleet over at Ready. */
@Component({
  selector: 'bs-lesson-placement',
  imports: [CoachWords, PlacementScreen, SquarePointer],
  providers: [{ provide: PlacementSession, useExisting: LessonPlacement }],
  template: `
    @let prompt = promptFor()(editor());
    <bs-placement-screen
      [draftKey]="draftKey()"
      [side]="side()"
      [isCoached]="true"
      [pointedOut]="prompt.control ?? null"
    >
      <bs-coach-words
        bsCoach
        [words]="fault() || prompt.words"
        [detail]="fault() ? prompt.words : (prompt.detail ?? '')"
        [tone]="fault() ? 'bad' : 'plain'"
      />
      <bs-square-pointer bsOnBoard [squares]="prompt.square ? [prompt.square] : []" />
    </bs-placement-screen>
  `,
  styles: `
    :host {
      --least-board: 240px;
      display: contents;
    }
    /* With room for a refusal as well, so that the chart does not move. */
    bs-coach-words {
      flex: 100%;
      min-height: clamp(5.8rem, 27vmin, 7.8rem);
    }
    @media (orientation: portrait) {
      bs-coach-words {
        margin: 0 -8px;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LessonPlacement implements PlacementSession {
  readonly rules = input.required<Rules>();
  readonly promptFor = input.required<(editor: LayoutEditor) => Prompt>();
  /** What the fleet is kept under, for a lesson that comes back to it. */
  readonly draftKey = input<string | null>(null);
  readonly placed = output<Layout>();

  readonly source = { isServer: false };
  protected readonly side = computed((): Pick<Duel, 'match' | 'me'> => {
    const [rules, { format }] = [this.rules(), PRESETS.classic];
    const opening = { preset: 'classic', rules, format, rated: false, hostId: LEARNER } as const;
    const match = replay([
      { type: 'MatchCreated', version: 1, at: 0, ...opening },
      { type: 'CaptainJoined', version: 2, at: 0, seat: 0, playerId: LEARNER },
    ]);
    return { match, me: match.captain(0) };
  });
  private readonly screen = viewChild.required(PlacementScreen);
  /** The screen's own, once it has been given its inputs, of which one comes from this. */
  protected readonly editor = linkedSignal(() => LayoutEditor.of(this.rules()));
  protected readonly fault = signal('');
  private layout: Layout | null = null;

  constructor() {
    sayOnArrival(() => this.promptFor()(this.screen().editor()));
    afterRenderEffect(() => {
      this.editor.set(this.screen().editor());
      this.fault.set(this.screen().fault());
    });
  }

  send(command: CaptainCommand): Promise<Result<unknown>> {
    if (command.type === 'place') this.layout = command.layout;
    if (command.type === 'ready' && this.layout) this.placed.emit(this.layout);
    return Promise.resolve(accept(null));
  }
}
