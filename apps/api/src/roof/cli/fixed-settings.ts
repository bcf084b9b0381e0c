import {
  parse,
  SETTING_NAMES,
  typedSettingsSchema,
  type SettingName,
  type SiteSettings,
} from '@battleship/contracts';
import { messageOf } from '@battleship/words';
import { ANNOUNCEMENT_ENDS_FLAG, FLAG_NAMES } from '../../ground/site/flag-names';
import { isSwitchedOn } from './flags';
import type { SiteFlags } from './site-flags';

/** One that has ended is taken too, or a server could not restart after it. */
function announcementIn({ announcement: text, announcementEnds }: SiteFlags): unknown {
  if (text === undefined && announcementEnds === undefined) return undefined;
  if (text?.trim() === '') return null;
  if (text === undefined || announcementEnds === undefined)
    throw new Error(`Give ${FLAG_NAMES.announcement} and ${ANNOUNCEMENT_ENDS_FLAG} together.`);
  const ends = announcementEnds.trim();
  // Ten digits would be seconds, which as milliseconds have long passed.
  return { text, endsAt: /^\d{13,}$/.test(ends) ? Number(ends) : ends };
}

/** The settings that flags and variables fix, read as admin's are. A failure names the flag. */
export function fixedSettingsIn(flags: SiteFlags): Partial<SiteSettings> {
  const twoStep = process.env.BATTLESHIP_STAFF_TWO_STEP;
  const given: Record<SettingName, unknown> = {
    name: flags.siteName,
    accent: flags.accent,
    contact: flags.contact,
    houseRules: flags.houseRules,
    privacyNote: flags.privacyNote,
    announcement: announcementIn(flags),
    membersCode: flags.membersCode,
    staffTwoStep: flags.staffTwoStep ?? (twoStep ? isSwitchedOn(twoStep) : undefined),
  };
  const fixed: Partial<SiteSettings> = {};
  for (const name of SETTING_NAMES.filter((each) => given[each] !== undefined)) {
    const setting = parse(typedSettingsSchema, { [name]: given[name] });
    if (!setting.ok) {
      const isEnd = setting.input?.field === 'announcement.endsAt';
      const flag = isEnd ? ANNOUNCEMENT_ENDS_FLAG : FLAG_NAMES[name];
      throw new Error(`${flag} is invalid. ${messageOf(setting)}`);
    }
    Object.assign(fixed, setting.value);
  }
  return fixed;
}
