import { Injectable, signal } from '@angular/core';
import { ownName } from '@battleship/client/base';

/** The number is the format's version. A later format takes another, and reads this one. */
const PREFIX = ownName('battleship.solitaire.1.');

function storedTexts(): Map<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? '']));
  } catch {
    return new Map();
  }
}

function parsed(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Solitaire's part of `localStorage`, as signals. Each puzzle and each best time has a key of its own,
 * so that one tab never writes over another's. What the browser refuses is held until the tab closes.
 */
@Injectable({ providedIn: 'root' })
export class PuzzleStorage {
  private readonly texts = signal<ReadonlyMap<string, string>>(storedTexts());
  private readonly refused = new Map<string, string>();
  private readonly hasRefusals = signal(false);
  readonly isFailing = this.hasRefusals.asReadonly();

  constructor() {
    const reread = (): void => this.texts.set(new Map([...storedTexts(), ...this.refused]));
    window.addEventListener('storage', reread);
    // A tab that was frozen has missed those events.
    document.addEventListener('visibilitychange', reread);
  }

  read(key: string): unknown {
    return parsed(this.texts().get(key));
  }

  keysUnder(prefix: string): string[] {
    return [...this.texts().keys()].filter((key) => key.startsWith(prefix));
  }

  /** For what is about to be changed: another tab's write is stored before this one hears of it. */
  readAfresh(key: string): unknown {
    try {
      return parsed(this.refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined);
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(PREFIX + key, text);
      this.refused.delete(key);
    } catch {
      this.refused.set(key, text);
    }
    this.hasRefusals.set(this.refused.size > 0);
    this.texts.update((texts) => new Map(texts).set(key, text));
  }

  remove(key: string): void {
    this.refused.delete(key);
    this.texts.update((texts) => new Map([...texts].filter(([each]) => each !== key)));
    try {
      localStorage.removeItem(PREFIX + key);
    } catch {
      // Then it was never stored.
    }
  }
}
