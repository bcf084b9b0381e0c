import type { SettingName, SettingsChange, SiteSettings } from '@battleship/contracts';

/** What each control of the page holds. A ticked box holds `on`, and an empty control nothing. */
export type Form = Readonly<Record<SettingName | 'endsAt' | 'membersOnly', string>>;
export type FieldName = keyof Form;

export const TICKED = 'on';

/** Two settings have two controls each. */
export function settingOf(field: FieldName): SettingName {
  if (field === 'endsAt') return 'announcement';
  return field === 'membersOnly' ? 'membersCode' : field;
}

/** As a `datetime-local` control takes it: the browser's own time, to the minute. */
export function localTime(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 16);
}

export function formOf({ announcement, ...settings }: SiteSettings): Form {
  return {
    name: settings.name ?? '',
    accent: settings.accent ?? '',
    contact: settings.contact ?? '',
    houseRules: settings.houseRules ?? '',
    privacyNote: settings.privacyNote ?? '',
    announcement: announcement?.text ?? '',
    endsAt: announcement ? localTime(announcement.endsAt) : '',
    membersOnly: settings.membersCode === null ? '' : TICKED,
    membersCode: settings.membersCode ?? '',
    staffTwoStep: settings.staffTwoStep ? TICKED : '',
  };
}

/** The request that saves the settings whose controls have been edited, and names no other. */
export function changeOf(form: Form, edited: readonly FieldName[]): SettingsChange {
  const { announcement: text, endsAt, membersOnly, membersCode, staffTwoStep, ...texts } = form;
  const all: Record<SettingName, unknown> & SettingsChange = {
    ...texts,
    announcement: text.trim() ? { text, endsAt: new Date(endsAt).getTime() } : null,
    membersCode: membersOnly ? membersCode : null,
    staffTwoStep: staffTwoStep === TICKED,
  };
  const change: SettingsChange = {};
  for (const name of edited.map(settingOf)) Object.assign(change, { [name]: all[name] });
  return change;
}
