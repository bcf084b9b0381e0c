import { CdkMenu, CdkMenuItem, CdkMenuItemCheckbox, CdkMenuTrigger } from '@angular/cdk/menu';
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Signal } from '@battleship/contracts';
import { TIMEOUTS_TO_FORFEIT } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { MessageCircle } from '@battleship/ui/icons';
import { filter, map, startWith, switchMap, timer } from 'rxjs';
import { CaptainName } from '../players/captain-name';
import { Settings } from '../settings/settings';
import type { Duel } from './duel';
import { MatchSession } from './match-session';
import { TurnClock } from './turn-clock';

const SIGNALS: readonly (readonly [Signal, string])[] = [
  ['good-luck', 'Good luck'],
  ['good-shot', 'Good shot'],
  ['close-one', 'That was close'],
  ['oops', 'Oops'],
  ['thanks', 'Thanks'],
  ['good-game', 'Good game'],
];
const SHOWN_FOR_MS = 4000;

/** The person on the other side: who they are, whether they are there, the clock, and signals. */
@Component({
  selector: 'bs-rival-strip',
  imports: [
    CaptainName,
    CdkMenu,
    CdkMenuItem,
    CdkMenuItemCheckbox,
    CdkMenuTrigger,
    Icon,
    TurnClock,
  ],
  templateUrl: './rival-strip.html',
  styleUrl: './rival-strip.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalStrip {
  readonly duel = input.required<Duel>();
  readonly report = output();

  protected readonly session = inject(MatchSession);
  protected readonly settings = inject(Settings);
  protected readonly icon = MessageCircle;
  protected readonly signals = SIGNALS;
  protected readonly rival = computed(() => this.session.named(this.duel().rival));
  protected readonly isConnected = computed(
    () =>
      this.session.connection() === 'connected' &&
      this.session.connected().includes(this.duel().rival.seat),
  );

  protected readonly state = computed(() => {
    const { match, me, rival } = this.duel();
    if (match.awaitsArrival && this.session.connection() === 'connected' && !this.isConnected())
      return 'Not here yet · Aborts at 0:00';
    const missed = (who: string, timeouts: number): string | false =>
      match.phase === 'battle' &&
      timeouts > 0 &&
      `${who} ${timeouts} of ${TIMEOUTS_TO_FORFEIT} turns`;
    return [
      this.session.connection() === 'connected' && (this.isConnected() ? 'Connected' : 'Away'),
      rival.wantsRematch && match.rematchId === null && 'Offers a rematch',
      match.phase === 'placement' && (rival.isReady ? 'Ready' : 'Placing ships'),
      missed('Missed', rival.timeouts),
      missed('You missed', me.timeouts),
    ]
      .filter(Boolean)
      .join(' · ');
  });

  protected readonly heard = toSignal(
    this.session.signals$.pipe(
      filter(({ seat }) => seat === this.duel().me.seat || !this.settings.current().muteSignals),
      switchMap(({ seat, signal }) => {
        const words = SIGNALS.find(([name]) => name === signal)?.[1] ?? '';
        const said = seat === this.duel().me.seat ? `You: “${words}”` : `“${words}”`;
        return timer(SHOWN_FOR_MS).pipe(
          map(() => ''),
          startWith(said),
        );
      }),
    ),
    { initialValue: '' },
  );
}
