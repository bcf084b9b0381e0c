import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { FIRST_RULES, type FirstMatch } from '@battleship/ai';
import { Chart, sameSquare, type Sector, type Square } from '@battleship/engine';
import { Board, Icon } from '@battleship/ui';
import { Crosshair } from '@battleship/ui/icons';
import { firstLessonText } from '@battleship/words';
import { Settings } from '../../settings/settings';
import { Sound } from '../../sound/sound';
import { CoachBoard } from '../frame/coach-board';
import type { Tone } from '../frame/coach-words';
import { sayOnArrival } from '../lessons/say-on-arrival';
import { soundShot } from '../lessons/shot-sound';

/** Long enough to see one's own shot land first. */
const REPLY_AFTER_MS = 900;

/** The first lesson's battle. As in a real one, a tap aims, and Fire fires. */
@Component({
  selector: 'bs-guided-battle',
  imports: [Board, CoachBoard, Icon],
  template: `
    <bs-coach-board
      [sector]="match().theirs"
      [words]="said().words"
      [detail]="said().detail"
      [tone]="said().tone"
      [interactive]="target() !== null"
      [aim]="crosshairs()"
      [pointers]="rings()"
      (chosen)="choose($event)"
    >
      <div class="own" bsAside>
        <bs-board
          data-testid="own-board"
          [label]="t('yourWaters')"
          [sector]="own()"
          [chart]="chart"
        />
        <p class="quiet" role="status" data-testid="reply">{{ reply() }}</p>
      </div>
      <!-- One button throughout, so that the keyboard's focus stays on it. -->
      <button
        #main
        type="button"
        class="button primary"
        data-testid="fire"
        [class.pointed-out]="aim() || !target()"
        [attr.aria-disabled]="!aim() && target() !== null"
        (click)="target() ? fire() : left.emit()"
      >
        @if (target()) {
          <bs-icon [of]="crosshair" />
        }
        {{ t(target() ? 'fire' : 'finish') }}
      </button>
    </bs-coach-board>
  `,
  styles: `
    :host {
      display: contents;
    }
    .own {
      --map: clamp(72px, 30dvh - 98px, 200px);
      display: grid;
      grid-template: var(--map) / var(--map) minmax(0, 1fr);
      gap: 12px;
      font-size: clamp(0.85rem, 3.8vmin, 1rem);
      line-height: 1.3;
    }
    bs-board {
      --board-gutter: 0px;
    }
    p {
      align-self: center;
    }
    button {
      font-size: 1.15rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GuidedBattle {
  readonly match = input.required<FirstMatch>();
  readonly fired = output<FirstMatch>();
  /** The learner has seen the last ship sink. */
  readonly left = output();

  private readonly settings = inject(Settings).current;
  private readonly sound = inject(Sound);
  private readonly board = viewChild.required(CoachBoard);
  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');
  protected readonly t = firstLessonText;
  protected readonly crosshair = Crosshair;
  protected readonly chart = new Chart(FIRST_RULES.size, FIRST_RULES.letters);

  protected readonly aim = signal<Square | null>(null);
  /** A square that was chosen though it is known already. */
  private readonly spent = signal<Square | null>(null);
  private readonly advice = computed(() => this.match().advice);
  /** The square that the coach points at, until the match is won. */
  protected readonly target = computed(() => {
    const advice = this.advice();
    return advice.code === 'won' ? null : advice.square;
  });
  protected readonly crosshairs = computed(() => [this.aim() ?? []].flat());
  protected readonly rings = computed(() => (this.aim() ? [] : [this.target() ?? []].flat()));
  /** It trails by the rival's answer, for a moment. */
  protected readonly own = linkedSignal<FirstMatch, Sector>({
    source: this.match,
    computation: (match, before) => before?.source.own ?? match.own,
  });

  protected readonly said = computed((): { words: string; detail: string; tone: Tone } => {
    const { t, chart } = this;
    const [advice, aim, spent] = [this.advice(), this.aim(), this.spent()];
    if (advice.code === 'won') return { words: t('won'), detail: t('won.next'), tone: 'good' };
    if (aim) {
      const detail = t('aimed', { square: chart.label(aim) });
      return { words: t('pressFire'), detail, tone: 'plain' };
    }
    const square = chart.label(advice.square);
    if (spent) {
      const words = t('spent', { square: chart.label(spent) });
      return { words, detail: t('next.miss', { square }), tone: 'plain' };
    }
    return {
      words: advice.code === 'sunk' ? t('sunk', { ship: advice.ship }) : t(`after.${advice.code}`),
      detail: t(`next.${advice.code}`, { square }),
      tone: ['hit', 'line', 'sunk'].includes(advice.code) ? 'good' : 'plain',
    };
  });

  protected readonly reply = computed(() => {
    const own = this.own();
    const shot = own.impacts.at(-1);
    if (!this.target()) return this.t('reply.over');
    if (!shot) return this.t('reply.none');
    const ship = own.shipAt(shot.square)?.name ?? '';
    return this.t(`reply.${shot.result}`, { ship, square: this.chart.label(shot.square) });
  });

  constructor() {
    sayOnArrival(this.said);
    afterNextRender(() => this.board().focus(this.target() ?? undefined));
    effect((onCleanup) => {
      const { own } = this.match();
      if (own === untracked(this.own)) return;
      const timer = setTimeout(() => {
        this.own.set(own);
        soundShot(this.sound, own.impacts.at(-1));
      }, REPLY_AFTER_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  /** Choosing the same square again fires, as Enter does in a real match. */
  protected choose(square: Square): void {
    const [isOpen, before] = [this.match().theirs.markAt(square) === 'open', this.aim()];
    this.aim.set(isOpen ? square : null);
    this.spent.set(isOpen ? null : square);
    this.board().focus(square);
    if (this.settings().oneClickFire || (before && sameSquare(before, square))) this.fire();
  }

  protected fire(): void {
    const aim = this.aim();
    if (!aim) return;
    const after = this.match().fire(aim);
    this.aim.set(null);
    soundShot(this.sound, after.theirs.impacts.at(-1));
    this.fired.emit(after);
    if (after.advice.code === 'won') this.main().nativeElement.focus();
  }
}
