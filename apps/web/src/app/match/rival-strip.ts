import { CdkMenu, CdkMenuItem, CdkMenuItemCheckbox, CdkMenuTrigger } from '@angular/cdk/menu';
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import type { Signal } from '@battleship/contracts';
import { TIMEOUTS_TO_FORFEIT } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { MessageCircle } from '@battleship/ui/icons';
import { matchText, peopleText, tournamentMatchText } from '@battleship/words';
import { filter, map, startWith, switchMap, timer } from 'rxjs';
import { CaptainName } from '../captains/captain-name';
import { RelationTo } from '../people/relation-to';
import { Settings } from '../settings/settings';
import type { Duel } from './duel';
import { MatchSession } from './match-session';
import { TurnClock } from './turn-clock';

const SIGNALS: readonly Signal[] = [
  'good-luck',
  'good-shot',
  'close-one',
  'oops',
  'thanks',
  'good-game',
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
  /** Signals and reports are refused from somebody who has been signed out. */
  readonly canAct = input.required<boolean>();
  readonly report = output();

  protected readonly session = inject(MatchSession);
  protected readonly settings = inject(Settings);
  protected readonly t = matchText;
  protected readonly people = peopleText;
  protected readonly icon = MessageCircle;
  protected readonly signals = computed(() =>
    SIGNALS.map((signal) => ({ signal, label: this.t(`signal.${signal}`) })),
  );
  protected readonly rival = computed(() => this.session.named(this.duel().rival));
  protected readonly relation = new RelationTo(() => {
    const { player } = this.rival();
    return player?.former ? null : player;
  });
  protected readonly isConnected = computed(
    () =>
      this.session.link() === 'connected' &&
      this.session.connected().includes(this.duel().rival.seat),
  );

  protected readonly state = computed(() => {
    const { match, me, rival } = this.duel();
    if (match.awaitsArrival && this.session.link() === 'connected' && !this.isConnected())
      return match.tournament ? tournamentMatchText('notHere') : this.t('rival.notHere');
    const missed = (who: 'own' | 'rival', timeouts: number): string | false =>
      match.phase === 'battle' &&
      timeouts > 0 &&
      this.t(`missed.${who}`, { missed: timeouts, limit: TIMEOUTS_TO_FORFEIT });
    // In a slow match, being away is the usual thing.
    const isPresenceNews = this.isConnected() || !match.isSlow;
    return [
      this.session.link() === 'connected' &&
        isPresenceNews &&
        this.t(this.isConnected() ? 'rival.connected' : 'rival.away'),
      this.relation.task.problem(),
      this.relation.value().blocking && this.people('blocked'),
      rival.wantsRematch && match.rematchId === null && this.t('rival.offersRematch'),
      match.phase === 'placement' &&
        this.t(
          rival.isReady ? 'rival.ready' : isPresenceNews ? 'rival.placing' : 'rival.yetToPlace',
        ),
      missed('rival', rival.timeouts),
      missed('own', me.timeouts),
    ]
      .filter(Boolean)
      .join(' · ');
  });

  protected readonly heard = toSignal(
    this.session.gestures$.pipe(
      filter((gesture) => gesture.type === 'signal'),
      // A tab from before an upgrade may be sent one that it has no words for.
      filter(({ signal }) => SIGNALS.includes(signal)),
      filter(({ seat }) => seat === this.duel().me.seat || !this.settings.current().muteSignals),
      switchMap(({ seat, signal }) => {
        const who = seat === this.duel().me.seat ? 'own' : 'rival';
        const said = this.t(`said.${who}`, { signal: this.t(`signal.${signal}`) });
        return timer(SHOWN_FOR_MS).pipe(
          map(() => ''),
          startWith(said),
        );
      }),
    ),
    { initialValue: '' },
  );
}
