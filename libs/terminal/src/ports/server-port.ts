import { HttpClient } from '@battleship/client';
import type { OpenMatch, Player, SignedIn } from '@battleship/contracts';
import { matchPageIn, roomCodeIn } from '@battleship/contracts/plain';
import { accept, worded, type Result } from '@battleship/engine';
import type { Deck } from '../deck/deck';
import { ask } from '../screens/ask';
import { choose, type Choice } from '../screens/menu';
import { notice } from '../screens/panel';
import { chooseMission, FIRST_MISSION } from '../screens/setup';
import { capitalised } from '../screens/words';
import type { Engagement, Port } from './port';
import { ServerMatch, type Berth } from './server-match';

/** Where a sign-in is kept between runs. A browser has its cookie, and keeps nothing. */
export interface Keyring {
  load(): string | undefined;
  /** Says whether it could. */
  save(token: string | undefined): boolean;
}

/** It gives a match to play, or `null` to come back to the menu. */
type Errand = (deck: Deck) => Promise<Result<Berth | null>>;

/** With the other choices, as many as there are digits. */
const MOST_TO_RESUME = 5;

/** Offered first to a banned player, so that a stray Enter does not sign them out. */
const TRY_AGAIN: Choice<Errand> = ['Try again', () => Promise.resolve(accept(null))];

function resumeLabel({ captains, seat, preset, size, phase, yourTurn }: OpenMatch): string {
  const rival = captains.find((captain) => captain.seat !== seat);
  const name = rival?.ai ? `the ${capitalised(rival.ai)}` : (rival?.player?.name ?? 'nobody yet');
  return `Resume ${capitalised(preset)} ${size} x ${size} against ${name} (${yourTurn ? 'your move' : phase})`;
}

/** Play on a server, as a guest or signed in. */
export class ServerPort implements Port {
  private token: string | undefined;
  private isKept = true;
  /** The server has no guests, and nobody is signed in. */
  private isShutOut = false;
  private player: Player | null = null;
  /** Their name before staff changed it. */
  private renamedFrom: string | undefined;
  private mission = FIRST_MISSION;
  private current?: ServerMatch;
  private readonly leaving: Choice<Errand> = ['Sign out', () => this.signOut()];

  constructor(
    private readonly url: string,
    private readonly keyring?: Keyring,
  ) {
    this.token = keyring?.load();
  }

  private get http(): HttpClient {
    return new HttpClient({ url: this.url, token: this.token });
  }

  async isReachable(): Promise<boolean> {
    const health = await this.http.health();
    return health.ok || health.code === 'server-fault';
  }

  async embark(deck: Deck): Promise<Engagement> {
    let problem = this.current?.failure?.message ?? '';
    for (;;) {
      if (deck.takesKeys) deck.show(notice('Headquarters', `Calling ${this.url} ...`));
      const open = await this.checkIn();
      const isBanned = !open.ok && open.code === 'banned';
      const errand = await choose(deck, {
        title: 'Headquarters',
        intro: [`Server: ${this.url}`, ...(isBanned ? [] : [this.standing()])],
        choices: isBanned ? [TRY_AGAIN, this.leaving] : this.choices(open.ok ? open.value : []),
        problem: open.ok ? problem : open.message,
      });
      if (this.player && this.renamedFrom !== undefined)
        await this.http.markNameSeen(this.player.name);
      const found = await errand(deck);
      if (found.ok && found.value) return this.open(deck, found.value);
      problem = found.ok ? '' : found.message;
    }
  }

  close(): string[] {
    const { version = 0, outcome } = this.current?.log.match ?? {};
    const isResumable = version > 0 && !outcome && !this.current?.failure;
    this.current?.close();
    if (!this.isKept)
      return ['Your sign-in could not be saved. Choose a folder that can be written with --data.'];
    return isResumable ? ['The match is still open on the server. Come back to resume it.'] : [];
  }

  private open(deck: Deck, berth: Berth): Engagement {
    const follow = (next: Berth): Engagement => this.open(deck, next);
    return (this.current = new ServerMatch(
      { url: this.url, token: this.token },
      berth,
      () => deck.nudge(),
      follow,
    ));
  }

