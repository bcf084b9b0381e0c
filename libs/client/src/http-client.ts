import type {
  Board,
  Branch,
  CreatedMatch,
  CreatedToken,
  CreatedTournament,
  Credentials,
  EarlierMatches,
  EventList,
  Flag,
  Health,
  HidingMap,
  History,
  Invitation,
  JoinedMatch,
  MatchFile,
  Leaderboard,
  LiveMatches,
  Me,
  MyChallenges,
  MyMatches,
  NewAccount,
  NewChallenge,
  NewGuest,
  NewMatch,
  NewReport,
  OwnReports,
  PasswordChange,
  Profile,
  Recovery,
  RecoveryCode,
  Reset,
  ReviewReply,
  Room,
  SentChallenge,
  SessionList,
  SignedIn,
  SignedUp,
  TokenList,
  TournamentDetails,
  RouteName,
  Sent,
  ReplyTo,
} from '@battleship/contracts';
import type { Result } from '@battleship/engine';
import { underCommandId } from './command-ids';
import {
  exchange,
  readFile,
  readJson,
  type ClientOptions,
  type Download,
  type Parts,
  type Sending,
} from './http-exchange';
import { announceSignIn, heedRefusal, meantPlayer } from './tab';

export { watchRequests, type ClientOptions, type Download } from './http-exchange';
export { askServerIn } from './language';
export { followSignIn, type Tab } from './tab';

/** A password waits its turn to be hashed, perhaps behind a whole school's. */
const PASSWORD_TIMEOUT_MS = 60_000;
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** What follows a route's name in a call: nothing, if the route takes nothing. */
type Arguments<Name extends RouteName> =
  unknown extends Sent<Name> ? [sent?: undefined] : [sent: Sent<Name> & Parts];

/** The HTTP routes. No method throws: a refusal, or a server out of reach, is a value. */
export class HttpClient {
  constructor(private readonly options: ClientOptions = {}) {}

  health(): Promise<Result<Health>> {
    return this.call('GET health');
  }

  createGuest(guest: NewGuest = {}): Promise<Result<SignedIn>> {
    return this.entering(this.call('POST guests', { body: guest }));
  }

  signUp(account: NewAccount): Promise<Result<SignedUp>> {
    return this.entering(this.call('POST accounts', { body: account }));
  }

  recoverAccount(recovery: Recovery): Promise<Result<SignedUp>> {
    return this.signingIn(recovery, (body) => this.call('POST accounts/recover', { body }));
  }

  resetPassword(reset: Reset): Promise<Result<SignedUp>> {
    return this.signingIn(reset, (body) => this.call('POST accounts/reset', { body }));
  }

  signIn(credentials: Credentials): Promise<Result<SignedIn>> {
    return this.signingIn(credentials, (body) => this.call('POST sessions', { body }));
  }

  signOut(): Promise<Result<unknown>> {
    return this.leaving(this.call('DELETE sessions/current'));
  }

  /** Whoever is signed in, even if that is not who the page believes. */
  me(): Promise<Result<Me>> {
    return exchange(this.options, 'GET me', {}, readJson<ReplyTo<'GET me'>>);
  }

  rename(name: string): Promise<Result<Me>> {
    return this.entering(this.call('PATCH me', { body: { name } }));
  }

  chooseFlag(flag: Flag): Promise<Result<Me>> {
    return this.entering(this.call('PUT me/flag', { body: flag }));
  }

  /** For the name that staff gave, as it was shown. */
  markNameSeen(name: string): Promise<Result<unknown>> {
    return this.call('POST me/name/seen', { body: { name } });
  }

  downloadMyData(): Promise<Result<Download>> {
    return this.download('GET me/export');
  }

  changePassword(change: PasswordChange): Promise<Result<unknown>> {
    return this.call('POST me/password', { body: change });
  }

