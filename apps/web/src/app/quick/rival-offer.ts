import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { Router } from '@angular/router';
import { MatchLog, type Seat } from '@battleship/engine';
import { Face, fetched, nameOf } from '@battleship/ui';
import { quickText } from '@battleship/words';
import { Account } from '../account/account';
import { PlayerSocket } from '../account/player-socket';
import { CaptainTag } from '../captains/captain-tag';
import { Sound } from '../sound/sound';
import { Search } from './search';
import { ticking } from './ticking';

/** The rival whom a search has found, for as long as their match waits for this player. */
@Component({
  selector: 'bs-rival-offer',
  imports: [CaptainTag, Face],
  template: `
    @let captain = rival();
    @if (captain) {
      <bs-face [of]="captain" />
    }
    <p class="who">
      <bdi>{{ captain ? nameOf(captain) : t('found') }}</bdi>
      <span class="about">
        @if (captain) {
          <small class="why">{{ t('found') }}</small>
          <bs-captain-tag [of]="captain" />
        }
        @if (secondsLeft() !== null) {
          <small class="figures" role="timer">{{
            t('secondsLeft', { seconds: secondsLeft() ?? 0 })
          }}</small>
        }
      </span>
    </p>
    <button type="button" class="button primary" (click)="join()">{{ t('join') }}</button>
    <button type="button" class="button plain" (click)="decline()">{{ t('noThanks') }}</button>
  `,
  styles: `
    :host {
      --face: 30px;
      display: flex;
      align-items: center;
      gap: 6px;
      width: min(100%, 26rem);
    }
    .who {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
      line-height: 1.2;
    }
    bdi {
      justify-self: start;
      max-width: 100%;
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .about {
      display: flex;
      align-items: center;
      gap: 6px;
      white-space: nowrap;
    }
    /* Where the strip has no room to say it before the name. That matters more than their rating. */
    .why {
      display: none;
      overflow: hidden;
      color: var(--accent-text);
      text-overflow: ellipsis;
    }
    @container (19rem <= width < 36rem) {
      .why {
        display: block;
      }
    }
    @container (19rem <= width < 23.5rem) {
      bs-captain-tag {
        display: none;
      }
    }
    .button {
      min-height: 36px;
      padding: 0 clamp(6px, 2vw, 14px);
    }
  `,
  host: { 'data-testid': 'rival-offer' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalOffer {
  readonly matchId = input.required<string>();

  private readonly account = inject(Account);
  private readonly router = inject(Router);
  private readonly search = inject(Search);
  private readonly socket = inject(PlayerSocket).current;
  private readonly log = signal(MatchLog.EMPTY);
  private readonly connected = signal<readonly Seat[]>([]);
  private readonly room = fetched(this.matchId, (id) => this.account.http.room(id));
  private readonly now = ticking(() => this.socket()?.serverTime() ?? 0);
  protected readonly t = quickText;
  protected readonly nameOf = nameOf;
  protected readonly rival = computed(() =>
    this.room.value()?.captains.find(({ player }) => player?.id !== this.account.player()?.id),
  );
  protected readonly secondsLeft = computed(() => {
    const { deadline } = this.log().match;
    // Read afresh, since the server's time is known only once the match is.
    const now = this.now() && (this.socket()?.serverTime() ?? 0);
    return deadline === null ? null : Math.max(0, Math.round((deadline - now) / 1000));
  });

  constructor() {
    inject(Sound).play('turn');
    effect((onCleanup) => {
      const [socket, id] = [this.socket(), this.matchId()];
      if (!socket) return;
      const following = socket.presence(id).subscribe((seats) => this.connected.set(seats));
      // As an onlooker, or the server would take them to have come.
      const watched = socket.watch(id, 'onlooker');
      following.add(
        watched.subscribe((log) => (log.ok ? this.log.set(log.value) : this.search.end())),
      );
      onCleanup(() => following.unsubscribe());
    });
    effect(() => {
      const { match } = this.log();
      const seat = match.captainOf(this.account.player()?.id ?? null)?.seat;
      if (seat === undefined) return;
      const hasComeElsewhere = this.connected().includes(seat) || !match.awaitsArrival;
      const { outcome } = match;
      untracked(() => {
        if (outcome?.wasAborted) this.search.lapse(outcome.leavers.includes(seat));
        else if (hasComeElsewhere) this.search.end();
      });
    });
  }

  protected join(): void {
    void this.router.navigate(['/match', this.matchId()]);
    this.search.end();
  }

  /** Naming the version keeps a tab that has fallen behind from resigning a battle begun in another. */
  protected decline(): void {
    const { version } = this.log();
    const command = { type: 'resign', ...(version > 0 && { seen: version }) } as const;
    void this.socket()?.send(this.matchId(), command);
    this.search.end();
  }
}
