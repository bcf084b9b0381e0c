import { refuse } from '@battleship/engine';
import { z } from 'zod';
import { failsAs } from './parse';
import { linkTokenIn } from './links';
import { UNPRINTABLE } from './printable';
import { TOURNAMENT_NAME_LENGTH } from './tournament-limits';

const INVISIBLE_OR_SPACE = /[\s\p{Default_Ignorable_Code_Point}\u2800]/gu;
const HAS_CONTROLS = failsAs((field) => refuse('invalid-input.control', { field }));
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** What makes two names the same account: not case, spacing or Unicode form. Going through
 * both cases brings ß, ẞ and ss together, and a dotted İ is taken for a plain one. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .replace(INVISIBLE_OR_SPACE, '')
    .normalize('NFC');
}

/** A line of text as people type it, counted in the characters that they see. */
function label(min: number, max: number): z.ZodString {
  const { error } = failsAs((field) => refuse('invalid-input.length', { field, min, max }));
  const count = (text: string): number => [...graphemes.segment(text)].length;
  return z
    .string()
    .max(max * 10, { error, abort: true })
    .overwrite((text) =>
      text
        .normalize('NFC')
        .trim()
        .replace(/\p{Zs}+/gu, ' '),
    )
    .refine((text) => !UNPRINTABLE.test(text), HAS_CONTROLS)
    .refine((text) => count(nameKey(text)) >= min && count(text) <= max, { error });
}

export const nameSchema = label(2, 20);
export const shipNameSchema = label(1, 24);
export const tournamentNameSchema = label(TOURNAMENT_NAME_LENGTH.min, TOURNAMENT_NAME_LENGTH.max);

/** The same password typed on another keyboard may arrive in another Unicode form. */
export const typedPasswordSchema = z.string().max(800).normalize('NFKC');

export const newPasswordSchema = typedPasswordSchema.refine(
  (text) => Array.from(text).length >= 8 && Array.from(text).length <= 200,
  failsAs((field) => refuse('invalid-input.length', { field, min: 8, max: 200 })),
);

/** A room or recovery code, whatever its case, spaces and hyphens, and the punctuation around it. */
export const codeSchema = z
  .string()
  .max(64)
  .overwrite((text) =>
    text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, '')
      .replace(/^\p{P}+|\p{P}+$/gu, ''),
  )
  .regex(
    /^[\dA-Z]+$/,
    failsAs((field) => refuse('invalid-input.code', { field })),
  );

/** An authenticator app's code or a spare one, whatever its case, width, spaces and hyphens. */
export const oneTimeCodeSchema = z
  .string()
  .max(64)
  .overwrite((text) =>
    text.normalize('NFKC').toUpperCase().replace(INVISIBLE_OR_SPACE, '').replace(/\p{P}/gu, ''),
  );

/** What follows the `#` of a reset or set-up link. */
export const linkTokenSchema = z.string().max(200).overwrite(linkTokenIn);

export const layoutNameSchema = label(1, 24);
export const tokenNameSchema = label(1, 40);

/** A few lines of free text. */
export const noteSchema = z
  .string()
  .max(1000, {
    ...failsAs((field) => refuse('invalid-input.too-long', { field, max: 1000 })),
    abort: true,
  })
  .overwrite((text) => text.replace(/\r\n?/g, '\n').replaceAll('\t', ' ').trim())
  .refine((text) => !/\p{Cs}|(?!\n)\p{Cc}/u.test(text), HAS_CONTROLS);
