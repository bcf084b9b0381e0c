import { randomBytes } from 'node:crypto';
import type { Square } from '@battleship/engine';
import { ToolPlayer, must } from '../../harness/tool-player';
import { Wire } from '../wire';
import { Duel, type Script } from './duel';

const RUN = randomBytes(8).toString('hex');
let commands = 0;

/** Gives the version that it wrote. Its id is as long as those of `libs/client`. */
export async function command(wire: Wire, matchId: string, fields: object): Promise<number> {
  const commandId = RUN + String(commands++).padStart(8, '0');
  const reply = await wire.ask('command', { matchId, commandId, ...fields });
  const version = /"version":(\d+)/.exec(reply)?.[1];
  if (version === undefined) throw new Error(`A command was refused: ${reply}`);
  return Number(version);
}

export async function watch({ url, token }: ToolPlayer, matchId: string): Promise<Wire> {
  const wire = await Wire.open(url, { token });
  await wire.ask('watch', { matchId, after: 0 });
  return wire;
}

export type Pair = readonly [ToolPlayer, ToolPlayer];

export function enlistPair(url: string, rivalsUrl = url): Promise<Pair> {
  return Promise.all([ToolPlayer.create(url), ToolPlayer.create(rivalsUrl)]);
}

/** With a clock, so that each shot also moves a timer. */
export class OurDuel extends Duel {
  private constructor(
    script: Script,
    balancer: readonly [Wire, Wire],
    readonly matchId: string,
    private readonly firstSeat: number,
    private turn: number,
  ) {
    super(script, balancer);
  }

  static async open([host, guest]: Pair, script: Script): Promise<OurDuel> {
    const { id, code } = must(
      await host.createMatch({ preset: 'classic', rules: { clockSeconds: 600 } }),
    );
    must(await guest.joinMatch(code));
    const [one, other] = await Promise.all([watch(host, id), watch(guest, id)]);
    const started = Promise.all([one.hears('TurnStarted'), other.hears('TurnStarted')]);
    let turn = 0;
    for (const [seat, wire] of [one, other].entries()) {
      await command(wire, id, { type: 'place', layout: script.layouts[seat] });
      turn = await command(wire, id, { type: 'ready' });
    }
    const isHostFirst = (await started)[0].includes('"TurnStarted","seat":0');
    return new OurDuel(
      script,
      isHostFirst ? [one, other] : [other, one],
      id,
      Number(!isHostFirst),
      turn,
    );
  }

  protected async shoot(captain: 0 | 1, square: Square): Promise<void> {
    const target = (this.firstSeat + captain + 1) % 2;
    const told = this.balancer[captain === 0 ? 1 : 0].hears(
      this.isOver ? 'MatchFinished' : `"version":${this.turn + 2},`,
    );
    const fire = { type: 'fire', turn: this.turn, target, squares: [square] };
    this.turn = await command(this.balancer[captain], this.matchId, fire);
    await told;
  }
}
