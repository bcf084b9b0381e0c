import type { Socket } from 'node:net';
import { WebSocket } from 'ws';

/**
 * Just enough of Socket.IO's protocol to play with. Its own client costs more for each message than
 * the servers under test, and would be what the benchmark measured.
 */
export class Wire {
  /** Hears each event as its JSON text, unparsed. */
  onEvent: (text: string) => void = () => undefined;
  private readonly waiting = new Map<number, (text: string) => void>();
  private lastId = 0;
  private tcp?: Socket;

  private constructor(
    private readonly socket: WebSocket,
    /** Empty, or a namespace and a comma. */
    private readonly prefix: string,
  ) {}

  static open(url: string, auth: object, namespace = ''): Promise<Wire> {
    const address = `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(address, { perMessageDeflate: false, skipUTF8Validation: true });
    const wire = new Wire(socket, namespace && `${namespace},`);
    return new Promise((resolve, reject) => {
      socket.on('upgrade', (response) => (wire.tcp = response.socket)).on('error', reject);
      socket.on('message', (data: Buffer) => {
        const text = data.toString();
        if (text === '2') socket.send('3');
        else if (text.startsWith('0')) socket.send(`40${wire.prefix}${JSON.stringify(auth)}`);
        else if (text.startsWith('40')) resolve(wire);
        else if (text.startsWith('44')) reject(new Error(text));
        else wire.take(text);
      });
    });
  }

  /** WebSocket frames included. */
  get bytesRead(): number {
    return this.tcp?.bytesRead ?? 0;
  }

  emit(...message: unknown[]): void {
    this.socket.send(`42${this.prefix}${JSON.stringify(message)}`);
  }

  /** Gives the acknowledgement's arguments as JSON text. */
  ask(...message: unknown[]): Promise<string> {
    this.socket.send(`42${this.prefix}${++this.lastId}${JSON.stringify(message)}`);
    return new Promise((resolve) => this.waiting.set(this.lastId, resolve));
  }

  /** The next event that holds this text. */
  hears(part: string): Promise<string> {
    return new Promise((resolve) => {
      this.onEvent = (text) => {
        if (text.includes(part)) resolve(text);
      };
    });
  }

  close(): void {
    this.socket.close();
  }

  private take(text: string): void {
    const start = text.indexOf('[');
    if (text.startsWith('42')) this.onEvent(text.slice(start));
    if (!text.startsWith('43')) return;
    const id = Number(text.slice(2 + this.prefix.length, start));
    this.waiting.get(id)?.(text.slice(start));
    this.waiting.delete(id);
  }
}