  renewRecoveryCode(password: string): Promise<Result<RecoveryCode>> {
    return this.call('POST me/recovery-code', { body: { password } });
  }

  deleteAccount(password?: string): Promise<Result<unknown>> {
    return this.leaving(this.call('DELETE me', { body: { password } }));
  }

  sessions(): Promise<Result<SessionList>> {
    return this.call('GET me/sessions');
  }

  endSession(id: string): Promise<Result<unknown>> {
    return this.call('DELETE me/sessions/:id', { params: { id } });
  }

  tokens(): Promise<Result<TokenList>> {
    return this.call('GET me/tokens');
  }

  createToken(name: string): Promise<Result<CreatedToken>> {
    return this.call('POST me/tokens', { body: { name } });
  }

  revokeToken(id: string): Promise<Result<unknown>> {
    return this.call('DELETE me/tokens/:id', { params: { id } });
  }

  hidingMap(): Promise<Result<HidingMap>> {
    return this.call('GET me/hiding');
  }

  profile(playerId: string): Promise<Result<Profile>> {
    return this.call('GET players/:id', { params: { id: playerId } });
  }

  history(playerId: string, page = 1): Promise<Result<History>> {
    return this.call('GET players/:id/matches', { params: { id: playerId }, query: { page } });
  }

  leaderboard(board: Board): Promise<Result<Leaderboard>> {
    return this.call('GET leaderboards/:board', { params: { board } });
  }

  report(report: NewReport): Promise<Result<unknown>> {
    return this.call('POST reports', { body: report });
  }

  myReports(): Promise<Result<OwnReports>> {
    return this.call('GET me/reports');
  }

  /** Those with these ids, or else all that have been handled. */
  markReportsSeen(ids?: readonly string[]): Promise<Result<unknown>> {
    return this.call('POST me/reports/seen', { body: { ids } });
  }

  liveMatches(query: Sent<'GET matches/live'>['query'] = {}): Promise<Result<LiveMatches>> {
    return this.call('GET matches/live', { query });
  }

  invitation(code: string): Promise<Result<Invitation>> {
    return this.call('GET invitations/:code', { params: { code } });
  }

  room(matchId: string): Promise<Result<Room>> {
    return this.call('GET matches/:id/room', { params: { id: matchId } });
  }

  myMatches(): Promise<Result<MyMatches>> {
    return this.call('GET me/matches');
  }

  /** Opens one match, however often it is called again because the answer was lost. So does `branch`. */
  createMatch(match: NewMatch): Promise<Result<CreatedMatch>> {
    return underCommandId([this.options, match], (commandId) =>
      this.call('POST matches', { body: { commandId, ...match } }),
    );
  }

  /** Makes one challenge, however often it is called again because the answer was lost. */
  challenge(challenge: NewChallenge): Promise<Result<SentChallenge>> {
    return underCommandId([this.options, 'challenge', challenge], (commandId) =>
      this.call('POST challenges', { body: { commandId, ...challenge } }),
    );
  }

  myChallenges(): Promise<Result<MyChallenges>> {
    return this.call('GET me/challenges');
  }

  /** A bot is refused a duel with weapons unless it says that it plays with them. */
  acceptChallenge(id: string, { weapons = false } = {}): Promise<Result<JoinedMatch>> {
    const query = weapons ? { weapons: 'true' } : {};
    return this.call('POST challenges/:id/accept', { params: { id }, query });
  }

  /** Withdraws or declines it. */
  dismissChallenge(id: string): Promise<Result<unknown>> {
    return this.call('DELETE challenges/:id', { params: { id } });
  }

  joinMatch(code: string, name?: string): Promise<Result<JoinedMatch>> {
    return this.call('POST matches/join', { body: { code, name } });
  }

  /** Opens one tournament, however often it is called again because the answer was lost. */
  createTournament(
    tournament: Sent<'POST tournaments'>['body'],
  ): Promise<Result<CreatedTournament>> {
    return underCommandId([this.options, tournament], (commandId) =>
      this.call('POST tournaments', { body: { commandId, ...tournament } }),
    );
  }

