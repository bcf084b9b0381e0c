import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  effect,
  ElementRef,
  inject,
  signal,
  viewChild,
  ViewEncapsulation,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { siteAddress } from '@battleship/client/base';
import { FullScreen, NARROW, play, WIDTH, type Size } from '@battleship/terminal';
import { ServerSource } from '@battleship/terminal/online';
import { Icon } from '@battleship/ui';
import { House } from '@battleship/ui/icons';
import { currentLanguage, terminalPageText } from '@battleship/words';
import { Terminal, type ITheme } from '@xterm/xterm';
import { secureRandom } from '../secure-random';

const ROWS = 24;
/** A little more than a character of any monospaced face takes, in ems. */
const CELL = { width: 0.62, height: 1.22 };
const LARGEST_FONT_PX = 30;
/** If the full width would need smaller type than this, the narrow screens are used. */
const LEGIBLE_FONT_PX = 10;

/** xterm.js's own red and magenta are too dark to read on this background. */
const THEME: ITheme = {
  background: '#050d17',
  foreground: '#dce6f0',
  blue: '#4a86c8',
  yellow: '#e0b153',
  red: '#ff7b6b',
  brightRed: '#ff7b6b',
  brightMagenta: '#e79be0',
};

/** Each is sent as the terminal would send it. A phone's keyboard has none of them. */
const TOUCH_KEYS = [
  ['left', '\x1b[D'],
  ['right', '\x1b[C'],
  ['up', '\x1b[A'],
  ['down', '\x1b[B'],
  ['quit', '\x03'],
  ['escape', '\x1b'],
  ['tab', '\t'],
  ['enter', '\r'],
] as const;

/** The terminal edition's own screens, run in this page. Nothing is started for it on the server. */
@Component({
  selector: 'bs-terminal-page',
  imports: [Icon, RouterLink],
  template: `
    <header>
      <a class="button plain" routerLink="/"><bs-icon [of]="house" />{{ t('home') }}</a>
      <h1>{{ t('title') }}</h1>
      @if (hasQuit()) {
        <button type="button" class="button primary" (click)="start()">
          {{ t('startAgain') }}
        </button>
      } @else {
        <p class="quiet">{{ t('leaveByKeyboard') }}</p>
      }
    </header>
    <main #room><div #screen data-testid="terminal"></div></main>
    <footer>
      @for (key of touchKeys; track key[0]) {
        <button
          type="button"
          class="button"
          [disabled]="hasQuit()"
          (mousedown)="$event.preventDefault()"
          (click)="terminal.input(key[1])"
        >
          {{ keyName(key[0]) }}
        </button>
      }
      <p class="quiet">
        {{ t('tap') }} <span>{{ t('turnPhone') }}</span>
      </p>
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
  protected readonly t = terminalPageText;
  protected readonly house = House;
  protected readonly touchKeys = TOUCH_KEYS;
  protected readonly hasQuit = signal(false);
  protected readonly terminal = new Terminal({
    cols: WIDTH,
    rows: ROWS,
    scrollback: 0,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    theme: THEME,
  });
  private display?: FullScreen;

  constructor() {
    const fitting = new ResizeObserver(() => this.fit());
    afterNextRender(() => {
      this.terminal.open(this.screen().nativeElement);
      this.terminal.onData((data) => this.display?.feed(data));
      this.terminal.attachCustomKeyEventHandler((event) => this.takesKey(event));
      this.fit();
      fitting.observe(this.room().nativeElement);
      void this.start();
    });
    effect(() => {
      // A screen looks its words up each time that it is drawn.
      currentLanguage();
      this.display?.nudge();
    });
    inject(DestroyRef).onDestroy(() => {
      fitting.disconnect();
      this.display?.close();
      this.display?.abort();
      this.display = undefined;
      this.terminal.dispose();
    });
  }

  protected keyName(key: (typeof TOUCH_KEYS)[number][0]): string {
    return this.t(`key.${key}`);
  }

  protected async start(): Promise<void> {
    const { terminal } = this;
    const display = new FullScreen((text) => terminal.write(text), this.size, {
      glyphs: 'boxed',
      hasColour: true,
    });
    this.display = display;
    this.hasQuit.set(false);
    terminal.focus();
    const farewell = await play(display, new ServerSource(siteAddress()), secureRandom).catch(
      () => [this.t('failed')],
    );
    if (this.display !== display) return;
    terminal.write(`\x1b[2J\x1b[H${[...farewell, this.t('left')].join('\r\n')}`);
    this.hasQuit.set(true);
  }

  /** Tab moves the focus, as anywhere on a page, unless a screen cannot do without it. */
  private takesKey({ key, shiftKey }: KeyboardEvent): boolean {
    return key !== 'Tab' || (!shiftKey && !this.hasQuit() && this.display?.needsTab === true);
  }

  private get size(): Size {
    return { columns: this.terminal.cols, rows: ROWS };
  }

  /** The screens come in two widths only, so it is the type that changes size. */
  private fit(): void {
    const { clientWidth, clientHeight } = this.room().nativeElement;
    const columns = clientWidth / WIDTH / CELL.width < LEGIBLE_FONT_PX ? NARROW : WIDTH;
    const largest = Math.min(
      clientWidth / columns / CELL.width,
      clientHeight / ROWS / CELL.height,
      LARGEST_FONT_PX,
    );
    this.terminal.options.fontSize = Math.max(4, Math.floor(2 * largest) / 2);
    if (columns === this.terminal.cols) return;
    this.terminal.resize(columns, ROWS);
    this.display?.resize(this.size);
  }
}
