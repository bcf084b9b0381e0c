import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { BotWithToken, OwnBot } from '@battleship/contracts';
import {
  fetched,
  FormTask,
  isolated,
  RichTag,
  RichText,
  submitted,
  TaskStatus,
} from '@battleship/ui';
import { botsText } from '@battleship/words';
import { filter, interval } from 'rxjs';
import { Account } from '../account/account';
import { PlayerName } from '../captains/player-name';
import { Dialogs } from '../dialogs/dialogs';
import { statusOf } from './bot-status';
import { BotToken } from './bot-token';
import { RenameBotDialog } from './rename-bot-dialog';

/** So that somebody who starts a bot sees it come online. */
const REFRESH_MS = 3000;

/** The account page's section in which bots are made and looked after. */
@Component({
  selector: 'bs-own-bots',
  imports: [BotToken, PlayerName, RichTag, RichText, RouterLink, TaskStatus],
  templateUrl: './own-bots.html',
  styleUrl: './own-bots.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnBots {
  readonly ownerId = input.required<string>();

  private readonly http = inject(Account).http;
  private readonly dialogs = inject(Dialogs);
  protected readonly t = botsText;
  protected readonly isolated = isolated;
  protected readonly statusOf = statusOf;
  protected readonly task = new FormTask();
  protected readonly list = fetched(this.ownerId, () => this.http.call('GET me/bots'));
  /** The tokens made on this page. They are secrets of one account, and go when it does. */
  private readonly made = linkedSignal<string, readonly BotWithToken[]>({
    source: this.ownerId,
    computation: () => [],
  });
  protected readonly tokens = computed(
    () => new Map(this.made().map(({ player, token }) => [player.id, token])),
  );
  /** A token is shown only once, so it does not wait for a list that cannot be read. */
  protected readonly unlisted = computed(() => {
    const listed = this.list.value()?.bots.map(({ player }) => player.id) ?? [];
    return this.made().filter(({ player }) => this.list.problem() && !listed.includes(player.id));
  });
  protected readonly whyNoMore = computed(() => {
    const list = this.list.value();
    if (list?.bots.some(({ ban }) => ban)) return botsText('noneWhileBanned');
    return list && list.bots.length >= list.limit ? botsText('full', { limit: list.limit }) : '';
  });

  constructor() {
    interval(REFRESH_MS)
      .pipe(
        filter(() => !document.hidden && (this.list.value()?.bots.length ?? 0) > 0),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.list.reload());
  }

  protected async make(event: Event, form: HTMLFormElement): Promise<void> {
    const body = { name: submitted(event)('name') };
    const made = await this.task.run(() => this.http.call('POST me/bots', { body }));
    if (!made) return;
    form.reset();
    this.noteToken(made.player.id, made);
  }

  protected async replaceToken({ player: { id, name }, token }: OwnBot): Promise<void> {
    const confirmed =
      token === 'none' ||
      (await this.dialogs.confirm(() => ({
        title: botsText('replaceTitle', { name: isolated(name) }),
        consequence: botsText('replaceConsequence'),
        action: botsText('newToken'),
        keep: botsText('keepToken'),
      })));
    if (!confirmed || this.task.busy()) return;
    const params = { id };
    // Even with no reply the old token may have ended, so it is shown no longer.
    this.noteToken(
      id,
      await this.task.run(() => this.http.call('POST me/bots/:id/token', { params })),
    );
  }

  protected async rename({ player }: OwnBot): Promise<void> {
    await this.dialogs.open(RenameBotDialog, player);
    this.list.reload();
  }

  protected async erase({ player }: OwnBot): Promise<void> {
    const [params, name] = [{ id: player.id }, isolated(player.name)];
    const confirmed = await this.dialogs.confirm(() => ({
      title: botsText('deleteTitle', { name }),
      consequence: botsText('deleteConsequence'),
      action: botsText('delete'),
      keep: botsText('keepBot'),
    }));
    if (!confirmed) return;
    const done = botsText('deleted', { name });
    if (await this.task.run(() => this.http.call('DELETE me/bots/:id', { params }), done))
      this.noteToken(player.id);
  }

  /** Shows a bot's new token in place of any earlier one, or else none. */
  private noteToken(botId: string, latest?: BotWithToken): void {
    const others = this.made().filter(({ player }) => player.id !== botId);
    this.made.set(latest ? [...others, latest] : others);
    this.list.reload();
  }
}
