import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import {
  DoorOpen,
  Eye,
  EyeOff,
  House,
  Lock,
  LockOpen,
  Maximize,
  Settings as Cog,
  Volume2,
} from '@battleship/ui/icons';
import { Account } from '../account/account';
import { Dialogs } from '../dialogs/dialogs';
import { QrCode } from '../invite/qr-code';
import { ConnectionBanner } from '../match/connection-banner';
import { MatchSession } from '../match/match-session';
import { RulingNotice } from '../match/ruling-notice';
import { Settings } from '../settings/settings';
import { Sound } from '../sound/sound';
import { CrewList } from './crew-list';
import { followRounds } from './follow-rounds';
import { Party, type Crewed } from './party';
import { PartyFeedback } from './party-feedback';
import { PartyView } from './party-view';

/** The television. It watches as an onlooker, whoever is signed in on it, so it is sent no secret. */
@Component({
  selector: 'bs-shared-screen',
  imports: [
    ConnectionBanner,
    CrewList,
    Icon,
    PartyFeedback,
    PartyView,
    QrCode,
    RouterLink,
    RulingNotice,
  ],
  providers: [MatchSession, Party],
  templateUrl: './shared-screen.html',
  styleUrls: ['../controls/full-page.css', './shared-screen.css'],
  host: { '(document:fullscreenchange)': 'noteFullScreen()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SharedScreen {
  readonly firstId = input.required<string>();
  readonly newRoom = output();

  private readonly account = inject(Account);
  protected readonly session = inject(MatchSession);
  protected readonly party = inject(Party);
  protected readonly dialogs = inject(Dialogs);
  protected readonly settings = inject(Settings);
  protected readonly sound = inject(Sound);
  protected readonly icons = {
    Cog,
    DoorOpen,
    Eye,
    EyeOff,
    House,
    Lock,
    LockOpen,
    Maximize,
    Volume2,
  };
  protected readonly canFillScreen = document.fullscreenEnabled;
  protected readonly isFullScreen = signal(false);

  protected readonly invitation = computed(() =>
    this.settings.current().hideRoomCode ? null : this.session.invitation(),
  );
  protected readonly removable = computed(() => {
    const { phase } = this.party.match();
    return ({ captain }: Crewed) =>
      phase === 'lobby' || (phase !== 'finished' && captain.isPerson && captain.isAfloat);
  });
  protected readonly prompt = computed(() => {
    const { people, captains, format, isLocked, rules } = this.party.match();
    const clock =
      rules.clockSeconds === null ? 'No clock.' : `${rules.clockSeconds} seconds a turn.`;
    if (isLocked) return `The room is locked. ${clock}`;
    const needs = this.account.isClosed()
      ? 'Each signs in as a member.'
      : 'No account, and nothing to install.';
    if (people.length === 0) return `Up to ${format.seats} captains. ${needs}`;
    return `${captains.length} of ${format.seats} fleets. ${clock} Press Start battle on any phone.`;
  });

  constructor() {
    followRounds(this.session, this.firstId, 'onlooker');
    this.noteFullScreen();
  }

  protected noteFullScreen(): void {
    this.isFullScreen.set(Boolean(document.fullscreenElement));
  }

  protected toggleFullScreen(): void {
    const change = this.isFullScreen()
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => this.party.problem.set('This browser would not go full screen.'));
  }

  protected async remove({ captain: { seat, ai }, name }: Crewed): Promise<void> {
    const consequence =
      this.party.match().phase === 'lobby'
        ? 'They can join again, unless you lock the room.'
        : 'An AI takes over their fleet.';
    const question = { title: `Remove ${name}?`, consequence, action: 'Remove', keep: 'Keep them' };
    if (ai || (await this.dialogs.confirm(question)))
      await this.party.send({ type: 'removeCaptain', seat });
  }

  protected async leaveRoom(): Promise<void> {
    const consequence = 'This screen leaves its captains and their score, and shows a new code.';
    const question = {
      title: 'Open a new room?',
      consequence,
      action: 'New room',
      keep: 'Stay here',
    };
    if (!(await this.dialogs.confirm(question))) return;
    // Phones that were waiting here learn that it is over. A battle can be played out without a screen.
    const { phase, people } = this.party.match();
    if (phase === 'lobby') {
      await this.party.send({ type: 'lock', locked: true });
      for (const { seat } of people) await this.party.send({ type: 'removeCaptain', seat });
    }
    this.settings.change({ hideRoomCode: false });
    this.newRoom.emit();
  }
}
