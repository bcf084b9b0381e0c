import { computed, effect, inject, Injectable, Injector, signal, untracked } from '@angular/core';
import { ownName } from '@battleship/client/base';
import type { InboxItem } from '@battleship/contracts';
import type { WordedRefusal } from '@battleship/engine';
import { remark } from '@battleship/ui';
import { currentLanguage, pushText } from '@battleship/words';
import * as z from 'zod/mini';
import { Account } from '../account/account';
import { Inbox } from '../inbox/inbox';
import { InstalledWorker } from '../network/installed-worker';
import { Remembered } from '../remembered';
import { TurnAlerts } from '../settings/turn-alerts';
import {
  browserSubscription,
  closeNotifications,
  isForKey,
  pushSupport,
  subscribeAfresh,
  toBody,
  unsubscribe,
} from './browser-push';

const KEY = 'battleship.push';

/** What the last player in this browser asked for. It is no wish of the next one's. */
const wishSchema = z.object({ playerId: z.nullable(z.string()), isWanted: z.boolean() });
type Wish = z.infer<typeof wishSchema>;
const stored = new Remembered('localStorage', KEY, wishSchema);

/** The message by which Angular's worker passes on `pushsubscriptionchange`. */
const changeSchema = z.object({ type: z.literal('PUSH_SUBSCRIPTION_CHANGE') });

const problemOf = ({ code, message }: WordedRefusal): string =>
  code === 'unreachable' ? pushText('offline') : message;

/** This device's notifications. It keeps the browser's subscription and the server's copy in step. */
@Injectable({ providedIn: 'root' })
export class Push {
  private readonly account = inject(Account);
  private readonly inbox = inject(Inbox);
  private readonly alerts = inject(TurnAlerts);
  /** For the worker, which is registered as soon as it is injected. */
  private readonly injector = inject(Injector);
  private readonly support = pushSupport();
  private readonly isBusy = signal(false);
  private readonly isSubscribed = signal(false);
  /** For where storage is blocked. */
  private ownWish?: Wish;

  /** Why a subscription that is wanted could not be made. */
  readonly problem = remark();
  /** Whether `state` has been checked against the browser and the server. */
  readonly isKnown = signal(false);
  readonly state = computed(() => {
    if (this.support !== 'full' && this.support !== 'tabs-only') return this.support;
    if (this.isBusy()) return 'busy';
    if (this.alerts.state() === 'unavailable') return 'denied';
    if (this.alerts.state() === 'off') return 'off';
    if (this.support === 'tabs-only') return this.support;
    return this.isSubscribed() ? 'on' : 'while-open';
  });

  constructor() {
    if (this.support !== 'full') return;
    // The account is read again whenever the tab is shown, so this runs then too.
    effect(() => {
      this.account.player();
      currentLanguage();
      untracked(() => void this.check());
    });
    effect(() => {
      if (!this.isSubscribed() || !this.inbox.items()) return;
      const unseen = this.inbox.unseen().map(({ id, matchId }) => matchId ?? id);
      closeNotifications(unseen).catch(() => undefined);
    });
    window.addEventListener('online', () => void this.check());
    // By way of the server, or two tabs that believed in different players would undo each other for ever.
    window.addEventListener(
      'storage',
      ({ key }) => key === ownName(KEY) && this.account.identify(),
    );
    navigator.serviceWorker.addEventListener('message', ({ data }) => {
      if (changeSchema.safeParse(data).success) void this.check();
    });
  }

  /** Only for a tap, since it may ask for permission. */
  async turnOn(): Promise<void> {
    this.isBusy.set(true);
    this.problem.set('');
    await this.alerts.turnOn();
    if (this.support === 'full' && this.alerts.state() === 'on') {
      const me = await this.account.ensurePlayer();
      if (me.ok) await this.check({ playerId: me.value.player.id, isWanted: true });
      else this.problem.set(problemOf(me));
    }
    this.isBusy.set(false);
  }

  async turnOff(): Promise<void> {
    this.alerts.turnOff();
    this.problem.set('');
    await this.check({ playerId: this.account.player()?.id ?? null, isWanted: false });
  }

  /** A tab that has told of an item itself spares this device the push. */
  noteShown({ id: itemId }: InboxItem): void {
    if (this.isSubscribed())
      void this.account.http.call('POST me/push/shown', { body: { itemId } });
  }

  /** Tabs take turns, or each would end the subscription that another had just made. */
  async check(wish?: Wish): Promise<void> {
    this.alerts.readPermission();
    if (this.support !== 'full') return;
    await navigator.locks
      .request(ownName(KEY), async () => {
        if (wish) this.remember(wish);
        this.isSubscribed.set(await this.reconcile());
      })
      .catch(() => {
        this.isSubscribed.set(false);
        if (this.wish()?.isWanted) this.problem.set(pushText('failed'));
      });
    this.isKnown.set(this.account.player() !== undefined);
  }

  private wish(): Wish | undefined {
    return stored.read() ?? this.ownWish;
  }

  private remember(wish: Wish): void {
    this.ownWish = wish;
    stored.write(wish);
  }

  /** Says whether this device is subscribed once it is done. */
  private async reconcile(): Promise<boolean> {
    const [player, wish] = [this.account.player(), this.wish()];
    if (!wish && !(await browserSubscription())) return false;
    if (player === undefined) return (await browserSubscription()) !== null;
    const isOwn = wish?.playerId === (player?.id ?? null);
    const isAllowed = this.alerts.state() === 'on';
    if (!isOwn || !wish.isWanted || !isAllowed) await unsubscribe();
    if (!isOwn) await closeNotifications();
    if (!player) {
      this.remember({ playerId: null, isWanted: false });
      return false;
    }

    const { http } = this.account;
    const [status, subscription] = [await http.call('GET me/push'), await browserSubscription()];
    if (!status.ok) {
      if (isOwn && wish.isWanted && !subscription) this.problem.set(problemOf(status));
      return subscription !== null;
    }
    const { publicKey, endpoint, language } = status.value;
    // A guest's subscription follows them into the account that they bring their matches to.
    const isWanted = isOwn ? wish.isWanted : endpoint !== null;
    this.remember({ playerId: player.id, isWanted });
    this.problem.set('');
    if (!isWanted || !isAllowed) {
      if (endpoint !== null) await http.call('DELETE me/push');
      return false;
    }
    if (subscription?.endpoint === endpoint && isForKey(subscription, publicKey)) {
      // The server takes the request's language. If this is lost, the next check sends it again.
      if (language !== currentLanguage().code)
        await http.call('PUT me/push', { body: toBody(subscription) });
      return true;
    }

    const body = await subscribeAfresh(this.injector.get(InstalledWorker), publicKey);
    const saved = await http.call('PUT me/push', { body });
    if (saved.ok) return true;
    await unsubscribe();
    this.problem.set(problemOf(saved));
    return false;
  }
}
