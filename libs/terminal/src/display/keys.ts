export type NamedKey =
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'enter'
  | 'backspace'
  | 'tab'
  | 'back-tab'
  | 'escape'
  | 'clear'
  | 'interrupt';

/** A key with a name, or one character of text. */
export type Key =
  | { readonly name: NamedKey; readonly text?: never }
  | { readonly name?: never; readonly text: string };

/** What a terminal sends: a key, or its answer when it is asked where the cursor is. */
export type Input = Key | { readonly column: number };

const BY_CODE: Readonly<Partial<Record<string, NamedKey>>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'interrupt',
  '\x04': 'interrupt',
  '\x15': 'clear',
  '\x1b': 'escape',
};
const BY_FINAL: Readonly<Partial<Record<string, NamedKey>>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  Z: 'back-tab',
  M: 'enter',
};

/* eslint-disable no-control-regex -- These are what it reads. */
const TOKEN = /\x1b(?:\[([0-?]*)[ -/]*|O)([@-~])|\r\n|[^]/gu;
const UNFINISHED = /\x1b(\[[0-?]{0,16}|O)?$/;
/* eslint-enable no-control-regex */

/** Turns what a terminal sends into keys, wherever it happens to be cut into pieces. */
export class KeyReader {
  private held = '';
  private endedInReturn = false;

  /** It has an Escape that may yet turn out to begin an arrow key. */
  get isHolding(): boolean {
    return this.held !== '';
  }

  read(data: string): Input[] {
    const text = this.held + (this.endedInReturn ? data.replace(/^\n/, '') : data);
    this.endedInReturn = data.endsWith('\r');
    this.held = UNFINISHED.exec(text)?.[0] ?? '';
    return [...text.slice(0, text.length - this.held.length).matchAll(TOKEN)].flatMap(
      ([token, parameters = '', final]): Input[] => {
        if (final === 'R') return [{ column: Number(parameters.split(';')[1]) }];
        const name = final ? BY_FINAL[final] : BY_CODE[token.charAt(0)];
        if (name) return [{ name }];
        // A byte-order mark is how PowerShell starts a pipe.
        return /^[\p{Cc}\ufeff]/u.test(token) ? [] : [{ text: token }];
      },
    );
  }

  /** For when nothing has followed. */
  release(): Input[] {
    const wasEscape = this.held === '\x1b';
    this.held = '';
    return wasEscape ? [{ name: 'escape' }] : [];
  }
}
