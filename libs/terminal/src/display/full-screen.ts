import { terminalText as t } from '@battleship/words';
import { ASCII, BOXED, EMOJI, type Glyphs } from '../draw/glyphs';
import {
  clipped,
  line,
  NARROW,
  WIDTH,
  widthOf,
  wrapped,
  type Line,
  type Span,
  type Tone,
} from '../draw/line';
import { Display, type View } from './display';
import { KeyReader, type Input, type Key } from './keys';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Look {
  /** `emoji` falls back to `boxed` if the terminal turns out not to give each two columns. */
  readonly glyphs: 'ascii' | 'boxed' | 'emoji';
  readonly hasColour: boolean;
}

const CSI = '\x1b[';
/** The alternate screen, with no wrapping at the margin, and back. */
const ENTER = `${CSI}?1049h${CSI}?7l`;
const LEAVE = `${CSI}?7h${CSI}?25h${CSI}?1049l`;
const ESCAPE_WAIT_MS = 50;
const PROBE = [...new Set(Object.values(EMOJI.symbols))];

const COLOURS: Readonly<Record<Tone, string>> = {
  heading: '1;36',
  frame: '33',
  good: '1;32',
  danger: '1;31',
  wreck: '1;35',
  quiet: '2',
  water: '34',
  strong: '1',
};

function sizeOf(lines: readonly Line[]): Size {
  return { columns: Math.max(0, ...lines.map((row) => widthOf(row))), rows: lines.length };
}

/** A terminal that takes keys as they are pressed. It rewrites only the lines that change, in one write. */
export class FullScreen extends Display {
  readonly takesKeys = true;
  private readonly reader = new KeyReader();
  private glyphs: Glyphs;
  private view: View = () => [];
  private drawn: string[] | null = null;
  private margin = 0;
  private cursor = '';
  private isOpen = true;
  private escapeTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly write: (text: string) => void,
    private size: Size,
    private readonly look: Look,
  ) {
    super();
    this.glyphs = { ascii: ASCII, boxed: BOXED, emoji: EMOJI }[look.glyphs];
    // It writes the symbols, asks where that has left the cursor, and wipes them, all at once.
    write(look.glyphs === 'emoji' ? `${ENTER}${CSI}H${PROBE.join('')}${CSI}6n\r${CSI}K` : ENTER);
  }

  feed(data: string): void {
    clearTimeout(this.escapeTimer);
    this.take(this.reader.read(data));
    if (this.reader.isHolding)
      this.escapeTimer = setTimeout(() => this.take(this.reader.release()), ESCAPE_WAIT_MS);
  }

  resize(size: Size): void {
    this.size = size;
    this.drawn = null;
    this.show(this.view);
  }

  show(view: View): void {
    this.view = view;
    if (!this.isOpen) return;
    const lines = this.layOut(view);
    const taken = Math.max(this.width, sizeOf(lines).columns);
    const margin = Math.max(0, (this.size.columns - taken) >> 1);
    if (margin !== this.margin) [this.margin, this.drawn] = [margin, null];
    const at = (row: number, column = 0): string => `${CSI}${row + 1};${margin + column + 1}H`;
    const rows = lines.map((row) => row.map((span) => this.painted(span)).join(''));
    let changes = this.drawn ? '' : `${CSI}2J`;
    for (let row = 0; row < Math.max(rows.length, this.drawn?.length ?? 0); row++) {
      if (rows[row] === this.drawn?.[row]) continue;
      // At the right-hand edge, erasing the rest of a line would take its last character too.
      const isFull = margin + widthOf(lines[row] ?? '') >= this.size.columns;
      changes += at(row) + (rows[row] ?? '') + (isFull ? '' : `${CSI}K`);
    }
    const [cursor = ''] = lines.flatMap((spans, row) => {
      const end = spans.findIndex(({ hasCursor }) => hasCursor) + 1;
      return end > 0 ? [`${at(row, widthOf(spans.slice(0, end)))}${CSI}?25h`] : [];
    });
    if (changes !== '' || cursor !== this.cursor) this.write(`${CSI}?25l${changes}${cursor}`);
    [this.drawn, this.cursor] = [rows, cursor];
  }

  async key(view: View, milliseconds?: number): Promise<Key | null> {
    // With more keys waiting, this screen would be gone before anybody saw it.
    if (this.keys.length === 0) this.show(view);
    const key = await this.nextKey(milliseconds);
    if (!key || this.fitting(view)) return key;
    // Nobody can see what keys would do to a screen that is too large to be shown.
    this.keys.length = 0;
    return null;
  }

  idle(view: View, milliseconds?: number): Promise<Key | null> {
    return this.key(view, milliseconds);
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    if (this.isOpen) this.write(LEAVE);
    this.isOpen = false;
  }

  private get width(): number {
    return this.size.columns < WIDTH ? NARROW : WIDTH;
  }

  private take(inputs: readonly Input[]): void {
    for (const input of inputs) {
      if ('column' in input) {
        if (this.glyphs === EMOJI && input.column !== 2 * PROBE.length + 1) this.glyphs = BOXED;
        this.show(this.view);
      } else if (input.name === 'interrupt') {
        this.abort();
      } else if (!this.hasEnded) {
        this.keys.push(input);
        this.nudge();
      }
    }
  }

  private fitting(view: View): readonly Line[] | undefined {
    const { columns, rows } = this.size;
    return view(this.glyphs, this.width).find(
      (lines) => lines.length <= rows && lines.every((row) => widthOf(row) <= columns),
    );
  }

  private layOut(view: View): readonly Line[] {
    const { columns, rows } = this.size;
    const fitting = this.fitting(view);
    if (fitting) return fitting;
    const smallest = view(this.glyphs, WIDTH).at(-1);
    if (!smallest) return [];

    const plea = t('tooSmall', { ...sizeOf(smallest), hasColumns: columns, hasRows: rows });
    return wrapped(plea, Math.min(columns, this.width))
      .slice(0, rows)
      .map((text) => clipped(line(text), columns));
  }

  private painted({ text, tone, isInverse }: Span): string {
    const codes = [tone && COLOURS[tone], isInverse && '7'].filter(Boolean).join(';');
    return this.look.hasColour && codes && text ? `${CSI}${codes}m${text}${CSI}0m` : text;
  }
}
