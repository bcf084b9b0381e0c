/**
 * The longest of each of a host's texts, in UTF-16 units. A unit is at most three bytes in any script, so
 * all of them fit in one request.
 */
export const SITE_TEXT_LENGTHS = {
  name: 40,
  contact: 200,
  houseRules: 2000,
  privacyNote: 2000,
  announcement: 300,
  membersCode: 200,
} as const;
