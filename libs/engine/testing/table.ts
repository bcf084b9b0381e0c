import { messageOf } from '@battleship/words';
import { ALWAYS_UP, type Actor, type Command, type Context } from '../src/decide/commands';
import { advance } from '../src/decide/decide';
import { openMatch } from '../src/decide/open-match';
import { parseSquare } from '../src/geometry/typed-square';
import { dealLayout } from '../src/layout/deal';
import { MatchLog } from '../src/log/match-log';
import { accept } from '../src/refusal';
import { seededRandom } from '../src/seeded-random';

export const SYSTEM: Actor = { kind: 'system' };
export const player = (name): Actor => ({ kind: 'player', playerId: `player-${name}` });

export function unwrap(result) {
  if (!result.ok) throw new Error(`Refused as ${result.code}: ${messageOf(result)}`);
  return result.value;
}

/** A match played in memory, with a clock and a presence that the test controls. */
export class Table {
  log = MatchLog.EMPTY;
  now = 1_000_000;
  uptime = ALWAYS_UP;
  readonly away = new Map();
  readonly awaySince = (playerId) => this.away.get(playerId) ?? null;
  readonly random;

  /** Hosted by `player(0)` or, for a party, by `player('screen')`. */
  constructor(request, seed = 1) {
    this.random = seededRandom(seed);
    const host = player(request.preset === 'party' ? 'screen' : 0);
    this.log = MatchLog.of(unwrap(openMatch(request, this.context(host))));
  }

  get match() {
    return this.log.match;
  }

  context(actor): Context {
    const { now, random, awaySince, uptime, log } = this;
    const hideFleet = (_, rules) => dealLayout(rules, random);
    return { actor, now, random, awaySince, uptime, hideFleet, log };
  }

  /** `who` is an actor, or the seat of a captain. */
  attempt(who, command: Command) {
    const actor = typeof who === 'number' ? this.actorIn(who) : who;
    const { version } = this.log;
    const result = advance(this.log, command, this.context(actor));
    if (!result.ok) return result;
    this.log = result.value;
    return accept(this.log.since(version));
  }

  send(who, command: Command) {
    return unwrap(this.attempt(who, command));
  }

  /** The command that fires at these labels in the open turn. */
  aim(labels: string, target = this.match.rivalsOf(this.match.turn.seat)[0].seat): Command {
    const chart = this.match.chartOf(target);
    const squares = labels.split(' ').map((label) => unwrap(parseSquare(label, chart)));
    return { type: 'fire', turn: this.match.turn.version, target, squares };
  }

  /** Fires for whoever is to move. */
  fire(labels: string, target?) {
    return this.send(this.match.turn.seat, this.aim(labels, target));
  }

  /** Lets time pass, and then tells the match so. */
  tickAfter(seconds) {
    this.now += seconds * 1000;
    return this.attempt(SYSTEM, { type: 'tick' });
  }

  /** Takes the names given to `player`, which are the seats unless an AI was seated first. */
  disconnect(...names) {
    for (const name of names) this.away.set(player(name).playerId, this.now);
  }

  reconnect(name) {
    this.away.delete(player(name).playerId);
  }

  private actorIn(seat): Actor {
    const { playerId } = this.match.captain(seat);
    return playerId === null ? { kind: 'ai', seat } : { kind: 'player', playerId };
  }
}