  /** Finds out who the player is, and gives their unfinished duels. */
  private async checkIn(): Promise<Result<OpenMatch[]>> {
    const me = await this.http.me();
    this.player = me.ok ? me.value.player : null;
    this.renamedFrom = me.ok ? me.value.renamedFrom : undefined;
    const health = !me.ok && me.code === 'not-signed-in' ? await this.http.health() : null;
    this.isShutOut = health?.ok === true && health.value.membersOnly;
    if (!me.ok) return me.code === 'not-signed-in' ? accept([]) : me;
    const mine = await this.http.myMatches();
    return mine.ok ? accept(mine.value.open.filter(({ preset }) => preset !== 'party')) : mine;
  }

  private standing(): string {
    if (this.player && this.renamedFrom !== undefined)
      return `You are ${this.player.name}. The staff changed your name from ${this.renamedFrom}.`;
    if (this.player) return `You are ${this.player.name}${this.player.guest ? ' (guest)' : ''}.`;
    return this.isShutOut
      ? 'This server is for members. To become one, open it in a browser and sign up with its code.'
      : 'You are a guest, unless you sign in.';
  }

  private choices(open: readonly OpenMatch[]): Choice<Errand>[] {
    const account: Choice<Errand> =
      this.player?.guest === false ? this.leaving : ['Sign in', (deck) => this.signIn(deck)];
    if (this.isShutOut) return [account];
    return [
      ['Play the AI', (deck) => this.host(deck, false)],
      ['Invite a friend', (deck) => this.host(deck, true)],
      ['Join by code', (deck) => this.join(deck)],
      account,
      ...open
        .slice(0, MOST_TO_RESUME)
        .map((match): Choice<Errand> => [resumeLabel(match), () => Promise.resolve(accept(match))]),
    ];
  }

  private async host(deck: Deck, isForFriend: boolean): Promise<Result<Berth>> {
    const { level } = this.mission;
    const mission = await chooseMission(deck, {
      ...this.mission,
      level: isForFriend ? null : level,
    });
    this.mission = { ...mission, level: mission.level ?? level };
    const request = {
      preset: mission.preset,
      rules: mission.rules,
      ai: mission.level ? [mission.level] : [],
    };
    const known = await this.ensurePlayer();
    const created = known.ok ? await this.http.createMatch(request) : known;
    return created.ok ? accept({ id: created.value.id, seat: created.value.seat ?? 0 }) : created;
  }

  /** A whole invitation link will do as well as its code. */
  private async join(deck: Deck): Promise<Result<Berth | null>> {
    const typed = (await ask(deck, 'Join by code', 'Code')) ?? '';
    if (matchPageIn(typed))
      return worded(
        'no-such-code',
        'That link is for watching, in a browser. Ask for an invitation.',
      );
    const code = roomCodeIn(typed);
    if (!code) return accept(null);
    const invitation = await this.http.invitation(code);
    if (!invitation.ok) return invitation;
    if (invitation.value.preset === 'party')
      return worded('party', 'That code is for a party, which is played in a browser.');
    const known = await this.ensurePlayer();
    return known.ok ? this.http.joinMatch(code) : known;
  }

  private async signIn(deck: Deck): Promise<Result<null>> {
    const name = await ask(deck, 'Sign in', 'Name');
    const password = name && (await ask(deck, 'Sign in', 'Password', true));
    if (!name || !password) return accept(null);
    const bringMatches =
      this.player !== null &&
      (await choose(deck, {
        title: 'Sign in',
        intro: [
          'Bring along the matches that you played as a guest?',
          'If you leave them, you resign any that are unfinished.',
        ],
        choices: [
          ['Bring them', true],
          ['Leave them behind', false],
        ],
      }));
    return this.become(await this.http.signIn({ name, password, bringMatches }));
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
    if (!this.keyring) return;
    this.token = token;
    this.isKept = this.keyring.save(token);
  }
}
