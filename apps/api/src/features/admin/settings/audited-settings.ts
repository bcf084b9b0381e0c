import type { AuditState, SettingName, SiteSettings } from '@battleship/contracts';
import type { Change } from '../audit/audit-trail';

/** Moderators read the trail, and it is kept for ever, so it never holds the members' code. */
function stateOf(settings: SiteSettings, name: SettingName): AuditState {
  if (name === 'membersCode') return { membersOnly: settings.membersCode !== null };
  if (name !== 'announcement') return { [name]: settings[name] };
  const { announcement } = settings;
  return {
    announcement: announcement?.text ?? null,
    until: announcement && new Date(announcement.endsAt).toISOString(),
  };
}

/** The audit entry for a save that changed these settings. */
export function auditedSettings(
  names: readonly SettingName[],
  before: SiteSettings,
  after: SiteSettings,
): Change {
  const statesOf = (settings: SiteSettings): AuditState =>
    Object.fromEntries(names.flatMap((name) => Object.entries(stateOf(settings, name))));
  const hasNewCode = names.includes('membersCode') && after.membersCode !== null;
  return {
    action: 'settings',
    before: statesOf(before),
    after: { ...statesOf(after), ...(hasNewCode && { newMembersCode: true }) },
  };
}
