import { inWords, messageOf } from '@battleship/words/refusals';
import {
  meansQuit,
  parseSquare,
  sameSquare,
  type CaptainCommand,
  type MatchEvent,
  type MatchLog,
  type Square,
} from '@battleship/engine';
import { Quit, type Deck } from '../deck/deck';
import type { Key } from '../deck/keys';
import type { Engagement } from '../ports/port';
import { battleView, type BattleState } from './battle-view';
import { Entry } from './entry';
import { clockTick, rivalOf } from './words';

const ENEMY_AIMS_MS = 900;
const NEXT_IN_SALVO_MS = 300;
const LAST_SINKING_MS = 1200;

/** The battle's prompt, and the pace at which it is shown. The match itself never waits. */
export class Battle implements BattleState {
  shown: MatchLog;
  readonly entry = new Entry();
  marked: Square[] = [];
  problem = '';

  /** Entries that are waiting for the player's turn. */
  private orders: string[] = [];
  private isSending = false;
  /** When the pause before the next event is over. */
  private pausedUntil: number | null = null;

  constructor(
    private readonly deck: Deck,
    readonly engagement: Engagement,
  ) {
    this.shown = engagement.log;
  }

  /** Returns once the finish has been shown, or the match can go no further. */
  async fight(): Promise<void> {
    const { deck, engagement } = this;
    const view = battleView(this);
    for (;;) {
      this.advance();
      if (this.shown.match.outcome || engagement.failure) return;
      const order = this.mayFire ? this.orders.shift() : undefined;
      if (order !== undefined) {
        this.carryOut(order);
        continue;
      }
      const wait =
        this.pausedUntil === null ? clockTick(engagement) : this.pausedUntil - performance.now();
      // A pipe is shown no screen for so short a wait, and its end must not cut one short.
      const isBrief =
        !this.mayFire && !engagement.trouble && (this.isSending || !rivalOf(engagement)?.isPerson);
      if (isBrief && !deck.takesKeys) {
        await deck.sleep();
        continue;
      }
      const key = await (this.mayFire ? deck.key(view, wait) : deck.idle(view, wait));
      if (key) this.take(key);
    }
  }

  private get mayFire(): boolean {
    return !this.isSending && this.engagement.log.match.turn?.seat === this.engagement.seat;
  }

  private take(key: Key): void {
    this.skip();
    if (key.text !== undefined && this.entry.text === '') this.problem = '';
    const typed = this.entry.take(key);
    if (typed === null) return;
    if (meansQuit(typed)) throw new Quit();
    if (typed.trim().toUpperCase() === 'RESIGN') {
      this.send({ type: 'resign' });
    } else if (this.mayFire || rivalOf(this.engagement)?.ai) {
      this.orders.push(typed);
    } else {
      // A person may take long, and by then the player may want another square.
      this.entry.text = typed;
      this.problem = 'It is not your turn yet. Press Enter again when it is.';
    }
  }

  private carryOut(order: string): void {
    const { engagement } = this;
    const { match } = engagement.log;
    const enemy = rivalOf(engagement);
    if (!enemy || !match.turn) return;
    this.skip();
    const cheated = engagement.cheat?.(order);
    if (cheated !== undefined) {
      this.problem = cheated?.message ?? '';
      if (engagement.log.match.outcome) this.skip();
      return;
    }

    const chart = match.chartOf(enemy.seat);
    const square = parseSquare(order, chart);
    this.problem = square.ok
      ? (inWords(enemy.sector.checkShot(square.value, chart))?.message ?? '')
      : messageOf(square);
    if (!square.ok || this.problem) return;
    const others = this.marked.filter((marked) => !sameSquare(marked, square.value));
    if (others.length < this.marked.length) {
      this.problem = `${chart.label(square.value)} was in this salvo already, and is now taken out.`;
      this.marked = others;
    } else if (this.marked.push(square.value) === match.shotsAt(enemy.seat)) {
      this.send({
        type: 'fire',
        turn: match.turn.version,
        target: enemy.seat,
        squares: this.marked.splice(0),
      });
    }
  }

  /** It does not wait for the answer, so that Q works while a server is out of reach. */
  private send(command: CaptainCommand): void {
    this.isSending = true;
    void this.engagement.send(command).then((refusal) => {
      this.isSending = false;
      if (refusal) [this.problem, this.orders] = [refusal.message, []];
      this.deck.nudge();
    });
  }

  private skip(): void {
    this.reveal(this.engagement.log);
    this.pausedUntil = null;
  }

  /** Shows every event up to the next pause that is not over. */
  private advance(): void {
    const { log } = this.engagement;
    if (!this.deck.takesKeys || log.events[this.shown.version - 1] !== this.shown.events.at(-1))
      this.skip();
    for (const event of log.events.slice(this.shown.version)) {
      this.pausedUntil ??= performance.now() + this.pauseBefore(event);
      if (this.pausedUntil > performance.now()) return;
      this.reveal(this.shown.append([event]));
      this.pausedUntil = null;
    }
  }

  /** Half a salvo lapses with its turn, as when the clock fires instead. */
  private reveal(log: MatchLog): void {
    if (log.match.turn?.version !== this.shown.match.turn?.version) this.marked = [];
    this.shown = log;
  }

  private pauseBefore(event: MatchEvent): number {
    const followsShot = this.shown.events.at(-1)?.type === 'ShotFired';
    if (event.type === 'MatchFinished') return followsShot ? LAST_SINKING_MS : 0;
    if (event.type !== 'ShotFired' || !this.shown.match.findCaptain(event.seat)?.ai) return 0;
    return followsShot ? NEXT_IN_SALVO_MS : ENEMY_AIMS_MS;
  }
}
