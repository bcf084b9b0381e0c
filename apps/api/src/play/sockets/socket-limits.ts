import { refuse, type Refusal } from '@battleship/engine';
import { normalizeIp } from '@nestjs/throttler';
import { CAPACITY } from '../../ground/capacity';
import type { Settings } from '../../ground/settings';
import type { PlaySocket } from './sockets';

const TOO_MANY_OF_PLAYER = refuse('too-many-sockets.player', { count: CAPACITY.socketsOfPlayer });
const TOO_MANY_OF_ADDRESS = refuse('too-many-sockets.network');

/** Counts the open sockets of each player and each address. */
export class SocketLimits {
  private readonly counts = new Map<string, number>();

  constructor(private readonly settings: Settings) {}

  /** Counts a socket in until its connection closes, unless it is one too many. */
  admit(socket: PlaySocket): Refusal | null {
    const playerId = socket.data.session?.player.id;
    const player = playerId === undefined ? [] : [`player ${playerId}`];
    const address = this.settings.rateLimits ? [`address ${this.addressOf(socket)}`] : [];
    if (player.some((key) => this.add(key, 0) >= CAPACITY.socketsOfPlayer))
      return TOO_MANY_OF_PLAYER;
    if (address.some((key) => this.add(key, 0) >= CAPACITY.socketsOfAddress))
      return TOO_MANY_OF_ADDRESS;
    if (socket.conn.readyState !== 'open') return null;

    const keys = [...player, ...address];
    for (const key of keys) this.add(key, 1);
    socket.conn.once('close', () => {
      for (const key of keys) this.add(key, -1);
    });
    return null;
  }

  /** As Express finds it: each trusted proxy vouches for one more address, from the right. */
  private addressOf({ handshake: { headers, address } }: PlaySocket): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
    const nearestFirst = [address, ...forwarded.toReversed()];
    return normalizeIp(nearestFirst.slice(0, this.settings.trustProxy + 1).at(-1) ?? address);
  }

  private add(key: string, change: number): number {
    const count = (this.counts.get(key) ?? 0) + change;
    if (count > 0) this.counts.set(key, count);
    else this.counts.delete(key);
    return count;
  }
}
