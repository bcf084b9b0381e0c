import { z } from 'zod';

/** What a host says of their server. `null` is the default, and every text is plain text. */
const appearanceSchema = z.object({
  name: z.string().nullable(),
  /** As `#rrggbb`, in lower case. */
  accent: z.string().nullable(),
  /** One line: an e-mail address, a web address or plain words. */
  contact: z.string().nullable(),
  houseRules: z.string().nullable(),
  privacyNote: z.string().nullable(),
  announcement: z.object({ text: z.string(), endsAt: z.int() }).nullable(),
});

/** What anybody may know. An announcement that has ended is `null`. */
export const siteSchema = appearanceSchema.extend({ membersOnly: z.boolean() });

/** The same, with what a page needs in order to show it. */
export const siteReplySchema = siteSchema.extend({
  /** A style sheet with the shades of `accent` that can be read in each theme. */
  accentStyle: z.string().nullable(),
  /** The server's time, by which the announcement ends. */
  now: z.int(),
});

/** All that an admin or a flag can set. */
export const siteSettingsSchema = appearanceSchema.extend({
  /** With one, the server is closed: it has no guests, and shows strangers nothing. */
  membersCode: z.string().nullable(),
  /** Staff have no powers until they have two-step sign-in. */
  staffTwoStep: z.boolean(),
});

export type Site = z.infer<typeof siteSchema>;
export type SiteReply = z.infer<typeof siteReplySchema>;
export type SiteSettings = Readonly<z.infer<typeof siteSettingsSchema>>;
export type SettingName = keyof SiteSettings;

export const SETTING_NAMES = siteSettingsSchema.keyof().options;

export const DEFAULT_SITE_SETTINGS: SiteSettings = {
  name: null,
  accent: null,
  contact: null,
  houseRules: null,
  privacyNote: null,
  announcement: null,
  membersCode: null,
  staffTwoStep: false,
};
