import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  signal,
} from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { Router, RouterLink } from '@angular/router';
import { SocketClient } from '@battleship/client';
import { QUICK_MATCH, type Result } from '@battleship/engine';
import { Face, FormTask, levelName, TaskStatus } from '@battleship/ui';
import { quickText } from '@battleship/words/quick';
import {
  defer,
  finalize,
  interval,
  map,
  of,
  switchMap,
  takeUntil,
  Subject,
  type Observable,
} from 'rxjs';
import { Account } from '../account/account';
import { PageFrame } from '../controls/page-frame';
import { FIRST_CHOICE, lastChoice } from '../new-game/game-choice';
import { TurnAlerts } from '../settings/turn-alerts';
import { LiveMatches } from './live-matches';

const OFFER_AI_AFTER_SECONDS = 15;

/** Waits for a rival for as long as it is open. */
@Component({
  selector: 'bs-quick-page',
  imports: [Face, LiveMatches, PageFrame, RouterLink, TaskStatus],
  templateUrl: './quick-page.html',
  styleUrl: './quick-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QuickPage {
  private readonly router = inject(Router);
  private readonly alerts = inject(TurnAlerts);
  private readonly lifetime = inject(DestroyRef);
  private readonly gaveUp = new Subject<void>();
  protected readonly level = (lastChoice.read() ?? FIRST_CHOICE).level;
  protected readonly t = quickText;
  protected readonly account = inject(Account);

  private begunAt = 0;
  protected readonly seconds = toSignal(
    interval(1000).pipe(map(() => Math.round((performance.now() - this.begunAt) / 1000))),
    { initialValue: 0 },
  );
  protected readonly offerAfter = OFFER_AI_AFTER_SECONDS;
  protected readonly clockSeconds = QUICK_MATCH.rules.clockSeconds;
  protected readonly levelName = computed(() => levelName(this.level));
  protected readonly isOffline = signal(false);
  protected readonly problem = signal('');
  protected readonly starting = new FormTask();

  constructor() {
    this.search();
  }

  protected search(): void {
    this.begunAt = performance.now();
    this.problem.set('');
    defer(() => this.account.ensurePlayer())
      .pipe(
        switchMap((me) => (me.ok ? this.seek() : of(me))),
        takeUntil(this.gaveUp),
        takeUntilDestroyed(this.lifetime),
      )
      .subscribe((paired) => {
        if (!paired.ok) {
          this.problem.set(paired.message);
          return;
        }
        this.alerts.call(paired.value, quickText('rivalFound'));
        this.enter(paired.value);
      });
  }

  protected async playAi(): Promise<void> {
    const request = { preset: QUICK_MATCH.preset, ai: [this.level] };
    const created = await this.starting.run(() => this.account.http.createMatch(request));
    if (!created) return;
    this.gaveUp.next();
    this.enter(created.id);
  }

  /** The socket is opened only now, so that it carries a new guest's cookie. */
  private seek(): Observable<Result<string>> {
    const socket = new SocketClient();
    socket.state$.subscribe((state) => this.isOffline.set(state === 'reconnecting'));
    return socket.seek().pipe(finalize(() => socket.close()));
  }

  private enter(matchId: string): void {
    void this.router.navigate(['/match', matchId], { replaceUrl: true });
  }
}
