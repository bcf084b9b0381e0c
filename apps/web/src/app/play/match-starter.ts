import { DestroyRef, inject, Injectable, Injector, signal } from '@angular/core';
import { Router } from '@angular/router';
import type { HttpClient } from '@battleship/client';
import { accept, type AiLevel, type MatchRequest, type Result } from '@battleship/engine/plain';
import * as z from 'zod/mini';
import { Account } from '../account/account';
import { loadDialogs } from '../dialogs/load-dialogs';
import {
  FIRST_CHOICE,
  lastFriendChoice,
  requestFor,
  type GameChoice,
  type Rival,
} from '../new-game/game-choice';
import { Remembered } from '../remembered';
import { Settings } from '../settings/settings';
import { NextGame } from './next-game';

/** The last match that was opened against the AI, and the request for it as JSON. */
const lastOpened = new Remembered(
  'localStorage',
  'battleship.opened',
  z.object({ id: z.string(), request: z.string() }),
);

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
  private readonly page = inject(DestroyRef);
  readonly isStarting = signal(false);
  readonly problem = signal('');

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
    const opened = await this.account.asPlayer<{ id: string }>((http) =>
      rival === 'ai' ? openAgainstAi(http, request) : http.createMatch(request),
    );
    this.problem.set(opened.ok ? '' : opened.message);
    // They may have gone elsewhere while they waited. The match is then on Home.
    if (opened.ok && !this.page.destroyed) await this.router.navigate(['/match', opened.value.id]);
    this.isStarting.set(false);
  }
}
