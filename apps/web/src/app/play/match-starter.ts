import { DestroyRef, effect, inject, Injectable, Injector, signal } from '@angular/core';
import { Router } from '@angular/router';
import type { HttpClient } from '@battleship/client';
import { accept, type AiLevel, type MatchRequest, type Result } from '@battleship/engine/plain';
import { remark } from '@battleship/ui/first-screen';
import { Account } from '../account/account';
import { loadDialogs } from '../dialogs/load-dialogs';
import { withWords } from '../language/shown';
import { Reachability } from '../network/reachability';
import {
  FIRST_CHOICE,
  lastFriendChoice,
  requestFor,
  type GameChoice,
  type Rival,
} from '../new-game/game-choice';
import { Settings } from '../settings/settings';
import { lastOpenedIn } from './last-opened';
import { NextGame } from './next-game';

const lastOpened = lastOpenedIn('battleship.opened');

/** Goes back to the last match instead, if that was the same and never began, so that none pile up. */
async function openAgainstAi(
  http: HttpClient,
  wanted: MatchRequest,
): Promise<Result<{ id: string }>> {
  const [last, request] = [lastOpened.read(), JSON.stringify(wanted)];
  if (last?.request === request) {
    const mine = await http.myMatches();
    if (!mine.ok) return mine;
    if (mine.value.open.some(({ id, phase }) => id === last.id && phase === 'placement'))
      return accept(last);
  }
  const created = await http.createMatch(wanted);
  if (created.ok) lastOpened.write({ id: created.value.id, request });
  return created;
}

/** Opens a match and goes to it, for the page that provides it. */
@Injectable()
export class MatchStarter {
  private readonly router = inject(Router);
  private readonly injector = inject(Injector);
  private readonly account = inject(Account);
  private readonly settings = inject(Settings).current;
  private readonly next = inject(NextGame);
  private readonly isOffline = inject(Reachability).isOffline;
  private readonly page = inject(DestroyRef);
  readonly isStarting = signal(false);
  readonly problem = remark();

  play(level?: AiLevel): Promise<void> {
    if (level) this.next.choose({ ...this.next.choice(), level });
    return this.start(this.next.choice(), 'ai');
  }

  async newGame(): Promise<void> {
    const choice = await this.ask(this.next.choice(), 'ai');
    if (!choice) return;
    this.next.choose(choice);
    await this.play();
  }

  /** `suggest` turns the last choice into the one that the dialog opens with. */
  async playFriend(suggest = (last: GameChoice) => last): Promise<void> {
    const choice = await this.ask(suggest(lastFriendChoice.read() ?? FIRST_CHOICE), 'friend');
    if (!choice) return;
    lastFriendChoice.write(choice);
    await this.start(choice, 'friend');
  }

  private async ask(last: GameChoice, rival: Rival): Promise<GameChoice | undefined> {
    return (await loadDialogs(this.injector, this.problem))?.newGame(last, rival);
  }

  private async start(choice: GameChoice, rival: Rival): Promise<void> {
    if (this.isStarting()) return;
    this.isStarting.set(true);
    const request = requestFor(choice, this.settings().gridSize, rival);
    const opened = await (rival === 'ai'
      ? this.openAnywhere(request)
      : this.openOnServer((http) => http.createMatch(request)));
    this.problem.set(opened.ok ? '' : opened.message);
    // They may have gone elsewhere while they waited. The match is then on Home.
    if (opened.ok && !this.page.destroyed) await this.router.navigateByUrl(opened.value);
    this.isStarting.set(false);
  }

  /** Gives the new match's address. */
  private async openOnServer(
    open: (http: HttpClient) => Promise<Result<{ id: string }>>,
  ): Promise<Result<string>> {
    const opened = await this.account.asPlayer(open);
    return opened.ok ? accept(`/match/${opened.value.id}`) : opened;
  }

  /** On the server or, as soon as that is known to be out of reach, on this device. */
  private async openAnywhere(request: MatchRequest): Promise<Result<string>> {
    const ask = (): Promise<Result<string>> =>
      this.openOnServer((http) => openAgainstAi(http, request));
    const asked = this.isOffline() ? undefined : ask();
    const answer = asked && (await this.unlessOffline(asked));
    if (answer && (answer.ok || answer.code !== 'unreachable')) return answer;
    const device = await withWords(import('../device/routes')).catch(() => undefined);
    return (await device?.openIfServerIsAway(this.injector, request)) ?? asked ?? ask();
  }

  /** A request over a dead network takes far longer to fail than the network takes to be missed. */
  private unlessOffline<T>(request: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      const watch = effect(
        () => {
          if (this.isOffline()) resolve(undefined);
        },
        { injector: this.injector },
      );
      void request.then(resolve).finally(() => watch.destroy());
    });
  }
}
