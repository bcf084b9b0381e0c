import { englishArea } from '../area';

/** Accounts for a class. */
export const classText = englishArea({
  title: 'Accounts for a class',
  adminsOnly: 'Only an admin can make accounts.',
  about:
    'Paste names, one to a line, or cells from a spreadsheet, or choose a CSV file. Up to {most, number} names. Everybody on this site will see them.',
  names: 'Names',
  file: 'Or a CSV file',
  preview: 'Preview',
  noNames: 'There are no names in that. Paste some, or choose a file.',
  'file.workbook':
    'That is a spreadsheet’s own file, such as .xlsx. Open it, copy the names and paste them here, or save it as “CSV UTF-8”.',
  'file.not-text':
    'That file is not text that can be read. Open it, copy the names and paste them here, or save it as “CSV UTF-8”.',
  'file.letters':
    'Some letters on line {line} cannot be read, since the file is in an older encoding. Open it, copy the names and paste them here, or save it as “CSV UTF-8”.',
  'file.large': 'That file is over 1 MB. Open it, copy the names and paste them here.',
  'file.unopened': 'That file could not be opened. Choose it again.',

  columns: 'Columns that make the name, in the order in which you tick them',
  summary: `{count, plural, one {# account} other {# accounts}} to make.{skipped, plural,
    =0 {} one { # line is left out.} other { # lines are left out.}}`,
  toMend: `{count, plural, one {# name needs mending, or leaving out.}
    other {# names need mending, or leaving out.}}`,
  checking: 'Checking the names…',
  suggestAll: 'Shorten or number them',
  leaveAllOut: 'Leave them out',
  onlyDoubtful: 'Show only what is wrong or left out',
  line: 'Line',
  make: 'Make',
  name: 'Name',
  remark: 'Remark',
  makeLine: 'Make an account for line {line}',
  nameOnLine: 'Name on line {line}',
  'skipped.title': 'Left out: “{text}” looks like a title.',
  'skipped.header': 'Left out: “{text}” looks like a header.',
  'skipped.no-name': 'Left out: “{text}” has no name in the chosen columns.',
  'skipped.several-lines': 'Left out: “{text}” runs over several lines. Check its quotation marks.',
  'skipped.by-hand': 'Left out by you.',
  'why.short': '“{name}” is too short: a name has at least 2 characters.',
  'why.long': '“{name}” is too long: a name has at most 20 characters.',
  'why.unreadable': '“{name}” has characters that cannot be read. Type it again.',
  'why.refused': '“{name}” is refused by the filter for rude or misleading names. Try an initial.',
  'why.taken': '“{name}” is taken.',
  'why.alike': '“{name}” looks too like a name that is taken.',
  'why.repeated': '“{name}” is the same as, or too like, “{earlier}” on line {line}.',
  reason: 'Class or group, for the audit trail (optional)',
  back: 'Back to the list',
  makeAccounts: 'Make {count, plural, one {# account} other {# accounts}}',
  mendFirst: 'No account was made. Mend the marked names first, or leave them out.',

  making: 'Making passwords: {done, number} of {count, number}. Keep this page open.',
  notResumed:
    'This tab’s last list cannot be taken up again, since its names are taken. If you made those accounts before you last signed in, they are under Players, and a password reset link lets each pupil in.',
  allOrNone: 'The accounts are made all together at the end, or not at all.',

  made: '{count, plural, one {# account is} other {# accounts are}} ready.',
  printNow:
    'Print the slips now, or save them as a PDF: passwords are not kept. For a lost slip, issue a password reset link on that player’s page.',
  onlyHere:
    'The address on these slips works only on this computer. Write in the one that pupils use, or start the server with --public-url.',
  language: 'Language of the slips',
  print: 'Print',
  finish: 'Finish',
  slips: 'Slips',
  leaveUnprinted: 'The slips have not been printed. Leave anyway?',
  finishForGood: 'These passwords cannot be shown again. Are the slips printed or saved?',
});
