import {
  accept,
  checkLayout,
  checkPlacement,
  dealLayout,
  DIRECTIONS,
  parseSquare,
  worded,
  turned,
  type Chart,
  type Layout,
  type Placement,
  type Random,
  type Result,
  type Rules,
} from '@battleship/engine';
import { inWords, terminalText as t } from '@battleship/words';
import type { Key } from '../display/keys';
import { directionWord, keysOf, namedBy } from './typed-words';

const STEPS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** A fleet being arranged. A ship may pass over another on its way, but not stay there. */
export class Arrangement {
  layout: Layout;
  /** `null` until the player starts to move ships. */
  chosen: number | null = null;

  constructor(
    readonly rules: Rules,
    readonly chart: Chart,
    private readonly random: Random,
    placed: Layout | null,
  ) {
    this.layout = placed ?? dealLayout(rules, random);
  }

  get problem(): string {
    const placement = this.layout[this.chosen ?? 0];
    const own = placement && checkPlacement(this.rules, this.layout, this.chosen ?? 0, placement);
    return inWords(own ?? checkLayout(this.rules, this.layout))?.message ?? '';
  }

  take({ name = 'enter', text = '' }: Key): void {
    const [count, letter] = [this.layout.length, keysOf(text)];
    const step = STEPS[name];
    if (letter === 's') this.shuffle();
    if (letter === 'r') this.move((ship) => ({ ...ship, direction: turned(ship.direction) }));
    if (step) this.move((ship) => ({ ...ship, row: ship.row + step[0], col: ship.col + step[1] }));
    if (this.layout[Number(letter) - 1]) this.chosen = Number(letter) - 1;
    if (name === 'tab') this.chosen = ((this.chosen ?? -1) + 1) % count;
    if (name === 'back-tab') this.chosen = ((this.chosen ?? 0) + count - 1) % count;
  }

  /** An order such as `2 B3 down`, or `S`. Says whether the fleet is accepted, as by an empty one. */
  order(text: string): Result<boolean> {
    const shuffles = keysOf(text) === 's';
    if (shuffles) this.shuffle();
    if (shuffles || text === '') return accept(!shuffles);
    const [first = '', ...words] = text.split(/ +/);
    const way = namedBy(words.at(-1) ?? '', DIRECTIONS, directionWord);
    const where = (way ? words.slice(0, -1) : words).join(' ');
    const [index, square] = [Number(first) - 1, parseSquare(where, this.chart)];
    const ship = this.layout[index];
    if (!ship)
      return worded('invalid-input', t('placement.noSuchShip', { count: this.layout.length }));
    if (!square.ok) return inWords(square);
    const placement: Placement = {
      ...square.value,
      direction: way ?? ship.direction,
    };
    const refusal = checkPlacement(this.rules, this.layout, index, placement);
    if (!refusal) this.layout = this.layout.with(index, placement);
    return inWords(refusal) ?? accept(false);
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
