import type { Glyphs } from '../draw/glyphs';
import type { Line } from '../draw/line';
import type { Key } from './keys';

/** A screen, in one or more layouts, from the roomiest to the most compact. `width` is `WIDTH` or `NARROW`. */
export type View = (glyphs: Glyphs, width: number) => readonly (readonly Line[])[];

/** Thrown where the player leaves, however deep in the screens that is. */
export class Quit extends Error {}

/** Where the screens are shown, and their keys come from. */
export abstract class Display {
  /** Otherwise input comes in whole lines, and has no arrows. */
  abstract readonly takesKeys: boolean;
  /** The screen has a use for Tab that no other key has, so a web page should not move its focus. */
  needsTab = false;
  protected readonly keys: Key[] = [];
  protected hasEnded = false;
  private wake?: () => void;

  private interrupt?: () => void;
  /** Settles on Ctrl-C, which must work even while a server is being waited for. */
  readonly interrupted = new Promise<void>((resolve) => (this.interrupt = resolve));

  abstract feed(data: string): void;

  /** Draws a screen while something other than a key is waited for. */
  abstract show(view: View): void;

  /** Draws a screen and gives the next key, or `null` if a nudge or the time comes first. */
  abstract key(view: View, milliseconds?: number): Promise<Key | null>;

  /** The same, on a screen that waits for somebody else. Lines that are piped in are kept for later. */
  abstract idle(view: View, milliseconds?: number): Promise<Key | null>;

  /** Leaves the terminal as it was found. */
  abstract close(): void;

  /** Something that is shown has changed. */
  nudge(): void {
    this.wake?.();
  }

  /** There will be no more input. */
  end(): void {
    this.hasEnded = true;
    this.nudge();
  }

  /** Leaves at once, whatever has been typed ahead. */
  abort(): void {
    this.keys.length = 0;
    this.interrupt?.();
    this.end();
  }

  /** Until a nudge, or the time. */
  sleep(milliseconds?: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = milliseconds === undefined ? undefined : setTimeout(resolve, milliseconds);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  protected async nextKey(milliseconds?: number): Promise<Key | null> {
    if (this.keys.length === 0 && !this.hasEnded) await this.sleep(milliseconds);
    if (this.keys.length === 0 && this.hasEnded) throw new Quit();
    return this.keys.shift() ?? null;
  }
}
