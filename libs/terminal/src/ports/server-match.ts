import {
  HttpClient,
  SocketClient,
  type ClientOptions,
  type ConnectionState,
} from '@battleship/client';
import {
  MatchLog,
  type CaptainCommand,
  type WordedRefusal,
  type Result,
  type Seat,
} from '@battleship/engine';
import { Subscription } from 'rxjs';
import type { Engagement } from './port';

export interface Berth {
  readonly id: string;
  readonly seat: Seat;
}

/** A match on a server, which goes on there when this closes. */
export class ServerMatch implements Engagement {
  readonly seat: Seat;
  log = MatchLog.EMPTY;
  rivalName: string | null = null;
  failure: WordedRefusal | null = null;
  invitation: Engagement['invitation'] = null;

  earlierWinners: readonly (Seat | null)[] | null = null;

  private readonly id: string;
  private readonly http: HttpClient;
  private readonly socket: SocketClient;
  private readonly subscriptions = new Subscription();
  private connection: ConnectionState = 'connecting';
  private connected: readonly Seat[] | null = null;
  private origin: string;

  /** `follow` opens another match in this one's place. */
  constructor(
    options: ClientOptions & { readonly url: string },
    { id, seat }: Berth,
    private readonly nudge: () => void,
    private readonly follow: (berth: Berth) => Engagement,
  ) {
    [this.id, this.seat, this.origin] = [id, seat, options.url];
    this.http = new HttpClient(options);
    this.socket = new SocketClient(options);
    for (const subscription of [
      this.socket.state$.subscribe((state) => this.change(() => (this.connection = state))),
      this.socket.presence(id).subscribe((seats) => {
        this.change(() => (this.connected = seats));
        void this.askForRoom();
        void this.askForSeries();
      }),
      this.socket.watch(id).subscribe((update) => this.change(() => this.take(update))),
    ])
      this.subscriptions.add(subscription);
  }

  get trouble(): string {
    if (this.connection === 'reconnecting') return 'Connection lost. Reconnecting...';
    const { people, outcome, awaitsArrival } = this.log.match;
    const isAway = people.some(
      ({ seat }) => seat !== this.seat && this.connected?.includes(seat) === false,
    );
    if (isAway && awaitsArrival)
      return 'Your rival is not here yet. The match is aborted if they do not come.';
    return isAway && !outcome ? 'Your rival is away.' : '';
  }

  now(): number {
    return this.socket.serverTime();
  }

  async send(command: CaptainCommand): Promise<WordedRefusal | null> {
    const reply = await this.socket.send(this.id, command);
    return reply.ok ? null : reply;
  }

  record(): string {
    return `Replay it at ${this.origin}/replay/${this.id}`;
  }

  sequel(): Engagement {
    return this.follow({ id: this.log.match.rematchId ?? this.id, seat: this.seat });
  }

  close(): void {
    this.subscriptions.unsubscribe();
    this.socket.close();
  }

  private change(apply: () => unknown): void {
    apply();
    this.nudge();
  }

  private take(update: Result<MatchLog>): void {
    if (update.ok) this.log = update.value;
    else this.failure = update;
  }

  private async askForSeries(): Promise<void> {
    const earlier = await this.http.earlierMatches(this.id);
    if (earlier.ok) this.change(() => (this.earlierWinners = earlier.value.winners));
  }

  /** Names are not in the log. */
  private async askForRoom(): Promise<void> {
    const room = await this.http.room(this.id);
    if (!room.ok) return;
    const { captains, code, origin } = room.value;
    this.origin = origin ?? this.origin;
    this.rivalName =
      captains.find(({ seat }) => seat !== this.seat)?.player?.name ?? this.rivalName;
    this.invitation = code === null ? null : { code, link: `${this.origin}/join/${code}` };
    this.nudge();
  }
}
