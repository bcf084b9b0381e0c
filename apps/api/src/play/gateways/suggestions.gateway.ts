import { parse, suggestSchema, type SuggestMessage } from '@battleship/contracts';
import { accept, isValidSuggestion } from '@battleship/engine';
import { SubscribeMessage, WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { Clock } from '../../ground/clock';
import type { Notes } from '../../ground/notes';
import { Peers } from '../../ground/peers/peers';
import { MatchesService } from '../commands/matches.service';
import { Presence } from '../presence';
import { Broadcaster } from '../sockets/broadcaster';
import { fault, SOCKET_OPTIONS, type PlaySocket } from '../sockets/sockets';
import { Throttle } from '../sockets/throttle';

const BETWEEN_SUGGESTIONS_MS = 100;

/** Passes a captain's suggestion on to their side alone. It is never logged, and never answered. */
@WebSocketGateway(SOCKET_OPTIONS)
export class SuggestionsGateway implements OnGatewayInit {
  private readonly throttle: Throttle<SuggestMessage>;

  constructor(
    private readonly matches: MatchesService,
    private readonly presence: Presence,
    private readonly broadcaster: Broadcaster,
    private readonly peers: Peers,
    clock: Clock,
  ) {
    this.throttle = new Throttle(clock, BETWEEN_SUGGESTIONS_MS, (from, message) =>
      this.pass(from, message),
    );
  }

  afterInit(): void {
    this.peers.on('suggestion', (note) => void this.show(note).catch(fault));
  }

  @SubscribeMessage('suggest')
  suggest(socket: PlaySocket, input: unknown): void {
    const message = parse(suggestSchema, input);
    if (message.ok) this.throttle.take(socket, message.value);
  }

  private async pass(from: PlaySocket, { matchId, target, square }: SuggestMessage): Promise<void> {
    const log = await this.matches.inspect(matchId, accept);
    if (!log.ok) return;
    const { match } = log.value;
    const { session } = from.data;
    const seat = match.viewerFor(session?.player.id ?? null, session?.isBot);
    if (seat === 'onlooker' || !isValidSuggestion(match, { seat, target, square })) return;
    this.peers.announce('suggestion', {
      body: { matchId, seat, target, square },
      placementVersion: match.placementVersion,
      senderId: from.id,
    });
  }

  /** A note can come late, by when seats may have changed hands and allies have become rivals. */
  private async show({ body, placementVersion, senderId }: Notes['suggestion']): Promise<void> {
    if (this.presence.watchersOf(body.matchId).size === 0) return;
    await this.matches.consult(body.matchId, ({ match }) => {
      if (match.placementVersion === placementVersion && isValidSuggestion(match, body))
        this.broadcaster.showSuggestion(body, match, senderId);
      return accept(null);
    });
  }
}
