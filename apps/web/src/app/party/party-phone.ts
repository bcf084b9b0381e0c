import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import type { Captain, Viewer } from '@battleship/engine';
import { Icon, SideBadge, type FormTask } from '@battleship/ui';
import { Flag, House, Pause, Settings as Cog, Undo2 } from '@battleship/ui/icons';
import { alliesText, partyText, phoneText, sideName } from '@battleship/words';
import type { Question } from '../dialogs/confirm-dialog';
import { Dialogs } from '../dialogs/dialogs';
import { ConnectionBanner } from '../match/connection-banner';
import { MatchSession } from '../match/match-session';
import { RulingNotice } from '../match/ruling-notice';
import { TurnClock } from '../match/turn-clock';
import { PlacementScreen } from '../placement/placement-screen';
import { AllyStrip } from './allies/ally-strip';
import { canAdvise } from './allies/can-advise';
import { followRounds } from './follow-rounds';
import { JoinForm, type SeatWish } from './join-form';
import { Party } from './party';
import { PartyEnding } from './party-ending';
import { PartyFeedback } from './party-feedback';
import { PartyView } from './party-view';
import { PhoneBattle } from './phone-battle';
import { PhoneLobby } from './phone-lobby';
import { SeatFace } from './seat-face';
import { SeatRequests } from './seat-requests';

/** The frame round a party on a phone: its top bar, and the screen for its phase. */
@Component({
  selector: 'bs-party-phone',
  imports: [
    AllyStrip,
    JoinForm,
    ConnectionBanner,
    Icon,
    PartyEnding,
    PartyFeedback,
    PartyView,
    PhoneBattle,
    PhoneLobby,
    PlacementScreen,
    RouterLink,
    RulingNotice,
    SeatFace,
    SeatRequests,
    SideBadge,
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
  readonly code = input.required<string>();
  /** The name to offer somebody with no seat. */
  readonly name = input.required<string>();
  readonly asked = output<SeatWish>();

  protected readonly t = phoneText;
  protected readonly partyText = partyText;
  protected readonly session = inject(MatchSession);
  protected readonly party = inject(Party);
  protected readonly dialogs = inject(Dialogs);
  protected readonly icons = { Cog, Flag, House, Pause, Undo2 };

  protected readonly me = computed(() =>
    this.party.match().captains.find(({ seat }) => seat === this.session.viewer()),
  );
  protected readonly isPlaying = computed(() => {
    const { phase } = this.party.match();
    return this.me()?.isAfloat === true && (phase === 'placement' || phase === 'battle');
  });
  /** A captain whose fleet is sunk stays in the battle, to suggest squares. */
  protected readonly isAdvising = computed(() => {
    const me = this.me();
    return me !== undefined && canAdvise(this.party.match(), me.seat);
  });

  constructor() {
    followRounds(this.session, this.firstId);
    this.followSeat();
    const router = inject(Router);
    // A room whose code had lapsed goes on under a new one.
    effect(() => {
      const code = this.session.invitation()?.code;
      if (code && code !== this.code().toUpperCase())
        void router.navigate(['/room', code], { replaceUrl: true });
    });
    const phase = computed(() => this.session.live().match.phase);
    effect(() => {
      phase();
      untracked(() => this.dialogs.withdrawQuestion());
    });
  }

  protected whyOut({ seat, side }: Captain): string {
    const match = this.party.match();
    if (match.alliesOf(seat).some(({ isAfloat }) => isAfloat))
      return alliesText('fightsOn', { side: sideName(side) });
    return this.t(match.closure ? 'out' : 'outUntilRematch');
  }

  protected async backToLobby(): Promise<void> {
    const question = (): Question => ({
      title: this.t('toLobby.title'),
      consequence: this.t('toLobby.consequence'),
      action: this.t('toLobby.action'),
    });
    if (await this.dialogs.confirm(question)) await this.party.send({ type: 'backToLobby' });
  }

  protected async leave(): Promise<void> {
    const [match, me] = [this.party.match(), this.me()];
    const hasAllies = me !== undefined && match.alliesOf(me.seat).length > 0;
    const question = (): Question =>
      match.phase === 'battle'
        ? {
            title: this.t('resign.title'),
            consequence: this.t(hasAllies ? 'resign.inSide' : 'resign.consequence'),
            action: this.t('resign'),
          }
        : {
            title: this.t('leave.title'),
            consequence: this.t('leave.consequence'),
            action: this.t('leave'),
            keep: this.t('leave.keep'),
          };
    if (await this.dialogs.confirm(question)) await this.party.send({ type: 'resign' });
  }

  /** A seat won or lost in mid-round changes what may be seen of the past, so the log is read again. */
  private followSeat(): void {
    let before: { matchId: string; viewer: Viewer } | undefined;
    effect(() => {
      const { version, phase } = this.session.live().match;
      const [matchId, viewer] = [this.session.matchId(), this.session.viewer()];
      if (version === 0 || viewer === undefined) return;
      const hasChanged = before?.matchId === matchId && before.viewer !== viewer;
      before = { matchId, viewer };
      if (hasChanged && phase !== 'lobby') untracked(() => this.session.reread());
    });
  }
}
