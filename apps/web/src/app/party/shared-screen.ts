import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
  signal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { checkSidesCanPlay, hasWeapons, type Phase, type Seat } from '@battleship/engine';
import { Icon, RichTag, RichText, siteName } from '@battleship/ui';
import {
  DoorOpen,
  Eye,
  EyeOff,
  House,
  Lock,
  LockOpen,
  Maximize,
  Pause,
  Settings as Cog,
  Volume2,
} from '@battleship/ui/icons';
import { messageOf, partyText, sharedScreenText } from '@battleship/words';
import { Account } from '../account/account';
import { FullScreen } from '../controls/full-screen';
import type { Question } from '../dialogs/confirm-dialog';
import { Dialogs } from '../dialogs/dialogs';
import { QrCode } from '../invite/qr-code';
import { ConnectionBanner } from '../match/connection-banner';
import { MatchSession } from '../match/match-session';
import { RulingNotice } from '../match/ruling-notice';
import { Settings } from '../settings/settings';
import { Sound } from '../sound/sound';
import { CaptainList } from './captain-list';
import { followRounds } from './follow-rounds';
import { lastRoom } from './last-room';
import { Party, type ListedCaptain } from './party';
import { PartyEnding } from './party-ending';
import { PartyFeedback } from './party-feedback';
import { PartyView } from './party-view';
import { SeatRequests } from './seat-requests';
import { shareLettering } from './share-lettering';
import { RoundOptions } from './sides/round-options';

/** The television. It watches as an onlooker, whoever is signed in on it, so it is sent no secret. */
@Component({
  selector: 'bs-shared-screen',
  imports: [
    ConnectionBanner,
    CaptainList,
    Icon,
    PartyEnding,
    PartyFeedback,
    PartyView,
    QrCode,
    RichTag,
    RichText,
    RoundOptions,
    RouterLink,
    RulingNotice,
    SeatRequests,
  ],
  providers: [MatchSession, Party],
  templateUrl: './shared-screen.html',
  styleUrls: ['../controls/full-page.css', './shared-screen.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SharedScreen {
  readonly firstId = input.required<string>();
  readonly newRoom = output();

  private readonly account = inject(Account);
  protected readonly t = sharedScreenText;
  protected readonly siteName = siteName;
  protected readonly partyText = partyText;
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
    Pause,
    Volume2,
  };
  protected readonly fullScreen = new FullScreen(() =>
    this.party.problem.set(this.t('noFullScreen')),
  );

  protected readonly invitation = computed(() =>
    this.settings.current().hideRoomCode ? null : this.session.invitation(),
  );
  protected readonly removable = computed(() => {
    const { phase } = this.party.match();
    return ({ captain }: ListedCaptain) =>
      phase === 'lobby' || (captain.isPerson && (phase !== 'finished' || captain.seal !== null));
  });
  protected readonly canPause = computed(() => {
    const { phase, isPaused, afloat } = this.party.match();
    const isRunning = phase === 'placement' || phase === 'battle';
    return isRunning && !isPaused && afloat.some(({ isPerson }) => isPerson);
  });
  /** Whom the open question is about. */
  private readonly asked = signal<{ seat: Seat; heldSince: number; phase: Phase } | null>(null);
  protected readonly prompt = computed(() => {
    const { people, captains, format, isLocked, rules } = this.party.match();
    const [{ t }, { seats }, seconds] = [this, format, rules.clockSeconds];
    const obstacle = checkSidesCanPlay(this.party.match());
    if (obstacle) return messageOf(obstacle);
    const terms = [seconds === null ? t('noClock') : t('clock', { seconds })];
    if (hasWeapons(rules)) terms.push(t('armed'));
    if (isLocked) return [t('locked'), ...terms].join(' ');
    const needs = t(this.account.isClosed() ? 'membersOnly' : 'noAccount');
    if (people.length === 0) return [t('seats', { seats }), needs].join(' ');
    return [t('fleets', { fleets: captains.length, seats }), ...terms, t('start')].join(' ');
  });

  constructor() {
    followRounds(this.session, this.firstId, 'onlooker');
    shareLettering(this.session);
    effect(() => {
      const code = this.session.invitation()?.code;
      if (code) lastRoom.write(code);
    });
    // A screen that slept, or that the closing server could not see, has nobody at it to press a button.
    effect(() => {
      if (this.session.live().match.closure === 'lapsed') untracked(() => this.newRoom.emit());
    });
    effect(() => {
      const [asked, { match }] = [this.asked(), this.session.live()];
      const isStale =
        asked &&
        (match.findCaptain(asked.seat)?.heldSince !== asked.heldSince ||
          match.phase !== asked.phase);
      if (isStale) untracked(() => this.dialogs.withdrawQuestion());
    });
  }

  protected async remove({ captain, name }: ListedCaptain): Promise<void> {
    const { phase, version: seen } = this.party.match();
    const { seat, ai, isAfloat } = captain;
    const inPlay = isAfloat && phase !== 'finished' ? 'remove.afloat' : 'remove.out';
    const question = (): Question => ({
      title: this.t('remove.title', { name }),
      consequence: this.t(phase === 'lobby' ? 'remove.inLobby' : inPlay),
      action: this.t('remove.action'),
      keep: this.t('remove.keep'),
    });
    this.asked.set({ seat, heldSince: captain.heldSince, phase });
    const isConfirmed = ai !== null || (await this.dialogs.confirm(question));
    this.asked.set(null);
    if (isConfirmed) await this.party.send({ type: 'removeCaptain', seat, seen });
  }

  protected async leaveRoom(): Promise<void> {
    const question = (): Question => ({
      title: this.t('newRoom.title'),
      consequence: this.t('newRoom.consequence'),
      action: this.t('newRoom'),
      keep: this.t('newRoom.keep'),
    });
    if (!(await this.dialogs.confirm(question))) return;
    if (!(await this.party.send({ type: 'closeRoom' }))) return;
    this.settings.change({ hideRoomCode: false });
    this.newRoom.emit();
  }
}
