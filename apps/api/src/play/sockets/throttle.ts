import type { Clock } from '../../ground/clock';
import { fault, type PlaySocket } from './sockets';

/**
 * Thins out messages of which each replaces the last. A socket's first goes at once, and of those that
 * follow closely only the last, when the gap is over.
 */
export class Throttle<Message> {
  /** For each socket that has just sent one, the latest that has come since. */
  private readonly held = new Map<PlaySocket, Message | null>();

  constructor(
    private readonly clock: Clock,
    private readonly gapMs: number,
    private readonly pass: (from: PlaySocket, message: Message) => Promise<unknown>,
  ) {}

  take(socket: PlaySocket, message: Message): void {
    if (this.held.has(socket)) this.held.set(socket, message);
    else this.release(socket, message);
  }

  private release(socket: PlaySocket, message: Message): void {
    this.held.set(socket, null);
    this.clock.at(this.clock.now() + this.gapMs, () => {
      const latest = this.held.get(socket);
      this.held.delete(socket);
      if (latest) this.release(socket, latest);
    });
    void this.pass(socket, message).catch(fault);
  }
}
