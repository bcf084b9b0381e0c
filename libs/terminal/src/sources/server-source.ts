import { HttpClient, SocketClient } from '@battleship/client';
import type { OpenMatch, Player, SignedIn } from '@battleship/contracts';
import { isTournamentCode, matchPageIn, roomCodeIn } from '@battleship/contracts/plain';
import { accept, localDate, worded, type Result, type Seat } from '@battleship/engine';
import { invitationTo, publicOrigin, timeLeftInWords } from '@battleship/match-client';
import { RemoteMatch } from '@battleship/match-client/remote';
import { playerName, terminalOnlineText as t, termText } from '@battleship/words';
import type { Display } from '../display/display';
import { ask } from '../screens/ask';
import { noonOf } from '../screens/clock';
import { choose, type Choice } from '../screens/menu';
import { notice } from '../screens/panel';
import { withSecondStep } from '../screens/second-step';
import { chooseSetup, DEFAULT_SETUP } from '../screens/setup';
import { huntStanding } from './hunt-standing';
import type { MatchSource } from './match-source';
import { SeatedMatch } from './seated-match';
import { SiteNews } from './site-news';

/** Where a sign-in is kept between runs. A browser has its cookie, and keeps nothing. */
export interface SignInStore {
  load(): string | undefined;
  /** Says whether it could. */
  save(token: string | undefined): boolean;
  /** The secret by which the server knows this device. It outlasts signing out. */
  device(): string;
}

interface SeatInMatch {
  readonly id: string;
  readonly seat: Seat;
}

/** It gives a match to play, or `null` to come back to the menu. */
type MenuAction = (display: Display) => Promise<Result<SeatInMatch | null>>;

/** With the choices before them, as many as there are digits. */
const MAX_RESUMABLE = 5;

function resumeLabel({
  captains,
  seat,
  preset,
  size,
  phase,
  yourTurn,
  deadline,
  hunt,
}: OpenMatch): string {
  if (hunt) return t('resume.hunt', { date: noonOf(hunt.date) });
  const { ai, player } = captains.find((captain) => captain.seat !== seat) ?? {};
  const stage = t(`state.${yourTurn ? 'yourMove' : phase}`);
  const state = deadline
    ? t('stateAndTime', { stage, left: timeLeftInWords(deadline - Date.now()) })
    : stage;
  const match = { preset: termText(`preset.${preset}`), size, state };
  if (ai) return t('resume.ai', { ...match, level: ai });
  return player
    ? t('resume.player', { ...match, name: playerName(player.name) })
    : t('resume.nobody', match);
}

/** Play on a server, as a guest or signed in. */
export class ServerSource implements MatchSource {
  private token: string | undefined;
  private isKept = true;
  /** The server has no guests, and nobody is signed in. */
  private isShutOut = false;
  private player: Player | null = null;
  /** Their name before staff changed it. */
  private renamedFrom: string | undefined;
  private setup = DEFAULT_SETUP;
  private current?: SeatedMatch;
  /** Open only while a match is, since it acts for whoever was signed in when it connected. */
  private socket?: SocketClient;
  private news?: SiteNews;

  constructor(
    private readonly url: string,
    private readonly signIns?: SignInStore,
  ) {
    this.token = signIns?.load();
  }

  private get http(): HttpClient {
    return new HttpClient({ url: this.url, token: this.token, device: this.signIns?.device() });
  }

  async choose(display: Display): Promise<SeatedMatch> {
    this.socket?.close();
    const news = (this.news ??= new SiteNews(new HttpClient({ url: this.url }), () =>
      display.nudge(),
    ));
    let problem = this.current?.failure?.message ?? '';
    for (;;) {
      if (display.takesKeys) display.show(notice(t('title'), t('calling', { url: this.url })));
      const [open] = await Promise.all([this.identify(), news.refresh()]);
      const isBanned = !open.ok && open.code === 'banned';
      const action = await choose(display, () => ({
        title: t('title'),
        intro: [t('server', { url: this.url }), ...(isBanned ? [] : [this.whoIsPlaying()])],
        aside: [news.name ?? '', news.announcement].filter(Boolean),
        choices: isBanned ? this.choicesWhenBanned() : this.choices(open.ok ? open.value : []),
        problem: open.ok ? problem : open.message,
      }));
      news.markRead();
      if (this.player && this.renamedFrom !== undefined)
        await this.http.markNameSeen(this.player.name);
      const found = await action(display);
      if (found.ok && found.value) return this.open(found.value);
      problem = found.ok ? '' : found.message;
    }
  }

  rematch(): SeatedMatch {
    const id = this.current?.log.match.rematchId;
    if (!this.current || !id) throw new RangeError('No rematch has been agreed.');
    return this.open({ id, seat: this.current.seat });
  }

  close(): string[] {
    const { version = 0, outcome } = this.current?.log.match ?? {};
    const isResumable = version > 0 && !outcome && !this.current?.failure;
    this.current?.connection.close();
    this.socket?.close();
    this.news?.close();
    if (!this.isKept) return [t('signInUnsaved')];
    return isResumable ? [t('stillOpen')] : [];
  }

  private open({ id, seat }: SeatInMatch): SeatedMatch {
    const { url, token, http } = this;
    this.socket?.close();
    this.socket = new SocketClient({ url, token });
    this.socket.siteChanges().subscribe(() => void this.news?.refresh());
    const connection = new RemoteMatch({ socket: this.socket, http }, id, seat);
    return (this.current = new SeatedMatch(connection, seat, {
      whereToReplay: () =>
        t('replayAt', { link: `${publicOrigin(connection.state, url)}/replay/${id}` }),
      announcement: () => this.news?.freshAnnouncement ?? '',
      standing: (date) => huntStanding(http, date),
      invitation: () => invitationTo(connection.state, url),
    }));
  }

