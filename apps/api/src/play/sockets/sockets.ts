import type { ClientMessages, ServerMessages, Acknowledgement } from '@battleship/contracts';
import type { Refusal } from '@battleship/engine';
import type { Language } from '@battleship/words';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import { CAPACITY } from '../../ground/capacity';
import { refusalAfter } from '../../ground/refusals';
import type { Session } from '../../identity/sessions/sessions.service';
import { GatheringServer } from './gathering-server';

interface Connection {
  /** Who it was when it connected. */
  session: Session | null;
  watching: Set<string>;
  /** What its refusals are worded in. */
  language: Language;
}

export type PlayServer = Server<ClientMessages, ServerMessages, DefaultEventsMap, Connection>;
export type PlaySocket = Socket<ClientMessages, ServerMessages, DefaultEventsMap, Connection>;

/** The gateways share one Socket.IO server, which is made with the options of whichever is first. */
export const SOCKET_OPTIONS = {
  serveClient: false,
  wsEngine: GatheringServer,
  maxHttpBufferSize: CAPACITY.bytes,
  connectTimeout: 10_000,
  pingInterval: 10_000,
  pingTimeout: 10_000,
};

export function fault(error: unknown): Refusal {
  return refusalAfter('a socket message', error);
}

/** What a gateway answers. The adapter puts a refusal into words as it leaves. */
export type Reply<Sent = Acknowledgement> = Extract<Sent, { ok: true }> | Refusal;
