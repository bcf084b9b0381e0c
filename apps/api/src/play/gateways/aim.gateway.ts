import { aimSchema, parse, type AimMessage } from '@battleship/contracts';
import { accept, checkArmed, plainAim } from '@battleship/engine';
import { SubscribeMessage, WebSocketGateway } from '@nestjs/websockets';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { MatchesService } from '../commands/matches.service';
import { SOCKET_OPTIONS, type PlaySocket } from '../sockets/sockets';
import { Throttle } from '../sockets/throttle';

const BETWEEN_AIMS_MS = 50;

/** Passes a party captain's crosshair on to the room. It is never logged, and never answered. */
@WebSocketGateway(SOCKET_OPTIONS)
export class AimGateway {
  private readonly throttle: Throttle<AimMessage>;

  constructor(
    private readonly matches: MatchesService,
    private readonly peers: Peers,
    clock: Clock,
  ) {
    this.throttle = new Throttle(clock, BETWEEN_AIMS_MS, (from, aim) => this.pass(from, aim));
  }

  @SubscribeMessage('aim')
  aim(socket: PlaySocket, input: unknown): void {
    const message = parse(aimSchema, input);
    if (message.ok) this.throttle.take(socket, message.value);
  }

  private async pass(from: PlaySocket, message: AimMessage): Promise<void> {
    const { matchId, target, square, weapon, direction } = message;
    const log = await this.matches.inspect(matchId, accept);
    if (!log.ok) return;
    const { match } = log.value;
    const { session } = from.data;
    const seat = match.viewerFor(session?.player.id ?? null, session?.isBot);
    if (
      match.policy.aim === 'private' ||
      match.isPaused ||
      seat === 'onlooker' ||
      match.turn?.seat !== seat
    )
      return;
    const rival = match.rivalsOf(seat).find((captain) => captain.seat === target);
    if (!rival || (square && rival.sector.markAt(square) === undefined)) return;
    if (square && weapon && checkArmed(match, seat, weapon)) return;
    const aim = square && weapon ? plainAim({ weapon, square, direction }) : { square };
    const body = { matchId, seat, target, ...aim };
    this.peers.announce('gesture', { name: 'aim', body, senderId: from.id });
  }
}
