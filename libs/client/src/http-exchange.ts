import type { RouteName } from '@battleship/contracts';
import { DEVICE_HEADER, PLAYER_HEADER } from '@battleship/contracts/plain';
import { accept, worded, type WordedRefusal, type Result } from '@battleship/engine/plain';
import { connectionText } from '@battleship/words';
import { basePath } from './base';
import { languageToAskIn } from './language';

export interface ClientOptions {
  /** The server's address, with any path that it is under. In its own pages, leave this out. */
  readonly url?: string;
  /** Who to act as. A browser is known by its cookie instead. */
  readonly token?: string;
  /** What the server is to word its refusals in, such as `es`. */
  readonly language?: string;
  /**
   * A random secret of 16 to 200 letters and digits, made once for each server and kept. Having signed in
   * with it, a program is not held up by others' guesses at that password. A browser has a cookie instead.
   */
  readonly device?: string;
}

/** A file that the server has sent, with the name that it suggests. */
export interface Download {
  readonly name: string;
  readonly content: Blob;
}

const TIMEOUT_MS = 20_000;
const UNREACHABLE = 'unreachable';

const unreachable = (): WordedRefusal => worded(UNREACHABLE, connectionText('unreachable'));

/** A proxy's error page is not a refusal, and means that the server behind it is down. */
function refusalIn(body: unknown): WordedRefusal {
  return typeof body === 'object' && body && 'code' in body && 'message' in body
    ? {
        ...worded(String(body.code), String(body.message)),
        ...('field' in body && { field: String(body.field) }),
        ...('detail' in body && { detail: String(body.detail) }),
        ...('date' in body && { date: String(body.date) }),
      }
    : unreachable();
}

export async function readJson<T>(response: Response): Promise<T> {
  // Replies are taken at the server's word, which keeps the schemas out of the browser.
  const read: (text: string) => T = JSON.parse;
  return read(await response.text());
}

export async function readFile(response: Response): Promise<Download> {
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const name = /filename="([^"]+)"/.exec(disposition)?.[1] ?? 'battleship';
  return { name, content: await response.blob() };
}

/** What any route may be sent. */
export interface Parts {
  readonly params?: Readonly<Record<string, string>>;
  readonly query?: Readonly<Record<string, string | number | undefined>>;
  readonly body?: unknown;
}

function addressOf(path: string, { params = {}, query = {} }: Parts): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) search.set(name, String(value));
  return [filled, search.toString()].filter(Boolean).join('?');
}

export interface Sending extends Parts {
  /** For the reply to begin, and then for the rest of it. */
  readonly timeoutMs?: number;
  readonly readingMs?: number;
}

/** Called as a request starts. What it returns is called as that ends. */
type RequestWatcher = () => (isAnswered: boolean) => void;

let watcher: RequestWatcher | undefined;

/** Lets an app learn from every client's requests whether the server is there. */
export function watchRequests(watch: RequestWatcher): void {
  watcher = watch;
}

/** Sends one request and reads its reply. It never throws: a server out of reach is a refusal. */
export async function exchange<T>(...request: Parameters<typeof send<T>>): Promise<Result<T>> {
  const ended = watcher?.();
  const reply = await send(...request);
  ended?.(reply.ok || reply.code !== UNREACHABLE);
  return reply;
}

async function send<T>(
  { url = basePath(), token, language, device }: ClientOptions,
  route: RouteName,
  {
    params,
    query,
    body,
    meant,
    timeoutMs = TIMEOUT_MS,
    readingMs = TIMEOUT_MS,
  }: Sending & { readonly meant?: string },
  read: (response: Response) => Promise<T>,
): Promise<Result<T>> {
  const [method, path = ''] = route.split(' ');
  const givingUp = new AbortController();
  let timer = setTimeout(() => givingUp.abort(), timeoutMs);
  try {
    const response = await fetch(
      `${url.replace(/\/+$/, '')}/api/${addressOf(path, { params, query })}`,
      {
        method,
        headers: {
          'Accept-Language': languageToAskIn(language),
          ...(body === undefined ? {} : { 'Content-Type': 'application/json' }),
          ...(token === undefined ? {} : { Authorization: `Bearer ${token}` }),
          ...(device && { [DEVICE_HEADER]: device }),
          ...(meant === undefined ? {} : { [PLAYER_HEADER]: meant }),
        },
        body: JSON.stringify(body),
        signal: givingUp.signal,
      },
    );
    clearTimeout(timer);
    timer = setTimeout(() => givingUp.abort(), readingMs);
    return response.ok ? accept(await read(response)) : refusalIn(await readJson(response));
  } catch {
    return unreachable();
  } finally {
    clearTimeout(timer);
  }
}
