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
import { accept, refuse, type Refusal, type Result } from '@battleship/engine';
import { underCommandId } from './command-ids';

export interface ClientOptions {
  /** The server's address. In its own pages, leave this out. */
  readonly url?: string;
  /** Who to act as. A browser is known by its cookie instead. */
  readonly token?: string;
}

const TIMEOUT_MS = 20_000;
const UNREACHABLE = refuse(
  'unreachable',
  'The server cannot be reached. Check your connection and try again.',
);

/** A proxy's error page is not a refusal, and means that the server behind it is down. */
function refusalIn(body: unknown): Refusal {
  return typeof body === 'object' && body && 'code' in body && 'message' in body
    ? refuse(String(body.code), String(body.message))
    : UNREACHABLE;
}

/** The HTTP routes. No method throws: a refusal, or a server out of reach, is a value. */
export class HttpClient {
  constructor(private readonly options: ClientOptions = {}) {}

  health(): Promise<Result<Health>> {
    return this.request('GET', 'health');
  }

  createGuest(guest: NewGuest = {}): Promise<Result<SignedIn>> {
    return this.request('POST', 'guests', guest);
  }

  signUp(account: NewAccount): Promise<Result<SignedUp>> {
    return this.request('POST', 'accounts', account);
  }

  recoverAccount(recovery: Recovery): Promise<Result<SignedUp>> {
    return this.request('POST', 'accounts/recover', recovery);
  }

  resetPassword(reset: Reset): Promise<Result<SignedUp>> {
    return this.request('POST', 'accounts/reset', reset);
  }

  signIn(credentials: Credentials): Promise<Result<SignedIn>> {
    return this.request('POST', 'sessions', credentials);
  }

  signOut(): Promise<Result<unknown>> {
    return this.request('DELETE', 'sessions/current');
  }

  me(): Promise<Result<Me>> {
    return this.request('GET', 'me');
  }

  rename(name: string): Promise<Result<Me>> {
    return this.request('PATCH', 'me', { name });
  }

  changePassword(change: PasswordChange): Promise<Result<unknown>> {
    return this.request('POST', 'me/password', change);
  }

  renewRecoveryCode(password: string): Promise<Result<RecoveryCode>> {
    return this.request('POST', 'me/recovery-code', { password });
  }

  deleteAccount(password?: string): Promise<Result<unknown>> {
    return this.request('DELETE', 'me', { password });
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

  markReportsSeen(): Promise<Result<unknown>> {
    return this.request('POST', 'me/reports/seen');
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

  protected async request<T>(method: string, path: string, body?: unknown): Promise<Result<T>> {
    const { url = '', token } = this.options;
    try {
      const response = await fetch(`${url.replace(/\/+$/, '')}/api/${path}`, {
        method,
        headers: {
          ...(body === undefined ? {} : { 'Content-Type': 'application/json' }),
          ...(token === undefined ? {} : { Authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      // Replies are taken at the server's word, which keeps the schemas out of the browser.
      const read: (text: string) => T = JSON.parse;
      const reply = read(await response.text());
      return response.ok ? accept(reply) : refusalIn(reply);
    } catch {
      return UNREACHABLE;
    }
  }

  /** Opens one match, however often it is called again because the answer was lost. */
  private open<T>(path: string, body: object): Promise<Result<T>> {
    return underCommandId([this.options, path, body], (commandId) =>
      this.request<T>('POST', path, { commandId, ...body }),
    );
  }
}
