import {
  meansQuit,
  parseSquare,
  sameSquare,
  type CaptainCommand,
  type MatchLog,
  type Square,
} from '@battleship/engine';
import { NO_PAUSES, Pacer, type Pauses } from '@battleship/match-client';
import { inWords, messageOf, terminalText as t } from '@battleship/words';
import { Quit, type Display } from '../display/display';
import type { Key } from '../display/keys';
import type { SeatedMatch } from '../sources/seated-match';
import { battleView, type BattleState } from './battle-view';
import { clockTick } from './clock';
import { Entry } from './entry';
import { meansResign } from './typed-words';
import { useIn } from './weapons/aiming';

/** The player has typed their own salvo square by square, so it needs no pauses. */
const PAUSES: Pauses = { aiAims: 900, inAiSalvo: 300, inPersonsSalvo: 0, lastSinking: 1200 };

/** The battle's screen and its prompt. */
export class Battle implements BattleState {
  shown: MatchLog;
  readonly entry = new Entry();
  marked: Square[] = [];
  problem = '';

  /** Entries that are waiting for the player's turn. */
  private orders: string[] = [];
  private isSending = false;
  private readonly pacer = new Pacer(
    (log) => this.reveal(log),
    () => (this.display.takesKeys ? PAUSES : NO_PAUSES),
  );

  constructor(
    private readonly display: Display,
    readonly seated: SeatedMatch,
  ) {
    this.shown = seated.log;
  }

  /** Returns once the finish has been shown, or the match can go no further. */
  async run(): Promise<void> {
    const unsubscribe = this.seated.connection.subscribe(({ log }) => this.pacer.follow(log));
    try {
      await this.takeEntries();
    } finally {
      unsubscribe();
      this.pacer.skip();
    }
  }

  private async takeEntries(): Promise<void> {
    const { display, seated } = this;
    const view = battleView(this);
    while (!this.shown.match.outcome && !seated.failure) {
      const order = this.mayFire ? this.orders.shift() : undefined;
      if (order !== undefined) {
        this.carryOut(order);
        continue;
      }
      const wait = clockTick(seated);
      // A pipe is shown no screen for so short a wait, and its end must not cut one short.
      const isBrief =
        !this.mayFire && !seated.trouble && (this.isSending || !seated.rival?.isPerson);
      if (isBrief && !display.takesKeys) {
        await display.sleep();
        continue;
      }
      const key = await (this.mayFire ? display.key(view, wait) : display.idle(view, wait));
      if (key) this.take(key);
    }
  }

  private get mayFire(): boolean {
    return !this.isSending && this.seated.log.match.turn?.seat === this.seated.seat;
  }

  private take(key: Key): void {
    this.pacer.skip();
    if (key.text !== undefined && this.entry.text === '') this.problem = '';
    const typed = this.entry.take(key);
    if (typed === null) return;
    if (meansQuit(typed)) throw new Quit();
    if (meansResign(typed)) {
      this.send({ type: 'resign' });
    } else if (this.mayFire || this.seated.rival?.isPerson === false) {
      this.orders.push(typed);
    } else {
      // A person may take long, and by then the player may want another square.
      this.entry.text = typed;
      this.problem = t('battle.notYet');
    }
  }

  private carryOut(order: string): void {
    const { seated } = this;
    const { match } = seated.log;
    const enemy = seated.rival;
    if (!enemy || !match.turn) return;
    this.pacer.skip();
    const cheated = seated.source.cheat?.(order);
    if (cheated !== undefined) {
      this.problem = cheated;
      if (seated.log.match.outcome) this.pacer.skip();
      return;
    }

    const fire = { type: 'fire', turn: match.turn.version, target: enemy.seat } as const;
    const use = useIn(order, match, seated.seat, enemy.seat);
    if (use) {
      this.problem = use.ok ? '' : use.message;
      if (!use.ok) return;
      const { square, ...weapon } = use.value;
      this.send({ ...fire, ...weapon, squares: [square] });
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
      this.problem = t('battle.unmarked', { square: chart.label(square.value) });
      this.marked = others;
    } else if (this.marked.push(square.value) === match.shotsAt(enemy.seat)) {
      this.send({ ...fire, squares: this.marked.splice(0) });
    }
  }

  /** It does not wait for the answer, so that Q works while a server is out of reach. */
  private send(command: CaptainCommand): void {
    this.isSending = true;
    void this.seated.connection.send(command).then((reply) => {
      this.isSending = false;
      if (!reply.ok) [this.problem, this.orders] = [reply.message, []];
      this.display.nudge();
    });
  }

  /** Half a salvo lapses with its turn, as when the clock fires instead. */
  private reveal(log: MatchLog): void {
    if (log.match.turn?.version !== this.shown.match.turn?.version) this.marked = [];
    this.shown = log;
    this.display.nudge();
  }
}
