import {
  accept,
  checkLayout,
  checkPlacement,
  dealLayout,
  parseSquare,
  refuse,
  sameSquare,
  Sector,
  squaresOf,
  turned,
  type Chart,
  type Layout,
  type Placement,
  type Random,
  type Result,
  type Rules,
} from '@battleship/engine';
import type { Deck, View } from '../deck/deck';
import type { Key } from '../deck/keys';
import { board, legend } from '../draw/board';
import { beside } from '../draw/frames';
import { ASCII, type Glyphs } from '../draw/glyphs';
import { clipped, fitted, line, toned, WIDTH, type Line } from '../draw/line';
import type { Engagement } from '../ports/port';
import { askUntil } from './ask';
import { hint, unlessQuit } from './panel';
import { clockTick, timeLeft } from './words';

const STEPS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
const LIST_COLUMN = 40;

/** A fleet being arranged. A ship may pass over another on its way, but not stay there. */
class Arrangement {
  layout: Layout;
  /** `null` until the player starts to move ships. */
  chosen: number | null = null;

  constructor(
    private readonly rules: Rules,
    private readonly chart: Chart,
    private readonly random: Random,
    placed: Layout | null,
  ) {
    this.layout = placed ?? dealLayout(rules, random);
  }

  get problem(): string {
    const placement = this.layout[this.chosen ?? 0];
    const own = placement && checkPlacement(this.rules, this.layout, this.chosen ?? 0, placement);
    return (own ?? checkLayout(this.rules, this.layout))?.message ?? '';
  }

  take({ name = 'enter', text = '' }: Key): void {
    const [count, letter] = [this.layout.length, text.normalize('NFKC').toUpperCase()];
    const step = STEPS[name];
    if (letter === 'S') this.shuffle();
    if (letter === 'R') this.move((ship) => ({ ...ship, direction: turned(ship.direction) }));
    if (step) this.move((ship) => ({ ...ship, row: ship.row + step[0], col: ship.col + step[1] }));
    if (this.layout[Number(letter) - 1]) this.chosen = Number(letter) - 1;
    if (name === 'tab') this.chosen = ((this.chosen ?? -1) + 1) % count;
    if (name === 'back-tab') this.chosen = ((this.chosen ?? 0) + count - 1) % count;
  }

  /** An order such as `2 B3 down`, or `S`. Says whether the fleet is accepted, as by an empty one. */
  order(text: string): Result<boolean> {
    if (text === 's') this.shuffle();
    if (text === 's' || text === '') return accept(text === '');
    const [, number = '', where = '', way] = /^(\d+) +(.+?)(?: +(across|down))?$/.exec(text) ?? [];
    const [index, square] = [Number(number) - 1, parseSquare(where, this.chart)];
    const ship = this.layout[index];
    if (!ship)
      return refuse(
        'invalid-input',
        `Start with a ship's number, from 1 to ${this.layout.length}.`,
      );
    if (!square.ok) return square;
    const placement: Placement = {
      ...square.value,
      direction: way === 'across' || way === 'down' ? way : ship.direction,
    };
    const refusal = checkPlacement(this.rules, this.layout, index, placement);
    if (!refusal) this.layout = this.layout.with(index, placement);
    return refusal ?? accept(false);
  }

  draw(glyphs: Glyphs, isCompact: boolean): Line[] {
    const { rules, chart, layout, chosen } = this;
    const held = layout[chosen ?? -1];
    const squares = held ? squaresOf(held, rules.fleet[chosen ?? 0]?.length ?? 0) : [];
    const sight = held && checkPlacement(rules, layout, chosen ?? 0, held) ? 'clash' : 'marked';
    const waters = board(
      glyphs,
      {
        ...{
          title: toned('heading', 'Your Fleet'),
          chart,
          sector: Sector.empty(rules).withLayout(layout),
        },
        overlay: (square) => (squares.some((own) => sameSquare(own, square)) ? sight : null),
      },
      isCompact || rules.size > 10,
    );
    const list = layout.map((placement, index) => {
      const { name = '', length = 1 } = rules.fleet[index] ?? {};
      const tone = index === chosen ? 'good' : undefined;
      const place = `${chart.label(placement)}${length > 1 ? ` ${placement.direction}` : ''}`;
      return line(
        fitted(
          {
            tone,
            text: `${index === chosen ? '>' : ' '}${String(index + 1).padStart(2)} ${name} (${length})`,
          },
          28,
        ),
        ' ',
        place,
      );
    });
    return beside(
      waters.map((row) => line(' ', row)),
      [line(), ...list],
      LIST_COLUMN,
    );
  }

  private shuffle(): void {
    this.layout = dealLayout(this.rules, this.random);
  }

  /** It stops at the edge. */
  private move(change: (ship: Placement) => Placement): void {
    const index = (this.chosen ??= 0);
    const ship = this.layout[index];
    if (!ship) return;
    const { row, col, direction } = change(ship);
    const { size, fleet } = this.rules;
    const inside = (at: number, isAlong: boolean): number =>
      Math.max(0, Math.min(at, size - (isAlong ? (fleet[index]?.length ?? 1) : 1)));
    this.layout = this.layout.with(index, {
      row: inside(row, direction === 'down'),
      col: inside(col, direction === 'across'),
      direction,
    });
  }
}

/** Returns when the fleet is ready, or the match has moved on without it. */
export async function place(deck: Deck, engagement: Engagement, random: Random): Promise<void> {
  const { seat, log } = engagement;
  const fleet = new Arrangement(
    log.match.rules,
    log.match.chartOf(seat),
    random,
    log.match.captain(seat).sector.layout,
  );
  let refused = '';
  const view: View = (glyphs) =>
    [false, true].map((isCompact) => [
      clipped(
        line(
          toned('heading', ' Placement'),
          '   ',
          toned('danger', timeLeft(engagement)),
          '   ',
          engagement.trouble,
        ),
        WIDTH,
      ),
      ...fleet.draw(glyphs, isCompact),
      line(' ', legend(glyphs, { miss: '', hit: '', marked: 'chosen', clash: 'in the way' })),
      clipped(toned('danger', ` ${fleet.problem || refused}`), WIDTH),
      hint('Enter accepts   S shuffles   Q quits'),
      hint('Tab or a digit chooses a ship   arrows move it   R rotates it'),
    ]);
  const isAccepted = async (): Promise<boolean> => {
    if (!deck.takesKeys) {
      const above = [
        ...(refused ? [line(refused)] : []),
        line('Placement'),
        ...fleet.draw(ASCII, false),
      ];
      return askUntil(
        deck,
        'Enter accepts, S shuffles, "1 B3 down" moves a ship',
        (text) => fleet.order(text),
        above,
      );
    }
    const key = unlessQuit(await deck.key(view, clockTick(engagement)));
    if (key) fleet.take(key);
    return key?.name === 'enter' && fleet.problem === '';
  };

  let sent: Layout | undefined;
  while (engagement.log.match.phase === 'placement' && !engagement.failure) {
    // If the clock runs out, the last layout that the server was sent is the one that stands.
    if (log.match.rules.clockSeconds !== null && fleet.layout !== sent && fleet.problem === '')
      void engagement.send({ type: 'place', layout: (sent = fleet.layout) });
    if (!(await isAccepted())) continue;
    const refusal =
      (await engagement.send({ type: 'place', layout: fleet.layout })) ??
      (await engagement.send({ type: 'ready' }));
    if (!refusal) return;
    refused = refusal.message;
  }
}
