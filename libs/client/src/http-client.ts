import type {
  CreatedMatch,
  Credentials,
  EarlierMatches,
  EventList,
  JoinedMatch,
  Me,
  MyMatches,
  NewAccount,
  NewGuest,
  NewMatch,
  Recovery,
  SignedIn,
  SignedUp,
} from '@battleship/contracts';
import { accept, refuse, type Refusal, type Result } from '@battleship/engine';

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

  createGuest(guest: NewGuest = {}): Promise<Result<SignedIn>> {
    return this.request('POST', 'guests', guest);
  }

  signUp(account: NewAccount): Promise<Result<SignedUp>> {
    return this.request('POST', 'accounts', account);
  }

  recoverAccount(recovery: Recovery): Promise<Result<SignedUp>> {
    return this.request('POST', 'accounts/recover', recovery);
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

  myMatches(): Promise<Result<MyMatches>> {
    return this.request('GET', 'me/matches');
  }

  createMatch(match: NewMatch): Promise<Result<CreatedMatch>> {
    return this.request('POST', 'matches', match);
  }

  joinMatch(code: string): Promise<Result<JoinedMatch>> {
    return this.request('POST', 'matches/join', { code });
  }

  events(matchId: string): Promise<Result<EventList>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/events`);
  }

  earlierMatches(matchId: string): Promise<Result<EarlierMatches>> {
    return this.request('GET', `matches/${encodeURIComponent(matchId)}/series`);
  }

  private async request<T>(method: string, path: string, body?: unknown): Promise<Result<T>> {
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
      const reply: { json(): Promise<T> } = response;
      return response.ok ? accept(await reply.json()) : refusalIn(await reply.json());
    } catch {
      return UNREACHABLE;
    }
  }
}