  joinTournament(code: string, name?: string): Promise<Result<ReplyTo<'POST tournaments/join'>>> {
    return this.call('POST tournaments/join', { body: { code, name } });
  }

  startTournament(id: string): Promise<Result<unknown>> {
    return this.call('POST tournaments/:id/start', { params: { id } });
  }

  tournament(id: string): Promise<Result<TournamentDetails>> {
    return this.call('GET tournaments/:id', { params: { id } });
  }

  events(matchId: string): Promise<Result<EventList>> {
    return this.call('GET matches/:id/events', { params: { id: matchId } });
  }

  exportMatch(matchId: string): Promise<Result<MatchFile>> {
    return this.call('GET matches/:id/export', { params: { id: matchId } });
  }

  downloadMatch(matchId: string): Promise<Result<Download>> {
    return this.download('GET matches/:id/export', { params: { id: matchId } });
  }

  /** Ask again for as long as the reply holds only `progress`. */
  review(matchId: string): Promise<Result<ReviewReply>> {
    return this.call('GET matches/:id/review', { params: { id: matchId } });
  }

  branch(matchId: string, branch: Branch): Promise<Result<JoinedMatch>> {
    return underCommandId([this.options, matchId, branch], (commandId) =>
      this.call('POST matches/:id/branch', {
        params: { id: matchId },
        body: { commandId, ...branch },
      }),
    );
  }

  earlierMatches(matchId: string): Promise<Result<EarlierMatches>> {
    return this.call('GET matches/:id/series', { params: { id: matchId } });
  }

  /** Calls any route by its method and path. Its types come from its declaration in `libs/contracts`. */
  call<Name extends RouteName>(
    route: Name,
    ...[sent]: Arguments<Name>
  ): Promise<Result<ReplyTo<Name>>> {
    const body = sent?.body;
    const hasPassword = typeof body === 'object' && body !== null && 'password' in body;
    const timeoutMs = hasPassword ? PASSWORD_TIMEOUT_MS : undefined;
    return this.asMeant(route, { ...sent, timeoutMs }, readJson<ReplyTo<Name>>);
  }

  /** The same for a route whose reply is to be saved as a file. */
  download<Name extends RouteName>(
    route: Name,
    ...[sent]: Arguments<Name>
  ): Promise<Result<Download>> {
    return this.asMeant(route, { ...sent, readingMs: DOWNLOAD_TIMEOUT_MS }, readFile);
  }

  private get usesCookie(): boolean {
    return this.options.token === undefined;
  }

  /** A one-time code works again only under the id of the request whose answer was lost. */
  private signingIn<Body extends Pick<Credentials, 'oneTimeCode'>, T extends Me>(
    body: Body,
    send: (body: Body) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    return this.entering(
      underCommandId([this.options, body.oneTimeCode], (commandId) => send({ commandId, ...body })),
    );
  }

  private async entering<T extends Me>(request: Promise<Result<T>>): Promise<Result<T>> {
    const reply = await request;
    if (reply.ok && this.usesCookie) announceSignIn(reply.value);
    return reply;
  }

  private async leaving(request: Promise<Result<unknown>>): Promise<Result<unknown>> {
    const reply = await request;
    if (reply.ok && this.usesCookie) announceSignIn(null);
    return reply;
  }

  /** By cookie, a request names the player whom the page shows, and is refused for any other. */
  private async asMeant<T>(
    route: RouteName,
    sending: Sending,
    read: (response: Response) => Promise<T>,
  ): Promise<Result<T>> {
    const meant = this.usesCookie ? meantPlayer() : undefined;
    const reply = await exchange(this.options, route, { ...sending, meant }, read);
    if (!reply.ok && this.usesCookie) heedRefusal(reply.code);
    return reply;
  }
}
