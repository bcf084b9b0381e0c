/** A daily hunt on a page: its battle, its result, watching it, and being kept out of it. */
export const huntScreen = {
  title: 'Daily hunt',
  archiveDate: '{date} · Archive, no streak',
  toDaily: 'Back to Daily',
  fleet: 'The hidden fleet',
  shots: '{count, plural, one {Shot} other {Shots}}',
  hits: 'Hits',
  hitsOf: '{hits, number}/{squares, number}',
  shipsLeft: '{count, plural, one {Ship left} other {Ships left}}',
  opening: 'Choose a square twice to fire. The fewer shots, the better.',
  openingOneTap: 'Choose a square to fire at it. The fewer shots, the better.',
  oneTap: 'One tap fires',

  giveUp: 'Give up',
  'giveUp.question': 'Give up this hunt?',
  'giveUp.onTime':
    'You are shown the fleet, and cannot hunt it again. The day will not count for your streak.',
  'giveUp.archive': 'You are shown the fleet, and cannot hunt it again.',
  keepHunting: 'Keep hunting',

  'verdict.sunk': 'Fleet sunk',
  'verdict.unsunk': 'Hunt over',
  'headline.sunk': '{name} sank it in {shots, number} shots',
  'headline.unsunk': 'The fleet got away from {name}',
  'headline.closed': '{name}’s hunt was closed',
  you: 'You',
  'admiral.beaten': 'You beat the Admiral by {by, plural, one {# shot} other {# shots}}.',
  'admiral.level': 'You matched the Admiral’s shots.',
  'admiral.ahead': 'The Admiral needed {by, plural, one {# shot} other {# shots}} fewer.',
  gaveUp:
    '{shots, plural, =0 {You gave up without a shot.} one {You gave up after # shot.} other {You gave up after # shots.}}',
  wasVoided: 'Staff voided this hunt, so it counts nowhere.',
  wasReplaced: 'You have another hunt for this day, so this one counts nowhere.',
  wasClosed: 'It had not ended, and counts nowhere.',
  admiral: 'Admiral',
  accuracy: 'Accuracy',
  aboutAccuracy:
    'Accuracy is skill apart from luck: how near your shots were to the likeliest squares.',
  streak: 'Streak',
  replay: 'Replay',
  puzzle: 'Today’s puzzle',
  thatDaysPuzzle: 'That day’s puzzle',
  toOther: 'Go to that hunt',
  todaysHunt: 'Today’s hunt',

  standing: 'Where you stand',
  everybody: 'How the others did',
  counting: 'Counting the hunters…',
  'place.alone': 'You are the first to sink it. Look again later to see how others did.',
  'place.among':
    'You are {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {hunters, number}, and did better than {share, number, percent} of the others.',
  'place.plain':
    'You are {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {hunters, number}.',
  'place.beside':
    'This would have been {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, beside the day’s {hunters, plural, one {# hunter} other {# hunters}}. It is not counted among them.',
  'place.besideNobody': 'Nobody else sank it on its day, and this hunt is not counted there.',
  notYet: 'These figures open when your other hunt of this day has ended.',
  'place.soFar':
    '{hunters, plural, =0 {Nobody has sunk it yet.} one {# captain has sunk it so far.} other {# captains have sunk it so far.}}',
  'place.outside':
    '{hunters, plural, =0 {Nobody sank it on its day.} one {# captain sank it on its day.} other {# captains sank it on its day.}}',
  histogram: 'Hunters by their shots',
  bar: '{from, number} to {to, number} shots: {count, plural, one {# hunter} other {# hunters}}',
  axis: 'Shots to sink the fleet',
  followed: 'People you follow',
  noneFollowed: 'Nobody you follow has sunk it. <link>Find people</link>',
  shotCount: '{shots, plural, one {# shot} other {# shots}}',
  replayOf: 'Replay of {name}: {shots, plural, one {# shot} other {# shots}}',

  shareTitle: 'Share your result',
  shareCopied: 'Copied. Paste it to a friend: it gives nothing away.',
  shareByHand: 'Copy these lines for a friend: they give nothing away.',
  shareLines: 'Your result',
  sheetFailed: 'This device could not send it. Copy the lines instead.',
  'line.title': 'Battleship daily hunt, {date}',
  'line.shots': 'Sunk in {shots, number} shots',
  'line.shotsAndAdmiral': 'Sunk in {shots, number} shots (the Admiral: {admiral, number})',
  'line.accuracy': 'Accuracy: {accuracy}',
  'line.streak': 'Streak: {days, plural, one {# day} other {# days}}',
  'line.archive': 'From the archive',

  'watch.hunting': '{name} is hunting',
  'watch.unfired': 'No shot has been fired yet.',

  'embargo.title': 'No peeking yet',
  'embargo.why':
    'This is a daily hunt, and everybody hunts the same fleet. It opens to you when your own hunt of {date} has ended, or on {until}, when that day is over everywhere.',
  'embargo.play': 'Play this hunt',
  'embargo.share':
    'Until {until}, this link opens only for those whose own hunt of that day has ended. Its picture shows no square.',

  'replay.about': 'Daily hunt of {date}',
} as const;
