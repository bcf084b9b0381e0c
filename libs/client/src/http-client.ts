import { connectionText } from '@battleship/words/connection';
import type {
  Board,
  Branch,
  CreatedMatch,
  CreatedToken,
  Credentials,
  EarlierMatches,
  EventList,
  Health,
  HidingMap,
  History,
  Invitation,
  JoinedMatch,
  MatchFile,
  Leaderboard,
  LiveMatches,
  Me,
  MyMatches,
  NewAccount,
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
  SessionList,
  SignedIn,
  SignedUp,
  TokenList,
} from '@battleship/contracts';
import { PLAYER_HEADER } from '@battleship/contracts/plain';
import { accept, worded, type WordedRefusal, type Result } from '@battleship/engine';
import { underCommandId } from './command-ids';
import { announceSignIn, heedRefusal, meantPlayer } from './tab';

export { followSignIn, type Tab } from './tab';

export interface ClientOptions {
  /** The server's address. In its own pages, leave this out. */
  readonly url?: string;
  /** Who to act as. A browser is known by its cookie instead. */
  readonly token?: string;
}

/** A file that the server has sent, with the name that it suggests. */
export interface Download {
  readonly name: string;
  readonly content: Blob;
}

const TIMEOUT_MS = 20_000;
/** A password waits its turn to be hashed, perhaps behind a whole school's. */
const PASSWORD_TIMEOUT_MS = 60_000;
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const UNREACHABLE = worded('unreachable', connectionText('unreachable'));

/** A proxy's error page is not a refusal, and means that the server behind it is down. */
function refusalIn(body: unknown): WordedRefusal {
  return typeof body === 'object' && body && 'code' in body && 'message' in body
    ? worded(String(body.code), String(body.message))
    : UNREACHABLE;
}

async function readJson<T>(response: Response): Promise<T> {
  // Replies are taken at the server's word, which keeps the schemas out of the browser.
  const read: (text: string) => T = JSON.parse;
  return read(await response.text());
}

async function readFile(response: Response): Promise<Download> {
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const name = /filename="([^"]+)"/.exec(disposition)?.[1] ?? 'battleship';
  return { name, content: await response.blob() };
}

interface Sending {
  readonly body?: unknown;
  /** For the reply to begin, and then for the rest of it. */
  readonly timeoutMs?: number;
  readonly readingMs?: number;
}

/** The HTTP routes. No method throws: a refusal, or a server out of reach, is a value. */
export class HttpClient {
  constructor(private readonly options: ClientOptions = {}) {}

  health(): Promise<Result<Health>> {
    return this.request('GET', 'health');
  }

  createGuest(guest: NewGuest = {}): Promise<Result<SignedIn>> {
    return this.entering(this.request('POST', 'guests', guest));
  }

  signUp(account: NewAccount): Promise<Result<SignedUp>> {
    return this.entering(this.request('POST', 'accounts', account));
  }

  recoverAccount(recovery: Recovery): Promise<Result<SignedUp>> {
    return this.entering(this.request('POST', 'accounts/recover', recovery));
  }

  resetPassword(reset: Reset): Promise<Result<SignedUp>> {
    return this.entering(this.request('POST', 'accounts/reset', reset));
  }

  signIn(credentials: Credentials): Promise<Result<SignedIn>> {
    return this.entering(this.request('POST', 'sessions', credentials));
  }

  signOut(): Promise<Result<unknown>> {
    return this.leaving(this.request('DELETE', 'sessions/current'));
  }

  /** Whoever is signed in, even if that is not who the page believes. */
  me(): Promise<Result<Me>> {
    return this.exchange('GET', 'me', {}, readJson<Me>);
  }

  rename(name: string): Promise<Result<Me>> {
    return this.entering(this.request('PATCH', 'me', { name }));
  }

  /** For the name that staff gave, as it was shown. */
  markNameSeen(name: string): Promise<Result<unknown>> {
    return this.request('POST', 'me/name/seen', { name });
  }

  downloadMyData(): Promise<Result<Download>> {
    return this.download('me/export');
  }

  changePassword(change: PasswordChange): Promise<Result<unknown>> {
    return this.request('POST', 'me/password', change);
  }

  renewRecoveryCode(password: string): Promise<Result<RecoveryCode>> {
    return this.request('POST', 'me/recovery-code', { password });
  }

  deleteAccount(password?: string): Promise<Result<unknown>> {
    return this.leaving(this.request('DELETE', 'me', { password }));
  }

  sessions(): Promise<Result<SessionList>> {
    return this.request('GET', 'me/sessions');
  }

  endSession(id: string): Promise<Result<unknown>> {
    return this.request('DELETE', `me/sessions/${encodeURIComponent(id)}`);
  }

  tokens(): Promise<Result<TokenList>> {
    return this.request('GET', 'me/tokens');
  }

  createToken(name: string): Promise<Result<CreatedToken>> {
    return this.request('POST', 'me/tokens', { name });
  }

