import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import type { RunTally } from '@battleship/ai';
import { fetched, FocusOnArrival } from '@battleship/ui';
import { drillText } from '@battleship/words';
import { Account } from '../../../account/account';
import { digitsOf } from '../../../clock-digits';
import { Sound } from '../../../sound/sound';
import { CoachPage } from '../../frame/coach-page';
import { DrillBoard } from '../drill-board';
import { DrillWait } from '../drill-wait';
import { BestRun, type Owner } from './best-run';
import { RunCard, type RunEnding } from './run-card';
import { TimedRun } from './timed-run';

const URGENT_SECONDS = 10;

/** The timed run: its rules, the run, its score, and afterwards its mistakes at leisure. */
@Component({
  selector: 'bs-run-page',
  imports: [CoachPage, DrillBoard, DrillWait, FocusOnArrival, RunCard],
  templateUrl: './run-page.html',
  styles: `
    .standing {
      display: flex;
      align-items: baseline;
      gap: 14px;
      padding-right: 6px;
      white-space: nowrap;
    }
    [role='timer'] {
      font-size: 1.35rem;
      font-weight: 700;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunPage {
  private readonly account = inject(Account);
  private readonly best = inject(BestRun);
  private readonly sound = inject(Sound);
  /** Whoever started the run, even if somebody else signs in meanwhile. */
  private runner: Owner = null;

  protected readonly t = drillText;
  protected readonly run = new TimedRun((tally) => this.end(tally));
  protected readonly ending = linkedSignal<Owner, RunEnding | null>({
    source: this.best.owner,
    computation: () => null,
  });
  protected readonly clock = computed(() => digitsOf(this.run.secondsLeft()));
  protected readonly isUrgent = computed(() => this.run.secondsLeft() <= URGENT_SECONDS);
  /** Which mistake is being gone over, from 1, or 0 for none. */
  protected readonly step = signal(0);
  protected readonly mistake = computed(() => this.run.mistakes()[this.step() - 1]);

  constructor() {
    this.account.identify();
    fetched(
      () => this.account.player()?.id,
      (id) => this.best.refresh(id),
    );
    // The server may say who is here only once the run has begun.
    const identifying = effect(() => {
      if (this.account.player() === undefined) return;
      this.runner = untracked(this.best.owner);
      identifying.destroy();
    });
  }

  protected start(): void {
    this.runner = this.best.owner();
    this.step.set(0);
    this.run.start();
  }

  private end(tally: RunTally): void {
    const isBest = this.best.record(this.runner, tally.score);
    this.sound.play(isBest ? 'victory' : 'turn');
    this.ending.set({ ...tally, isBest });
  }
}
