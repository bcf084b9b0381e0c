import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { QUEUES, rulesOfQueue, type Queue } from '@battleship/engine';
import { Face, FormTask, presetName, problemIn, TaskStatus } from '@battleship/ui';
import { quickText } from '@battleship/words';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { Segmented, type Options } from '../controls/segmented';
import { whenBackOnline } from '../network/when-back-online';
import { FIRST_CHOICE, lastChoice } from '../new-game/game-choice';
import { LiveMatches } from './live-matches';
import { Search } from './search';
import { ticking } from './ticking';

/** Starts the search for a rival, and goes to the match if it is still open when one is found. */
@Component({
  selector: 'bs-quick-page',
  imports: [Face, LiveMatches, PageFrame, RouterLink, Segmented, TaskStatus],
  templateUrl: './quick-page.html',
  styleUrl: './quick-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuickPage {
  /** From the query. */
  readonly queue = input<Queue, string | undefined>('classic', {
    transform: (text) => QUEUES.find((queue) => queue === text) ?? 'classic',
  });

  private readonly router = inject(Router);
  private readonly lifetime = inject(DestroyRef);
  private readonly now = ticking(() => Date.now());
  /** Why no search could be asked for, or `null` while that is being done. */
  private readonly failure = signal<string | null>(null);
  private isLeaving = false;
  protected readonly search = inject(Search);
  protected readonly account = inject(Account);
  protected readonly level = (lastChoice.read() ?? FIRST_CHOICE).level;
  protected readonly t = quickText;
  protected readonly starting = new FormTask();

  protected readonly queues = computed((): Options<Queue> =>
    QUEUES.map((queue) => [queue, presetName(queue)]),
  );
  protected readonly terms = computed(() => {
    const { size, clockSeconds } = rulesOfQueue(this.queue());
    return quickText(`terms.${this.queue()}`, { size, seconds: clockSeconds ?? 0 });
  });
  protected readonly seconds = computed(() => {
    const since = this.search.state()?.since ?? Infinity;
    return Math.max(0, Math.floor((this.now() - since) / 1000));
  });
  protected readonly problem = computed(() => {
    const [state, failure] = [this.search.state(), this.failure()];
    if (failure !== '') return failure ?? '';
    if (!state) return quickText('ended');
    return state.step === 'refused' ? state.refusal.message : '';
  });

  constructor() {
    this.search.isOnItsPage.set(true);
    this.lifetime.onDestroy(() => {
      this.search.isOnItsPage.set(false);
      if (this.problem()) this.search.end();
    });
    whenBackOnline(() => {
      if (this.failure()) void this.begin();
    });
    effect(() => {
      this.queue();
      untracked(() => void this.begin());
    });
    effect(() => {
      const state = this.search.state();
      if (state?.step === 'found') untracked(() => this.join(state.matchId));
    });
  }

  protected async begin(): Promise<void> {
    this.failure.set(null);
    const me = await this.account.ensurePlayer();
    if (this.lifetime.destroyed || this.isLeaving) return;
    if (me.ok) this.search.start(me.value.player.id, this.queue());
    this.failure.set(problemIn(me));
  }

  protected choose(queue: Queue): void {
    void this.router.navigate([], { queryParams: { queue }, replaceUrl: true });
  }

  protected async playAi(): Promise<void> {
    const request = { preset: this.queue(), ai: [this.level] };
    const created = await this.starting.run(() =>
      this.account.asPlayer((http) => http.createMatch(request)),
    );
    if (created && !this.lifetime.destroyed && !this.isLeaving) this.enter(created.id);
  }

  private join(matchId: string): void {
    this.finish();
    this.enter(matchId);
  }

  /** Ends the search as the page is left, which is then no problem to tell of. */
  protected finish(): void {
    this.isLeaving = true;
    this.failure.set(null);
    this.search.end();
  }

  private enter(matchId: string): void {
    void this.router.navigate(['/match', matchId], { replaceUrl: true });
  }
}
