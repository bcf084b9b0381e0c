import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  inject,
  signal,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { FullScreen, play, type Size } from '@battleship/terminal';
import { ServerPort } from '@battleship/terminal/online';
import { Icon } from '@battleship/ui';
import { House } from '@battleship/ui/icons';
import { Terminal } from '@xterm/xterm';

const SIZE: Size = { columns: 80, rows: 24 };
/** A little more than a character of any monospaced face takes, in ems. */
const CELL = { width: 0.62, height: 1.22 };
const LARGEST_FONT_PX = 30;

/** Each is sent as the terminal would send it. A phone's keyboard has none of them. */
const TOUCH_KEYS = [
  ['Esc', '\x1b'],
  ['Tab', '\t'],
  ['Left', '\x1b[D'],
  ['Up', '\x1b[A'],
  ['Down', '\x1b[B'],
  ['Right', '\x1b[C'],
  ['Enter', '\r'],
] as const;

const random = (): number => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;

/** The terminal edition's own screens, run in this page. Nothing is started for it on the server. */
@Component({
  selector: 'bs-terminal-page',
  imports: [Icon, RouterLink],
  template: `
    <header>
      <a class="button plain" routerLink="/"><bs-icon [of]="house" />Home</a>
      <h1>Terminal</h1>
      @if (hasQuit()) {
        <button type="button" class="button primary" (click)="start()">Start again</button>
      }
    </header>
    <main #room><div #screen data-testid="terminal"></div></main>
    <footer>
      @for (key of touchKeys; track key[0]) {
        <button
          type="button"
          class="button"
          (mousedown)="$event.preventDefault()"
          (click)="terminal.input(key[1])"
        >
          {{ key[0] }}
        </button>
      }
    </footer>
  `,
  styleUrl: './terminal-page.css',
  // xterm.js makes its own elements, which scoped styles would not reach.
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TerminalPage {
  private readonly room = viewChild.required<ElementRef<HTMLElement>>('room');
  private readonly screen = viewChild.required<ElementRef<HTMLElement>>('screen');
  protected readonly house = House;
  protected readonly touchKeys = TOUCH_KEYS;
  protected readonly hasQuit = signal(false);
  protected readonly terminal = new Terminal({
    cols: SIZE.columns,
    rows: SIZE.rows,
    scrollback: 0,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    theme: { background: '#050d17', foreground: '#dce6f0', blue: '#4a86c8', yellow: '#e0b153' },
  });
  private deck?: FullScreen;

  constructor() {
    const fitting = new ResizeObserver(() => this.fit());
    afterNextRender(() => {
      this.terminal.open(this.screen().nativeElement);
      this.terminal.onData((data) => this.deck?.feed(data));
      fitting.observe(this.room().nativeElement);
      void this.start();
    });
    inject(DestroyRef).onDestroy(() => {
      fitting.disconnect();
      this.deck?.close();
      this.deck?.abort();
      this.deck = undefined;
      this.terminal.dispose();
    });
  }

  protected async start(): Promise<void> {
    const { terminal } = this;
    const deck = new FullScreen((text) => terminal.write(text), SIZE, {
      glyphs: 'boxed',
      hasColour: true,
    });
    this.deck = deck;
    this.hasQuit.set(false);
    terminal.focus();
    const farewell = await play(deck, new ServerPort(location.origin), random).catch(() => [
      'Something went wrong.',
    ]);
    if (this.deck !== deck) return;
    terminal.write(`\x1b[2J\x1b[H${[...farewell, 'You have left the bridge.'].join('\r\n')}`);
    this.hasQuit.set(true);
  }

  /** The screens are 80 by 24, so it is the type that changes size. */
  private fit(): void {
    const { clientWidth, clientHeight } = this.room().nativeElement;
    const largest = Math.min(
      clientWidth / SIZE.columns / CELL.width,
      clientHeight / SIZE.rows / CELL.height,
      LARGEST_FONT_PX,
    );
    this.terminal.options.fontSize = Math.max(4, Math.floor(2 * largest) / 2);
  }
}
