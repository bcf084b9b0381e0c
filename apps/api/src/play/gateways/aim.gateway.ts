import { aimSchema, parse, type AimMessage } from '@battleship/contracts';
import { accept, checkArmed, plainAim } from '@battleship/engine';
import { SubscribeMessage, WebSocketGateway } from '@nestjs/websockets';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { MatchesService } from '../commands/matches.service';
import { fault, SOCKET_OPTIONS, type PlaySocket } from '../sockets/sockets';

const BETWEEN_AIMS_MS = 50;

/** Passes a party captain's crosshair on to the room. It is never logged, and never answered. */
@WebSocketGateway(SOCKET_OPTIONS)
export class AimGateway {
  /** For each socket that has just aimed, the latest aim that has come since. */
  private readonly held = new Map<PlaySocket, AimMessage | null>();

  constructor(
    private readonly matches: MatchesService,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  @SubscribeMessage('aim')
  aim(socket: PlaySocket, input: unknown): void {
    const message = parse(aimSchema, input);
    if (!message.ok) return;
    if (this.held.has(socket)) this.held.set(socket, message.value);
    else this.release(socket, message.value);
  }

  /** The first goes at once, and of those that follow closely only the last, when the gap is over. */
  private release(socket: PlaySocket, message: AimMessage): void {
    this.held.set(socket, null);
    this.clock.at(this.clock.now() + BETWEEN_AIMS_MS, () => {
      const latest = this.held.get(socket);
      this.held.delete(socket);
      if (latest) this.release(socket, latest);
    });
    void this.pass(socket, message).catch(fault);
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
