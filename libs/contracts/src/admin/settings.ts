import { phrase, refuse, type Phrase, type Refusal } from '@battleship/engine';
import { z } from 'zod';
import { failsAs } from '../parse';
import { UNPRINTABLE } from '../printable';
import { siteSettingsSchema, type SettingName } from '../site';
import { SITE_TEXT_LENGTHS } from '../site-limits';
import { nameKey, noteSchema } from '../text';
import { momentSchema } from './lists';

/** Soft hyphens and spaces of no width, which come along unseen with pasted text. */
const PASTED_MARKS = /[\u00ad\u200b\u2060\ufeff]/g;

/** A browser's date control cannot show every later one. */
const LATEST_END = Date.UTC(9999, 0);

const asLine = (text: string): string => text.replace(/\s+/g, ' ');

const asLines = (text: string): string =>
  text
    .split(/\r\n|[\n\v\f\r\u2028\u2029]/)
    .map((line) => line.replaceAll('\t', ' ').trimEnd())
    .join('\n');

function failsFor(key: SettingName, refusalFor: (field: Phrase) => Refusal): { error: string } {
  return failsAs(() => refusalFor(phrase('field', { key })));
}

function hostsText(key: keyof typeof SITE_TEXT_LENGTHS, tidy = asLine): z.ZodString {
  const max = SITE_TEXT_LENGTHS[key];
  return z
    .string(failsFor(key, (field) => refuse('invalid-input', { field })))
    .overwrite((text) => tidy(text.replace(PASTED_MARKS, '').normalize('NFC')).trim())
    .refine(
      (text) => text.length <= max,
      failsFor(key, (field) => refuse('invalid-input.too-long', { field, max })),
    )
    .refine(
      (text) => !UNPRINTABLE.test(text.replaceAll('\n', '')),
      failsFor(key, (field) => refuse('invalid-input.control', { field })),
    );
}

const isBlank = (text: string): boolean => nameKey(text) === '';

/** A text with nothing to see in it asks for the default, as `null` does. */
function orDefault(text: z.ZodString): z.ZodType<string | null, string | null> {
  return text.transform((given) => (isBlank(given) ? null : given)).nullable();
}

const accentSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^(#?([\da-f]{3}){1,2})?$/,
    failsAs(() => refuse('invalid-input.colour')),
  )
  .overwrite((text) => {
    const digits = text.replace('#', '');
    return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  });

const announcementSchema = z.object({
  text: hostsText('announcement').refine(
    (text) => !isBlank(text),
    failsFor('announcement', (field) => refuse('invalid-input.empty', { field })),
  ),
  endsAt: momentSchema.pipe(z.number().max(LATEST_END)),
});

/** A blank one is refused, so that a slip cannot open a server. Marks that nobody sees are no part of it. */
const membersCodeSchema = hostsText('membersCode', (text) =>
  asLine(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')),
).regex(
  /[\p{L}\p{N}]/u,
  failsAs((field) => refuse('invalid-input.code', { field })),
);

/** Any of the settings, as people type them: in admin, or after a flag. */
export const typedSettingsSchema = z
  .strictObject({
    name: orDefault(hostsText('name')),
    accent: orDefault(accentSchema),
    contact: orDefault(hostsText('contact')),
    houseRules: orDefault(hostsText('houseRules', asLines)),
    privacyNote: orDefault(hostsText('privacyNote', asLines)),
    announcement: announcementSchema.nullable(),
    membersCode: membersCodeSchema.nullable(),
    staffTwoStep: z.boolean(),
  } satisfies Record<SettingName, z.ZodType>)
  .partial();

/** A setting that is left out stays as it is. */
export const settingsChangeSchema = typedSettingsSchema.extend({
  /** The one last read. With it, a setting that has been saved since is not overwritten. */
  revision: z.int().min(0).optional(),
  reason: noteSchema.optional(),
});

export const adminSettingsSchema = z.object({
  /** Those in force, with an announcement even if it has ended. */
  settings: siteSettingsSchema,
  /** For each setting that a flag or a variable fixes, the flag's name. */
  fixed: z.record(z.string(), z.string()),
  /** The number of the last save. */
  revision: z.int(),
});

export type SettingsChange = z.infer<typeof settingsChangeSchema>;
export type AdminSettings = z.infer<typeof adminSettingsSchema>;
