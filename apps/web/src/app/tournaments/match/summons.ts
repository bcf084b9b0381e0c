import { computed, effect, inject, Injectable, Injector, signal, untracked } from '@angular/core';
import { Router } from '@angular/router';
import { tournamentCallText as t } from '@battleship/words';
import { filter, merge } from 'rxjs';
import * as z from 'zod/mini';
import { PlayerSocket } from '../../account/player-socket';
import { loadDialogs } from '../../dialogs/load-dialogs';
import { MatchOnPage } from '../../inbox/match-on-page';
import { isInFront } from '../../inbox/see-when-shown';
import { Remembered } from '../../remembered';
import { TurnAlerts } from '../../settings/turn-alerts';
import { Sound } from '../../sound/sound';
import { OwnTournaments } from '../own-tournaments';

/** How long the last match's result stays before the next match takes its place. */
const RESULT_STAYS_MS = 5000;
/** A whole room looks at these. */
const SHARED_PATH = /^\/(party|tournaments\/[^/]+\/screen)$/;
/** These hold a match that no `MatchSession` knows of, work that is not saved, or a code that is shown once. */
const BUSY_PATH = /^\/(terminal|admin|reset)\b/;
const BUSY_SELECTOR = 'bs-recovery-code, bs-account-dialog';
const DIALOG_SELECTOR = '[role="dialog"]';
const REMEMBERED = 20;

/** The tournament matches that this tab has been at. It goes to each once, so Back is never undone. */
const visited = new Remembered('sessionStorage', 'battleship.summoned', z.array(z.string()));

/**
 * Takes the player to each of their tournament matches, or else says that one waits. A tab that is out
 * of sight only calls: opening a match is turning up, and nobody is there to.
 */
@Injectable({ providedIn: 'root' })
export class Summons {
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly own = inject(OwnTournaments);
  private readonly onPage = inject(MatchOnPage);
  private readonly inFront = isInFront();
  private readonly visitedIds = signal(visited.read() ?? []);
  /** The match that last ended on this tab. For a moment the tournament may still name it. */
  private readonly endedId = signal<string | null>(null);
  private readonly isResultFresh = signal(false);
  private readonly path = computed(
    () => this.router.lastSuccessfulNavigation()?.finalUrl?.toString().split(/[?#]/)[0] ?? '',
  );
  private readonly calls = computed(() =>
    this.own
      .waiting()
      .flatMap(({ id, name, matchId }) =>
        matchId === null || matchId === this.endedId() ? [] : { id, name, matchId },
      ),
  );
  /** A match that waits for the player, other than the one on this page. */
  private readonly call = computed(() => {
    const elsewhere = this.calls().filter(({ matchId }) => this.path() !== `/match/${matchId}`);
    return elsewhere.find(({ matchId }) => !this.visitedIds().includes(matchId)) ?? elsewhere[0];
  });
  private readonly newId = computed(() => {
    const id = this.call()?.matchId;
    return id === undefined || this.visitedIds().includes(id) ? null : id;
  });
  private readonly isBusy = computed(
    () => this.onPage.progress() === 'playing' || BUSY_PATH.test(this.path()),
  );
  /** The address changes a moment before the page can say which match it holds, or whose it is. */
  private readonly isOpening = computed(
    () =>
      this.onPage.progress() === 'opening' ||
      (this.path().startsWith('/match/') && this.path() !== `/match/${this.onPage.id()}`),
  );
  private readonly wasHeldBack = signal<string | null>(null);

  /** The match to offer, since the player is not being taken to it. */
  readonly offered = computed(() => {
    const [call, id] = [this.call(), this.newId()];
    if (!call || SHARED_PATH.test(this.path()) || this.path() === `/tournaments/${call.id}`)
      return null;
    return id === null || this.isBusy() || id === this.wasHeldBack() ? call : null;
  });
  /** One who has missed a match is paused, and must not go on waiting on a page that does not say so. */
  readonly pausedIn = computed(() => {
    const path = this.path();
    const saysSo = path === '/' || path.startsWith('/tournaments');
    if (saysSo || SHARED_PATH.test(path) || this.onPage.progress() !== null) return undefined;
    return this.own
      .waiting()
      .find(({ phase, status }) => phase === 'running' && status === 'paused');
  });
  /** For the tab's title. */
  readonly isUnanswered = computed(() => this.newId() !== null && !this.inFront());

  constructor() {
    this.listen();
    this.noteEndings();
    this.announce();
    effect(() => {
      const id = this.calls().find(({ matchId }) => this.path() === `/match/${matchId}`)?.matchId;
      if (id === undefined || this.visitedIds().includes(id)) return;
      this.visitedIds.update((ids) => [...ids, id].slice(-REMEMBERED));
      visited.write(this.visitedIds());
    });
    effect(() => {
      const [id, path] = [this.newId(), this.path()];
      if (id === null || !path || SHARED_PATH.test(path) || !this.inFront()) return;
      const isReading = this.isResultFresh() && this.onPage.id() === this.endedId();
      const isLanding = this.onPage.progress() === 'landing';
      if (this.isBusy() || this.isOpening() || isLanding || isReading) return;
      untracked(() => {
        if (document.querySelector(BUSY_SELECTOR)) this.wasHeldBack.set(id);
        else this.go(id);
      });
    });
  }

  /** One result gives way to the next match in the history, so that Back leads to the tournament. */
  go(matchId: string): void {
    // A dialog outlives its page, and would cover the match.
    if (document.querySelector(DIALOG_SELECTOR))
      void loadDialogs(this.injector, signal('')).then((dialogs) => dialogs?.dismissAll());
    const replaceUrl = this.path() === `/match/${this.endedId()}`;
    void this.router.navigate(['/match', matchId], { replaceUrl });
  }

  private listen(): void {
    const playerSocket = inject(PlayerSocket);
    effect((onCleanup) => {
      const socket = playerSocket.current();
      if (!socket) return;
      const connections$ = socket.state$.pipe(filter((state) => state === 'connected'));
      const following = merge(socket.tournamentMatches(), connections$).subscribe(() =>
        untracked(() => this.own.reload()),
      );
      onCleanup(() => following.unsubscribe());
    });
  }

  private noteEndings(): void {
    let playedId: string | null = null;
    let timer: ReturnType<typeof setTimeout> | undefined;
    effect(() => {
      const [id, progress] = [this.onPage.id(), this.onPage.progress()];
      if (progress === 'playing' || progress === 'landing') playedId = id;
      if (progress !== 'over' || id !== playedId) return;
      playedId = null;
      this.endedId.set(id);
      this.isResultFresh.set(true);
      clearTimeout(timer);
      timer = setTimeout(() => this.isResultFresh.set(false), RESULT_STAYS_MS);
      untracked(() => {
        if (this.own.isOnCall()) this.own.reload();
      });
    });
  }

  private announce(): void {
    const [sound, alerts] = [inject(Sound), inject(TurnAlerts)];
    effect(() => {
      const id = this.newId();
      untracked(() => {
        if (id === null || SHARED_PATH.test(this.path())) return;
        sound.play('turn');
        alerts.call(id, t('ready'));
      });
    });
  }
}
