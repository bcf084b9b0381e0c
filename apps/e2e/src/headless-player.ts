import { randomUUID } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import { signUp } from './set-up';

/** A player with no browser. */
export class HeadlessPlayer {
  player;
  private token: string | undefined;
  private socket: Socket | undefined;

  constructor(private readonly url: string) {}

  static async signUp(url: string, name: string) {
    const player = new HeadlessPlayer(url);
    await signUp(player, name);
    return player;
  }

  async ask(method, path, body?) {
    const headers = this.token ? { authorization: `Bearer ${this.token}` } : undefined;
    const request = { method, headers, body: JSON.stringify(body) };
    const reply = await (await fetch(`${this.url}/api/${path}`, request)).json();
    if (reply.token) [this.token, this.player] = [reply.token, reply.player];
    return reply;
  }

  /** A new bot account of this player's. */
  async makeBot(name) {
    const bot = new HeadlessPlayer(this.url);
    bot.token = this.token;
    await bot.ask('POST', 'me/bots', { name });
    return bot;
  }

  /** The log as this player knows it. From then on they count as connected to the match. */
  async watch(matchId) {
    return (await this.emit('watch', { matchId, after: 0 })).events;
  }

  /** The seats that count as being at a match now. */
  async presenceIn(matchId) {
    await this.emit('unwatch', { matchId });
    const told = new Promise<{ connected }>((resolve) => this.socket.once('presence', resolve));
    await this.watch(matchId);
    return (await told).connected;
  }

  async send(matchId, command) {
    await this.emit('command', { ...command, matchId, commandId: randomUUID() });
  }

  async seek(queue?) {
    await this.emit('seek', { queue });
  }

  /** Comes online first, so that a live one stands. */
  async challenge(request) {
    await this.comeOnline();
    return (await this.ask('POST', 'challenges', request)).id;
  }

  async comeOnline() {
    await this.emit('follow', {});
  }

  async deploy(matchId, layout) {
    await this.send(matchId, { type: 'place', layout });
    await this.send(matchId, { type: 'ready' });
  }

  aim(matchId, target, square, withWeapon = {}) {
    this.socket?.emit('aim', { matchId, target, square, ...withWeapon });
  }

  suggest(matchId, target, square) {
    this.socket?.emit('suggest', { matchId, target, square });
  }

  leave() {
    this.socket?.disconnect();
    this.socket = undefined;
  }

  private async emit(name, message) {
    this.socket ??= io(this.url, { auth: { token: this.token }, forceNew: true });
    const reply = await this.socket.timeout(20_000).emitWithAck(name, message);
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.message}`);
    return reply;
  }
}
