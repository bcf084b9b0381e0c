import { englishArea } from '../area';

/** Admin’s Health page, and the sentences on Overview about what needs a person. */
export const healthText = englishArea({
  health: 'Health',
  needsAPerson: 'Needs attention',
  allWell: 'All is well. Nothing needs you.',
  seeHealth: 'See Health',
  tellAnAdmin: 'Only an admin or the host can mend this, so let one of them know.',
  asOf: 'As of {time}',
  stale: 'What is shown is from {time}, and may no longer be true.',

  'concern.cannot-store':
    'No move can be stored: make room on the database’s disk, or stop whatever has locked it.',
  'concern.low-disk': 'The disk has only {size} left: make room on it before play stops.',
  'concern.damaged-database':
    'The database’s file is damaged: stop the server, and put the latest backup in its place with <code>battleship restore</code>.',
  'backupFailed.no-room': 'The last backup did not fit: make room on the disk.',
  'backupFailed.check-failed':
    'The last backup did not pass its check: copy the older ones somewhere safe, and run <code>battleship verify</code>.',
  'backupFailed.cannot-write':
    'The last backup could not be written: let the server write to its backups folder.',
  'backupFailed.other': 'The last backup failed: find the cause in the server’s log.',
  'concern.backup-late':
    'The daily backup is hours late: make one with <code>battleship backup</code>, then restart the server.',
  'concern.verify-failed':
    'The last verify found {faults, plural, one {a fault} other {# faults}}: run <code>battleship verify --repair</code>.',
  'concern.repair-failed':
    'The last verify left {faults, plural, one {a fault} other {# faults}} that it could not repair: restore a backup from before the damage.',
  'concern.verify-unfinished':
    'The last verify could not finish: run <code>battleship verify</code> again, and read what it prints.',
  'concern.damaged-logs':
    '{count, plural, one {A match or tournament is} other {# matches or tournaments are}} damaged: run <code>battleship verify</code> to find any others, then restore a backup from before the damage.',
  'concern.failing-work':
    '{count, plural, one {A background job keeps} other {# background jobs keep}} failing: run <code>battleship verify</code>, and if it passes, report the fault from the server’s log.',
  'concern.late-work':
    'Background work has been waiting for {time}: check that the machine is not overloaded, and restart the server if it is idle.',
  'concern.repeating-fault':
    'The same fault keeps coming: restart the server, and if it comes back, report it from the server’s log.',
  'concern.slow-shots':
    '{slow, number} of {shots, number} recent shots took over half a second: check what is keeping the processor, the disk or the database busy.',
  'concern.mixed-versions':
    'The servers run different versions: stop them all, and start them on the same one.',

  servers: '{count, plural, one {Server} other {Servers}}',
  name: 'Name',
  version: 'Version',
  uptime: 'Up for',
  shots: 'Shots',
  median: 'Median delay',
  p99: '99% within',
  answering: 'Answering',
  noReport: 'A server of another release, which says nothing of itself',
  delayNote: 'Shots are those of the last 15 minutes, timed from their arrival to their answer.',
  peersNote: 'The other servers’ figures are up to 30 seconds old.',

  storage: 'Storage',
  database: 'Database',
  sqlite: 'SQLite, {size}',
  postgres: 'PostgreSQL, {size}',
  moves: 'Moves',
  stored: 'Are being stored',
  notStored: 'Cannot be stored',
  freeDisk: 'Free disk',
  unknownDisk: 'The system does not say',
  hostsDisk: 'Not known here. Watch the disk of the machine that runs PostgreSQL.',
  folder: 'Folder',
  lastVerify: 'Last verify',
  neverVerified: 'Not run yet. <code>battleship verify</code> checks every match.',
  verified: '{when}: {faults, plural, =0 {passed} one {# fault} other {# faults}}',
  verifyUnfinished: '{when}: could not finish',

  backups: 'Backups',
  hostsBackups:
    'On PostgreSQL backups are the host’s: this server makes none. Use <code>pg_dump</code>, or your provider’s own.',
  backupsOff: 'Backups are switched off, so this server makes none.',
  lastBackup: 'Last backup',
  noBackupYet: 'None yet',
  lastFailure: 'Failed',
  failure: '{when}: {detail}',
  nextBackup: 'Next',
  backingUp: 'Being made now',
  shortly: 'Shortly',
  kept: 'Kept',
  keptBackup: '{name} ({size})',

  work: 'Waiting work',
  noWork: 'Nothing is waiting, and nothing keeps failing.',
  what: 'What',
  waiting: 'Waiting',
  longestWait: 'Longest wait',
  failing: 'Keep failing',
  noHurry: 'No hurry',
  'work.tick': 'Deadlines of matches',
  'work.empty-room': 'Closing empty rooms',
  'work.resign': 'Resigning the matches of players who are gone',
  'work.reseat': 'Giving a guest’s matches to their account',
  'work.merged-blocks': 'Giving a guest’s blocks to their account',
  'work.close-spare-hunts': 'Closing spare daily hunts',
  'work.void-career': 'Voiding or restoring a player’s matches',
  'work.challenge-expiry': 'Ending old challenges',
  'work.withdraw-offer': 'Withdrawing offers of a rematch',
  'work.push': 'Sending notifications',
  'work.awaited-captain': 'Following up turns in slow matches',
  'work.tournament': 'Moving tournaments on',
  'work.tournament-close': 'Closing tournaments’ matches',
  'work.tournament-watch': 'Looking for stuck matches in tournaments',
  'work.tournament-backlog': 'Results that tournaments have yet to take',
  'work.figures': 'Duels awaiting their figures for insights',

  faults: 'Faults in the last week',
  noFaults: 'None.',
  faultsNote: 'Anything that a fault quotes is left out here. The server’s log has it in full.',
  last: 'Last',
  times: 'Times',
  first: 'First',
  on: 'On',
  during: 'In {during}',
  damaged: 'Damaged',
  'damaged.match': 'Match {id}',
  'damaged.tournament': 'Tournament {id}',
  outages: 'Stopped or out of service',
  outage: '{when}, for {time}',

  count: '{count, number}',
  milliseconds: '{count, number, tenths} ms',
  seconds: '{count, number} s',
  minutes: '{count, number} min',
  hours: '{count, number} h {minutes, number} min',
  days: '{count, plural, one {# day} other {# days}} {hours, number} h',
});
