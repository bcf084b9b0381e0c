import { accept, refuse, type Checked } from '@battleship/engine';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads a JSON file as editors and shells save it: UTF-8, or UTF-16 with its byte-order mark. */
export function decodeJson(bytes: Uint8Array): Checked<unknown> {
  const text = legacyHookDecode(bytes);
  if (text.trim() === '') return refuse('invalid-file.empty');
  try {
    return accept<unknown>(JSON.parse(text));
  } catch (error) {
    const detail = error instanceof Error ? error.message : undefined;
    return { ...refuse('invalid-file.not-json'), input: { detail } };
  }
}
