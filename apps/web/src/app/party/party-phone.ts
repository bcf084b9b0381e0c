import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  model,
  output,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { checkSeatIsFree } from '@battleship/engine';
import { CaptainFlag, Icon, type FormTask } from '@battleship/ui';
import { Flag, House, Pause, Settings as Cog, Undo2 } from '@battleship/ui/icons';
import { Account } from '../account/account';
import { Dialogs } from '../dialogs/dialogs';
import { ConnectionBanner } from '../match/connection-banner';
import { MatchSession } from '../match/match-session';
import { RulingNotice } from '../match/ruling-notice';
import { TurnClock } from '../match/turn-clock';
import { PlacementScreen } from '../placement/placement-screen';
import { BoardingForm } from './boarding-form';
import { followRounds } from './follow-rounds';
import { Party } from './party';
import { PartyFeedback } from './party-feedback';
import { PartyView } from './party-view';
import { PhoneBattle } from './phone-battle';
import { PhoneLobby } from './phone-lobby';

/** The frame round a party on a phone: its top bar, and the screen for its phase. */
@Component({
  selector: 'bs-party-phone',
  imports: [
    BoardingForm,
    CaptainFlag,
    ConnectionBanner,
    Icon,
    PartyFeedback,
    PartyView,
    PhoneBattle,
    PhoneLobby,
    PlacementScreen,
    RouterLink,
    RulingNotice,
    TurnClock,
  ],
  providers: [MatchSession, Party],
  templateUrl: './party-phone.html',
  styleUrls: ['../controls/full-page.css', './party-phone.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyPhone {
  readonly firstId = input.required<string>();
  readonly joining = input.required<FormTask>();
  readonly wish = model.required<string | null>();
  readonly join = output<string>();

  private readonly account = inject(Account);
  protected readonly session = inject(MatchSession);
  protected readonly party = inject(Party);
  protected readonly dialogs = inject(Dialogs);
  protected readonly icons = { Cog, Flag, House, Pause, Undo2 };

  protected readonly me = computed(() =>
    this.party.match().captains.find(({ seat }) => seat === this.session.viewer()),
  );
  protected readonly closed = computed(() => checkSeatIsFree(this.session.live().match));
  /** What somebody with no seat is told. */
  protected readonly whyAshore = computed(() => {
    const { match, events } = this.session.live();
    const playerId = this.account.player()?.id;
    const wasSeated =
      playerId !== undefined &&
      events.some((event) => event.type === 'CaptainJoined' && event.playerId === playerId);
    const closed = this.closed();
    const hasAi = match.captains.length > match.people.length;
    const begun = wasSeated ? 'An AI has your fleet.' : 'This round has begun without you.';
    const reasons: Partial<Record<string, string>> = {
      'wrong-phase': match.phase === 'finished' ? 'This round is over.' : begun,
      'match-full': `${closed?.message ?? ''}${hasAi ? ' In the lobby, any captain can remove an AI.' : ''}`,
    };
    return [
      wasSeated && 'You have left the room, or were removed.',
      closed && (reasons[closed.code] ?? closed.message),
    ]
      .filter(Boolean)
      .join(' ');
  });
  protected readonly isPlaying = computed(() => {
    const { phase } = this.party.match();
    return this.me()?.isAfloat === true && (phase === 'placement' || phase === 'battle');
  });

  constructor() {
    followRounds(this.session, this.firstId);
    effect(() => {
      const name = this.wish();
      if (name === null || this.session.live().version === 0 || this.closed()) return;
      this.wish.set(null);
      untracked(() => this.join.emit(name));
    });
    const phase = computed(() => this.session.live().match.phase);
    effect(() => {
      phase();
      untracked(() => this.dialogs.withdrawQuestion());
    });
  }

  protected async backToLobby(): Promise<void> {
    const consequence = 'Everybody goes back, and places their fleet again afterwards.';
    if (
      await this.dialogs.confirm({ title: 'Back to the lobby?', consequence, action: 'Go back' })
    ) {
      await this.party.send({ type: 'backToLobby' });
    }
  }

  protected async leave(): Promise<void> {
    const question =
      this.party.match().phase === 'battle'
        ? {
            title: 'Resign?',
            consequence: 'You are out of this round, and can watch the rest.',
            action: 'Resign',
          }
        : {
            title: 'Leave the party?',
            consequence: 'Your seat is given up.',
            action: 'Leave',
            keep: 'Stay',
          };
    if (await this.dialogs.confirm(question)) await this.party.send({ type: 'resign' });
  }
}
