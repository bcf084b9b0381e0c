import { englishArea } from '../area';

/** The audit trail. */
export const auditText = englishArea({
  audit: 'Audit',
  searchHint: 'Part of a reason, a whole name, or an id',
  action: 'Action',
  any: 'Any',

  auditTrail: 'Audit trail',
  when: 'When',
  who: 'Who',
  did: 'Did',
  to: 'To',
  why: 'Why',
  beforeAndAfter: 'Before and after',
  commandLine: 'The command line',
  match: 'Match {id}',
  report: 'Report',
  tournament: 'Tournament',
  'action.rename': 'Renamed',
  'action.ban': 'Banned',
  'action.unban': 'Lifted a ban',
  'action.sign-out': 'Signed out',
  'action.reset-link': 'Issued a reset link',
  'action.clear-two-step': 'Cleared two-step sign-in',
  'action.hide': 'Hid',
  'action.unhide': 'Showed again',
  'action.role': 'Changed a role',
  'action.erase': 'Erased',
  'action.note': 'Left a note',
  'action.export': 'Exported players',
  'action.look': 'Saw live fleets',
  'action.rewind': 'Rewound',
  undidRewind: 'Undid a rewind',
  'action.void': 'Voided',
  'action.unvoid': 'Restored',
  'action.end': 'Ended',
  'action.rename-tournament': 'Renamed a tournament',
  'action.cancel-tournament': 'Called off a tournament',
  'action.settings': 'Changed settings',
  'action.resolve': 'Resolved',
  'action.dismiss': 'Dismissed',
  'action.escalate': 'Passed to admins',
  field: `{key, select,
    name {name} role {role} hidden {hidden} erased {erased} banned {banned} until {until} signIns {sign-ins}
    version {version} toVersion {to version} phase {phase} shots {shots} counts {counts}
    fleets {fleets} status {status} search {search} show {show}
    accent {accent colour} contact {contact} houseRules {house rules} privacyNote {privacy note}
    announcement {announcement} membersOnly {members only} newMembersCode {new members’ code}
    staffTwoStep {staff must use two-step} other {{key}}}`,
  before: 'Before',
  after: 'After',
  none: 'none',
  yes: 'yes',
  no: 'no',
  changed: '{name}: {values}',
  removed: '{name} was {values}',
});
