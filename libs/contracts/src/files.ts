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

/** How a workbook starts: as a ZIP archive (.xlsx, .ods, .numbers), or as an old Office file (.xls). */
const WORKBOOK_STARTS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

export type DecodedList =
  | { readonly text: string }
  | { readonly fault: 'workbook' | 'not-text' }
  | { readonly fault: 'letters'; readonly line: number };

/** Reads a list's file in the same way. Letters of another encoding are a fault, and never guessed at. */
export function decodeList(bytes: Uint8Array): DecodedList {
  if (WORKBOOK_STARTS.some((start) => start.every((byte, at) => bytes[at] === byte)))
    return { fault: 'workbook' };
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) return { fault: 'not-text' };
  const line = text.split(/\r\n?|\n/).findIndex((each) => each.includes('\ufffd')) + 1;
  return line > 0 ? { fault: 'letters', line } : { text };
}
