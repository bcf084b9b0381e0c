import { accept, refuse, type Result } from '@battleship/engine';

/** JSON starts with an ASCII character, so UTF-16 shows itself even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || (first !== 0 && second === 0)) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Reads a JSON file as editors and shells save it: UTF-8 or UTF-16, with or without a mark. */
export function decodeJson(bytes: Uint8Array): Result<unknown> {
  const text = decodeText(bytes);
  if (text.trim() === '') return refuse('invalid-file', 'The file is empty.');
  try {
    return accept<unknown>(JSON.parse(text));
  } catch {
    return refuse('invalid-file', 'The file is not JSON, or is cut short.');
  }
}
