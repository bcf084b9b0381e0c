import type { Key } from '../display/keys';
import { widthOf, type Span } from '../draw/line';

const LONGEST = 800;

/** One line of text as it is typed. */
export class Entry {
  text = '';

  /** Gives the whole line when the key is Enter, and starts another. */
  take({ name, text }: Key): string | null {
    const typed = this.text;
    if (text !== undefined && typed.length < LONGEST) this.text += text;
    if (name === 'backspace') this.text = Array.from(typed).slice(0, -1).join('');
    if (name === 'enter' || name === 'clear' || name === 'escape') this.text = '';
    return name === 'enter' ? typed : null;
  }

  /** As much of its end as fits, with the cursor after it. */
  shown(width: number, isSecret = false): Span {
    const room = Math.max(1, width);
    const characters = Array.from(this.text, (character) => (isSecret ? '*' : character)).slice(
      -room,
    );
    while (widthOf(characters.join('')) >= room) characters.shift();
    return { text: characters.join(''), tone: 'strong', hasCursor: true, isSecret };
  }
}
