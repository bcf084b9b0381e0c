import type { SettingName } from '@battleship/contracts';

/** The flag that fixes each setting. */
export const FLAG_NAMES = {
  name: '--site-name',
  accent: '--accent',
  contact: '--contact',
  houseRules: '--house-rules',
  privacyNote: '--privacy-note',
  announcement: '--announcement',
  membersCode: '--members-code',
  staffTwoStep: '--staff-two-step',
} as const satisfies Record<SettingName, string>;

export const ANNOUNCEMENT_ENDS_FLAG = '--announcement-ends';
