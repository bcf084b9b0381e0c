import { inWords } from '@battleship/words/refusals';
import { chooseMove, hideFleet } from '@battleship/ai';
import {
  ALWAYS_UP,
  decide,
  MatchLog,
  openMatch,
  randomBelow,
  type Actor,
  type CaptainCommand,
  type Context,
  type MatchEvent,
  type Random,
  type WordedRefusal,
  type Checked,
  type Seat,
} from '@battleship/engine';
import { cheatFor, NO_WATER, riggedShot, type Aim, type Cheat } from './cheats';
import type { Engagement, Mission } from './port';

export interface LocalSetting {
  readonly random: Random;
  readonly allowsCheats: boolean;
  readonly nudge: () => void;
  /** Keeps a finished match, and says where. */
  readonly keep: (log: MatchLog) => string;
}

const [PLAYER, ENEMY] = [0, 1];
const PLAYER_ID = 'you';

/** A match against the AI in this process, by the same decisions and the same redaction as a server's. */
export class LocalMatch implements Engagement {
  readonly seat = PLAYER;
  readonly rivalName = null;
  readonly trouble = '';
  readonly failure = null;
  readonly invitation = null;
  log = MatchLog.EMPTY;
  private whole = MatchLog.EMPTY;
  private keptAt = '';

  constructor(
    private readonly mission: Mission,
    private readonly setting: LocalSetting,
  ) {
    const { preset, rules, level } = mission;
    const refusal = this.append(
      openMatch({ preset, rules, ai: [level ?? 'officer'] }, this.contextFor(PLAYER)),
    );
    if (refusal) throw new Error(refusal.message);
  }

  now(): number {
    return Date.now();
  }

  send(command: CaptainCommand): Promise<WordedRefusal | null> {
    const refusal = this.apply(PLAYER, command);
    this.letEnemyPlay();
    return Promise.resolve(refusal);
  }

  record(): string {
    return this.keptAt;
  }

  sequel(): Engagement {
    return new LocalMatch(this.mission, this.setting);
  }

  cheat(entry: string): WordedRefusal | null | undefined {
    const cheat = this.setting.allowsCheats ? cheatFor(entry) : undefined;
    if (!cheat) return undefined;
    if (cheat.toTheEnd) {
      this.playOut(cheat);
      return null;
    }
    if (!this.shoot(PLAYER, cheat.player)) return NO_WATER;
    if (cheat.enemy && this.whole.match.turn?.seat === ENEMY) this.shoot(ENEMY, cheat.enemy);
    this.letEnemyPlay();
    return null;
  }

  close(): void {
    // It holds nothing open.
  }

  /** A side that must miss, and cannot, resigns. */
  private playOut({ player, enemy = 'miss' }: Cheat): void {
    for (let { turn } = this.whole.match; turn; { turn } = this.whole.match) {
      if (!this.shoot(turn.seat, turn.seat === PLAYER ? player : enemy))
        this.apply(turn.seat, { type: 'resign' });
    }
  }

  private shoot(seat: Seat, aim: Aim): boolean {
    const shot = riggedShot(this.whole.match, seat === PLAYER ? ENEMY : PLAYER, aim);
    return shot !== null && this.apply(seat, shot) === null;
  }

  private letEnemyPlay(): void {
    while (this.whole.match.turn?.seat === ENEMY) {
      const level = this.whole.match.captain(ENEMY).ai ?? 'officer';
      const seed = randomBelow(this.setting.random, 2 ** 31);
      const refusal = this.apply(
        ENEMY,
        chooseMove({ level, seed, events: this.whole.visibleTo('onlooker') }),
      );
      if (refusal) throw new Error(`The AI's move was refused: ${refusal.message}`);
    }
  }

  private apply(seat: Seat, command: CaptainCommand): WordedRefusal | null {
    return this.append(decide(this.whole.match, command, this.contextFor(seat)));
  }

  /** A finish is kept at once, since the player may quit before it has been shown. */
  private append(decided: Checked<MatchEvent[]>): WordedRefusal | null {
    if (!decided.ok) return inWords(decided);
    this.whole = this.whole.append(decided.value);
    this.log = this.log.append(this.whole.visibleTo(PLAYER, this.log.version));
    if (decided.value.some(({ type }) => type === 'MatchFinished'))
      this.keptAt = this.setting.keep(this.whole);
    this.setting.nudge();
    return null;
  }

  private contextFor(seat: Seat): Context {
    const actor: Actor =
      seat === PLAYER ? { kind: 'player', playerId: PLAYER_ID } : { kind: 'ai', seat };
    return {
      actor,
      now: this.now(),
      random: this.setting.random,
      awaySince: () => null,
      uptime: ALWAYS_UP,
      hideFleet,
      log: this.whole,
    };
  }
}
