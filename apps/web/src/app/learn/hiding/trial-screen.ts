import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { HIDING_RULES, TRIAL_HUNTS, type HidingTrial } from '@battleship/ai';
import { Sector, type Layout } from '@battleship/engine';
import { shellFlightMs } from '@battleship/ui';
import { hidingLessonText } from '@battleship/words';
import { CoachBoard } from '../frame/coach-board';
import type { Tone } from '../frame/coach-words';
import { sayOnArrival } from '../lessons/say-on-arrival';

const SHOT_MS = 220;
const TONES = { good: 'good', usual: 'plain', poor: 'bad' } as const;

/** Plays one of the captain's hunts of a layout, and then tells how long they take, and why. */
@Component({
  selector: 'bs-trial-screen',
  imports: [CoachBoard],
  template: `
    <bs-coach-board
      [sector]="sector()"
      [words]="said().words"
      [detail]="said().detail"
      [tone]="said().tone"
      [fogged]="false"
      [interactive]="false"
      [stage]="hasFailed() ? 'failed' : result() ? 'judged' : 'hunting'"
    >
      <div bsAside>
        @if (result()) {
          <ul data-testid="reasons">
            @for (reason of reasons(); track $index) {
              <li>{{ reason }}</li>
            }
          </ul>
        } @else if (shown() > 0) {
          <p class="quiet figures">{{ t('shot', { shot: shown() }) }}</p>
        }
      </div>
      @if (result()) {
        <button type="button" class="button" (click)="again.emit()">{{ t('again') }}</button>
      }
      <button #main type="button" class="button" [class.primary]="result()" (click)="press()">
        {{ t(result() ? 'finish' : hasFailed() ? 'again' : 'toResult') }}
      </button>
    </bs-coach-board>
  `,
  styles: `
    :host {
      display: contents;
    }
    ul {
      display: grid;
      gap: 0.3em;
      margin: 0;
      padding-left: 1.2em;
      font-size: clamp(0.8rem, 3.6vmin, 1rem);
      line-height: 1.25;
    }
    p {
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrialScreen {
  readonly layout = input.required<Layout>();
  /** The mean shots, as they are told. */
  readonly tried = output<number>();
  readonly again = output();
  readonly left = output();

  private readonly main = viewChild.required<ElementRef<HTMLElement>>('main');
  private readonly trial = signal<HidingTrial | null>(null);
  protected readonly t = hidingLessonText;
  protected readonly hasFailed = signal(false);
  /** How many shots of the typical hunt have been played, unless it is all shown at once. */
  private readonly played = signal(0);
  private readonly isHurried = signal(shellFlightMs() === 0);
  protected readonly shown = computed(() =>
    this.isHurried() ? (this.trial()?.typical.length ?? 0) : this.played(),
  );
  protected readonly result = computed(() => {
    const trial = this.trial();
    return trial?.typical.length === this.shown() ? trial : null;
  });
  protected readonly sector = computed(() =>
    (this.trial()?.typical ?? [])
      .slice(0, this.shown())
      .reduce(
        (sector, square) => sector.withImpact(sector.resolve(square)),
        Sector.empty(HIDING_RULES).withLayout(this.layout()),
      ),
  );

  protected readonly said = computed((): { words: string; detail: string; tone: Tone } => {
    const [{ t }, result] = [this, this.result()];
    if (this.hasFailed()) return { words: t('failed'), detail: t('reload'), tone: 'bad' };
    if (!result)
      return { words: t('hunting'), detail: t('oneOf', { hunts: TRIAL_HUNTS }), tone: 'plain' };
    const { shots, usual, verdict } = result;
    const words = t(`verdict.${verdict}`, { shots });
    return { words, detail: t('usual', { usual }), tone: TONES[verdict] };
  });
  protected readonly reasons = computed(() => {
    const [{ t }, result] = [this, this.result()];
    if (!result) return [];
    const { first, last, givenAway, isAllOnEdge } = result;
    return [
      t(`first.${first.why}`, { ship: first.ship, shot: first.shot }),
      t(`last.${last.why}`, { ship: last.ship, shot: last.shot }),
      ...(givenAway === null ? [] : [t('givenAway', { share: givenAway })]),
      ...(isAllOnEdge ? [t('allOnEdge')] : []),
    ];
  });

  constructor() {
    sayOnArrival(this.said);
    afterNextRender(() => this.main().nativeElement.focus());
    effect((onCleanup) => {
      const worker = new Worker(new URL('./hiding.worker', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<HidingTrial>) => this.trial.set(data);
      worker.onerror = () => this.hasFailed.set(true);
      worker.postMessage(this.layout());
      onCleanup(() => worker.terminate());
    });
    effect((onCleanup) => {
      const [result, played] = [this.result(), this.played()];
      if (result) {
        this.tried.emit(result.shots);
        return;
      }
      if (!this.trial()) return;
      const timer = setTimeout(() => this.played.set(played + 1), SHOT_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected press(): void {
    if (this.result()) this.left.emit();
    else if (this.hasFailed()) this.again.emit();
    else this.isHurried.set(true);
  }
}