  /** Finds out who the player is, and gives their unfinished duels and hunts. */
  private async identify(): Promise<Result<OpenMatch[]>> {
    const me = await this.http.me();
    this.player = me.ok ? me.value.player : null;
    this.renamedFrom = me.ok ? me.value.renamedFrom : undefined;
    const health = !me.ok && me.code === 'not-signed-in' ? await this.http.health() : null;
    this.isShutOut = health?.ok === true && health.value.membersOnly;
    if (!me.ok) return me.code === 'not-signed-in' ? accept([]) : me;
    const mine = await this.http.myMatches();
    return mine.ok ? accept(mine.value.open.filter(({ preset }) => preset !== 'party')) : mine;
  }

  private whoIsPlaying(): string {
    if (!this.player) return t(this.isShutOut ? 'you.shutOut' : 'you.nobody');
    const [name, { guest }] = [playerName(this.player.name), this.player];
    if (this.renamedFrom !== undefined) return t('you.renamed', { name, before: this.renamedFrom });
    return t(guest ? 'you.guest' : 'you.player', { name });
  }

  /** Signing out comes second, so that a stray Enter does not do it. */
  private choicesWhenBanned(): Choice<MenuAction>[] {
    return [
      [t('tryAgain'), () => Promise.resolve(accept(null))],
      [t('signOut'), () => this.signOut()],
    ];
  }

  private choices(open: readonly OpenMatch[]): Choice<MenuAction>[] {
    const account: Choice<MenuAction> =
      this.player?.guest === false
        ? [t('signOut'), () => this.signOut()]
        : [t('signIn'), (display) => this.signIn(display)];
    if (this.isShutOut) return [account];
    const resumable = open.slice(0, MAX_RESUMABLE);
    const isHunting = resumable.some(({ hunt }) => hunt?.date === localDate(Date.now()));
    const daily: Choice<MenuAction> = [t('hunt.today'), () => this.huntToday()];
    return [
      [t('playAi'), (display) => this.host(display, false)],
      [t('invite'), (display) => this.host(display, true)],
      [t('join'), (display) => this.join(display)],
      account,
      ...resumable.map((match): Choice<MenuAction> => [
        resumeLabel(match),
        () => Promise.resolve(accept(match)),
      ]),
      ...(isHunting ? [] : [daily]),
    ];
  }

  /** One that has ended already opens at its result. */
  private async huntToday(): Promise<Result<SeatInMatch>> {
    const known = await this.ensurePlayer();
    return known.ok
      ? this.http.call('POST daily', { body: { date: localDate(Date.now()) } })
      : known;
  }

  private async host(display: Display, isForFriend: boolean): Promise<Result<SeatInMatch>> {
    const { level } = this.setup;
    const setup = await chooseSetup(display, {
      ...this.setup,
      level: isForFriend ? null : level,
    });
    this.setup = { ...setup, level: setup.level ?? level };
    const request = {
      preset: setup.preset,
      rules: setup.rules,
      ai: setup.level ? [setup.level] : [],
    };
    const known = await this.ensurePlayer();
    const created = known.ok ? await this.http.createMatch(request) : known;
    return created.ok ? accept({ id: created.value.id, seat: created.value.seat ?? 0 }) : created;
  }

  /** A whole invitation link will do as well as its code. */
  private async join(display: Display): Promise<Result<SeatInMatch | null>> {
    const typed = (await ask(display, () => ({ title: t('join'), label: t('code') }))) ?? '';
    if (matchPageIn(typed)) return worded('no-such-code', t('watchingLink'));
    const code = roomCodeIn(typed);
    if (!code) return accept(null);
    if (isTournamentCode(code)) return worded('tournament', t('tournamentCode'));
    const invitation = await this.http.invitation(code);
    if (!invitation.ok) return invitation;
    if (invitation.value.preset === 'party') return worded('party', t('partyCode'));
    const known = await this.ensurePlayer();
    return known.ok ? this.http.joinMatch(code) : known;
  }

  private async signIn(display: Display): Promise<Result<null>> {
    const name = await ask(display, () => ({ title: t('signIn'), label: t('name') }));
    const password =
      name && (await ask(display, () => ({ title: t('signIn'), label: t('password') }), true));
    if (!name || !password) return accept(null);
    const bringMatches =
      this.player !== null &&
      (await choose(display, () => ({
        title: t('signIn'),
        intro: [t('guestMatches.question'), t('guestMatches.warning')],
        choices: [
          [t('guestMatches.bring'), true],
          [t('guestMatches.leave'), false],
        ],
      })));
    const signedIn = await withSecondStep(display, (oneTimeCode) =>
      this.http.signIn({ name, password, bringMatches, oneTimeCode }),
    );
    return signedIn ? this.become(signedIn) : accept(null);
  }

  private async signOut(): Promise<Result<null>> {
    const done = await this.http.signOut();
    if (done.ok) this.hold(undefined);
    return done.ok ? accept(null) : done;
  }

  /** Asked afresh, or a server that was out of reach a moment ago would cost the player their sign-in. */
  private async ensurePlayer(): Promise<Result<unknown>> {
    const me = await this.http.me();
    return !me.ok && me.code === 'not-signed-in' ? this.become(await this.http.createGuest()) : me;
  }

  private become(signedIn: Result<SignedIn>): Result<null> {
    if (signedIn.ok) this.hold(signedIn.value.token);
    return signedIn.ok ? accept(null) : signedIn;
  }

  private hold(token: string | undefined): void {
    if (!this.signIns) return;
    this.token = token;
    this.isKept = this.signIns.save(token);
  }
}
