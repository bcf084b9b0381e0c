import { printable } from '@battleship/contracts/plain';
import { ASCII } from '../draw/glyphs';
import { WIDTH, type Line } from '../draw/line';
import { Display, Quit, type View } from './display';
import { KeyReader, type Key } from './keys';

const LONGEST_LINE = 1000;

/** Plain text for a pipe. A screen is printed whenever a fresh line is wanted for it. */
export class LineByLine extends Display {
  readonly takesKeys = false;
  private readonly reader = new KeyReader();
  private partial: Key[] = [];
  private printed: string | null = null;
  /** The line that is being given out, key by key. `null` between lines. */
  private typed: string | null = null;
  private isAtPrompt = false;
  private isSecret = false;

  /** `echoes` is whether to print what was read, as a terminal would have. `readMore` asks to be fed. */
  constructor(
    private readonly write: (text: string) => void,
    private readonly echoes: boolean,
    private readonly readMore: () => void,
  ) {
    super();
  }

  feed(data: string): void {
    for (const input of this.reader.read(data)) {
      if ('column' in input) continue;
      const isEnd = input.name === 'enter';
      if (isEnd || this.partial.length < LONGEST_LINE)
        this.partial.push(input.name === 'tab' ? { text: ' ' } : input);
      if (!isEnd) continue;
      for (const key of this.partial.splice(0)) this.keys.push(key);
      this.nudge();
    }
    if (this.keys.length === 0) this.readMore();
  }

  /** A last line counts even with no line break after it. */
  override end(): void {
    if (this.partial.length > 0) this.feed('\n');
    super.end();
  }

  show(view: View): void {
    const [lines = []] = view(ASCII, WIDTH);
    const end = lines.findIndex((spans) => spans.some(({ hasCursor }) => hasCursor));
    const prompt = lines[end];
    const plain = (spans: Line = []): string => spans.map(({ text }) => text).join('');
    const above = (prompt ? lines.slice(0, end) : lines).map(
      (spans) => `${plain(spans).trimEnd()}\n`,
    );
    const text = above.join('') + plain(prompt);
    if (text === this.printed) return;
    this.printed = text;
    this.isSecret = prompt?.some(({ isSecret }) => isSecret) ?? false;
    this.write(`${this.isAtPrompt ? '\n' : ''}\n${this.printed}`);
    this.isAtPrompt = prompt !== undefined;
  }

  /** It never times out: a clock that ticks is no reason to print a screen again. */
  async key(view: View): Promise<Key | null> {
    if (this.typed === null) this.show(view);
    const key = await this.nextKey();
    if (key?.name !== 'enter') {
      if (key) this.typed = (this.typed ?? '') + (key.text ?? '');
      return key;
    }
    if (this.echoes) this.write(`${this.isSecret ? '' : printable(this.typed ?? '')}\n`);
    [this.typed, this.printed, this.isAtPrompt] = [null, null, false];
    return key;
  }

  async idle(view: View): Promise<null> {
    this.show(view);
    if (this.hasEnded && this.keys.length === 0) throw new Quit();
    await this.sleep();
    return null;
  }

  override sleep(): Promise<void> {
    if (this.keys.length === 0) this.readMore();
    return super.sleep();
  }

  close(): void {
    if (this.isAtPrompt) this.write('\n');
    this.isAtPrompt = false;
  }
}