  revokeToken(id: string): Promise<Result<unknown>> {
    return this.request('DELETE', `me/tokens/${encodeURIComponent(id)}`);
  }

  hidingMap(): Promise<Result<HidingMap>> {
    return this.request('GET', 'me/hiding');
  }

  profile(playerId: string): Promise<Result<Profile>> {
    return this.request('GET', `players/${encodeURIComponent(playerId)}`);
  }

  history(playerId: string, page = 1): Promise<Result<History>> {
    return this.request('GET', `players/${encodeURIComponent(playerId)}/matches?page=${page}`);
  }

  leaderboard(board: Board): Promise<Result<Leaderboard>> {
    return this.request('GET', `leaderboards/${encodeURIComponent(board)}`);
  }

  report(report: NewReport): Promise<Result<unknown>> {
    return this.request('POST', 'reports', report);
  }

  myReports(): Promise<Result<OwnReports>> {
    return this.request('GET', 'me/reports');
  }

  /** Those with these ids, or else all that have been handled. */
  markReportsSeen(ids?: readonly string[]): Promise<Result<unknown>> {
    return this.request('POST', 'me/reports/seen', { ids });
  }

  liveMatches(): Promise<Result<LiveMatches>> {
    return this.request('GET', 'matches/live');
  }

  invitation(code: string): Promise<Result<Invitation>> {
    return this.request('GET', `invitations/${encodeURIComponent(code)}`);
  }

  room(matchId: string): Promise<Result<Room>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/room`);
  }

  myMatches(): Promise<Result<MyMatches>> {
    return this.request('GET', 'me/matches');
  }

  createMatch(match: NewMatch): Promise<Result<CreatedMatch>> {
    return this.open('matches', match);
  }

  joinMatch(code: string, name?: string): Promise<Result<JoinedMatch>> {
    return this.request('POST', 'matches/join', { code, name });
  }

  events(matchId: string): Promise<Result<EventList>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/events`);
  }

  exportMatch(matchId: string): Promise<Result<MatchFile>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/export`);
  }

  downloadMatch(matchId: string): Promise<Result<Download>> {
    return this.download(`matches/${encodeURIComponent(matchId)}/export`);
  }

  /** Ask again for as long as the reply holds only `progress`. */
  review(matchId: string): Promise<Result<ReviewReply>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/review`);
  }

  branch(matchId: string, branch: Branch): Promise<Result<JoinedMatch>> {
    return this.open(`matches/${encodeURIComponent(matchId)}/branch`, branch);
  }

  earlierMatches(matchId: string): Promise<Result<EarlierMatches>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/series`);
  }

  protected request<T>(method: string, path: string, body?: unknown): Promise<Result<T>> {
    const hasPassword = typeof body === 'object' && body !== null && 'password' in body;
    const timeoutMs = hasPassword ? PASSWORD_TIMEOUT_MS : TIMEOUT_MS;
    return this.asMeant(method, path, { body, timeoutMs }, readJson<T>);
  }

  protected download(path: string): Promise<Result<Download>> {
    return this.asMeant('GET', path, { readingMs: DOWNLOAD_TIMEOUT_MS }, readFile);
  }

  private get usesCookie(): boolean {
    return this.options.token === undefined;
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
    method: string,
    path: string,
    sending: Sending,
    read: (response: Response) => Promise<T>,
  ): Promise<Result<T>> {
    const meant = this.usesCookie ? meantPlayer() : undefined;
    const reply = await this.exchange(method, path, { ...sending, meant }, read);
    if (!reply.ok && this.usesCookie) heedRefusal(reply.code);
    return reply;
  }

  private async exchange<T>(
    method: string,
    path: string,
    {
      body,
      meant,
      timeoutMs = TIMEOUT_MS,
      readingMs = TIMEOUT_MS,
    }: Sending & { readonly meant?: string },
    read: (response: Response) => Promise<T>,
  ): Promise<Result<T>> {
    const { url = '', token } = this.options;
    const givingUp = new AbortController();
    let timer = setTimeout(() => givingUp.abort(), timeoutMs);
    try {
      const response = await fetch(`${url.replace(/\/+$/, '')}/api/${path}`, {
        method,
        headers: {
          ...(body === undefined ? {} : { 'Content-Type': 'application/json' }),
          ...(token === undefined ? {} : { Authorization: `Bearer ${token}` }),
          ...(meant === undefined ? {} : { [PLAYER_HEADER]: meant }),
        },
        body: JSON.stringify(body),
        signal: givingUp.signal,
      });
      clearTimeout(timer);
      timer = setTimeout(() => givingUp.abort(), readingMs);
      return response.ok ? accept(await read(response)) : refusalIn(await readJson(response));
    } catch {
      return UNREACHABLE;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Opens one match, however often it is called again because the answer was lost. */
  private open<T>(path: string, body: object): Promise<Result<T>> {
    return underCommandId([this.options, path, body], (commandId) =>
      this.request<T>('POST', path, { commandId, ...body }),
    );
  }
}
