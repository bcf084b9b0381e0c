import { parse, signalSchema } from '@battleship/contracts';
import { accept, NOT_A_CAPTAIN, refuse } from '@battleship/engine';
import { SubscribeMessage, WebSocketGateway } from '@nestjs/websockets';
import { LRUCache } from 'lru-cache';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { MatchesService } from '../commands/matches.service';
import { fault, SOCKET_OPTIONS, type PlaySocket, type Reply } from '../sockets/sockets';

const BETWEEN_SIGNALS_MS = 2000;

/** Gives the players whom a sender's signals must not reach. */
export type SignalFilter = (senderId: string) => Promise<readonly string[]>;

/** The few fixed things that captains can say. They pass by, and are never logged. */
@WebSocketGateway(SOCKET_OPTIONS)
export class SignalsGateway {
  /** By match and seat. */
  private readonly lastSentAt = new LRUCache<string, number>({ max: 10_000 });
  private readonly filters: SignalFilter[] = [];

  constructor(
    private readonly matches: MatchesService,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  /** The sender cannot tell: their signal is acknowledged and shown to them as usual. */
  withholdFrom(filter: SignalFilter): void {
    this.filters.push(filter);
  }

  @SubscribeMessage('signal')
  async signal(socket: PlaySocket, input: unknown): Promise<Reply> {
    const message = parse(signalSchema, input);
    if (!message.ok) return message;
    const { matchId, signal } = message.value;
    const { session } = socket.data;
    const log = await this.matches.inspect(matchId, accept, session?.player.id).catch(fault);
    if (!log.ok) return log;
    const seat = log.value.match.viewerFor(session?.player.id ?? null, session?.isBot);
    if (!session || seat === 'onlooker') return NOT_A_CAPTAIN;

    const [sender, now] = [`${matchId} ${seat}`, this.clock.now()];
    if (now - (this.lastSentAt.get(sender) ?? 0) < BETWEEN_SIGNALS_MS) {
      return refuse('too-many-requests.signals');
    }
    this.lastSentAt.set(sender, now);
    const withheld = await Promise.all(this.filters.map((filter) => filter(session.player.id)));
    this.peers.announce('gesture', {
      name: 'signal',
      body: { matchId, seat, signal },
      senderId: '',
      withheldFrom: withheld.flat(),
    });
    return { ok: true };
  }
}
