import { setTimeout } from 'node:timers/promises';
import type { SocketClient } from '@battleship/client';
import { MatchLog, randomId, type CaptainCommand, type Random } from '@battleship/engine';
import { must, nextCommand, type ToolPlayer } from '../harness/tool-player';
import type { Ledger } from './ledger';
import { isPassing } from './waiting';

const RESENT_SHARE = 0.1;
/** All that a rewind, a clock or a second tab can do to a command that was right when it was chosen. */
const OVERTAKEN = ['stale-turn', 'not-your-turn', 'wrong-phase', 'already-ready', 'invalid-target'];

/** One player in one match, who plays through `libs/client` and writes down what is acknowledged. */
export class ChaosPlayer {
  /** All who are in a match now. */
  static readonly playing = new Set<ChaosPlayer>();
  log = MatchLog.EMPTY;
  resent = 0;
  private readonly socket: SocketClient;
  private isDismissed = false;

  constructor(
    readonly client: ToolPlayer,
    private readonly ledger: Ledger,
    private readonly random: Random,
  ) {
    ChaosPlayer.playing.add(this);
    this.socket = client.connect();
    this.socket.watch(ledger.matchId).subscribe((log) => {
      if (!this.isDismissed) this.log = must(log);
    });
  }

  /** Until dismissed, since a rewind can reopen a match that has finished. */
  async play(): Promise<void> {
    while (!this.isDismissed) {
      const command = nextCommand(this.log, this.client.id, 'officer', this.random);
      if (command) await this.send(command);
      await setTimeout(20 * this.random());
    }
  }

  async send(command: CaptainCommand): Promise<void> {
    const { matchId, receipts } = this.ledger;
    const commandId = randomId(this.random);
    const deliver = async (): Promise<number | null> => {
      const reply = await this.socket.send(matchId, command, commandId);
      if (reply.ok) return reply.version;
      if (isPassing(reply)) return setTimeout(100).then(deliver);
      if (OVERTAKEN.includes(reply.code)) return null;
      throw new Error(`Match ${matchId} refused ${command.type}: ${reply.message}`);
    };
    const version = await deliver();
    if (version === null) return;
    receipts.push({ playerId: this.client.id, commandId, command, version });
    if (this.random() >= RESENT_SHARE) return;
    this.resent++;
    if ((await deliver()) !== version)
      throw new Error(`Match ${matchId} answered ${commandId} differently when it was resent.`);
  }

  dismiss(): void {
    this.isDismissed = true;
    ChaosPlayer.playing.delete(this);
    this.ledger.views.set(this.client.id, this.log.events);
  }

  leave(): void {
    this.socket.close();
  }
}
