import { Option } from 'commander';
import { ANNOUNCEMENT_ENDS_FLAG, FLAG_NAMES } from '../../ground/site/flag-names';

export interface SiteFlags {
  readonly siteName?: string;
  readonly accent?: string;
  readonly contact?: string;
  readonly houseRules?: string;
  readonly privacyNote?: string;
  readonly announcement?: string;
  readonly announcementEnds?: string;
  readonly membersCode?: string;
  readonly staffTwoStep?: true;
}

function siteOption(flag: string, value: string, description: string): Option {
  const variable = `BATTLESHIP_${flag.slice(2).replaceAll('-', '_').toUpperCase()}`;
  return new Option(`${flag} <${value}>`, description).env(variable);
}

/** Their values are checked by `fixedSettingsIn`, and not by commander, which would quote a members' code. */
export function siteOptions(): Option[] {
  return [
    siteOption(FLAG_NAMES.name, 'name', 'what the site is called'),
    siteOption(FLAG_NAMES.accent, 'colour', 'its accent colour, such as 2a9d8f'),
    siteOption(FLAG_NAMES.contact, 'text', 'how players can reach you'),
    siteOption(FLAG_NAMES.houseRules, 'text', 'the house rules'),
    siteOption(FLAG_NAMES.privacyNote, 'text', 'what you tell players about their data'),
    siteOption(FLAG_NAMES.announcement, 'text', 'a line that everybody is shown'),
    siteOption(ANNOUNCEMENT_ENDS_FLAG, 'time', 'when that ends, such as 2027-01-31T12:00:00Z'),
    siteOption(
      FLAG_NAMES.membersCode,
      'code',
      'close the server to all who sign up without this code',
    ),
    new Option(
      FLAG_NAMES.staffTwoStep,
      'require two-step sign-in of staff (env: BATTLESHIP_STAFF_TWO_STEP)',
    ),
  ];
}
