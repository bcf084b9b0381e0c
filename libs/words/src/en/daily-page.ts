/** The Daily page, the hunt’s card, the calendar, and the way into a day’s hunt. */
export const dailyPage = {
  title: 'Daily',
  hunt: 'Daily hunt',
  about:
    'One hidden fleet, the same for everybody. It does not fire back: sink it in as few shots as you can.',
  hunters:
    '{count, plural, =0 {Nobody has sunk it yet.} one {# captain has sunk it so far.} other {# captains have sunk it so far.}}',
  'state.new': 'Sink today’s hidden fleet',
  'state.hunting':
    '{shots, plural, =0 {No shot fired yet} one {# shot so far} other {# shots so far}}',
  'state.sunk': 'Sunk in {shots, number} shots',
  'state.given-up': 'You gave up',
  'state.void': 'Voided by staff',
  'state.offline': 'Needs the server',
  'action.start': 'Start the hunt',
  'action.continue': 'Continue the hunt',
  'action.result': 'See your result',
  offline:
    'You are offline. The hunt needs the server, and is back when the connection is. The puzzles work without it.',
  yesterday:
    '<link>Finish yesterday’s hunt</link> before {until}, and it still counts for your streak.',
  streakOf: '{count, plural, one {#-day streak} other {#-day streak}}',
  nextHunt:
    '{hours, plural, =0 {Next hunt in {minutes, number} min} other {Next hunt in # h {minutes, number} min}}',

  endless: 'Endless puzzles',
  aboutEndless: 'Three sizes, three levels',

  yourHunts: 'Your hunts',
  streak: 'Streak',
  bestStreak: 'Best streak',
  // Over the number of fleets that were sunk.
  played: 'Sunk',
  bestShots: 'Fewest shots',
  daysOffline: 'Your streak and calendar are back when the connection is.',
  aboutArchive:
    'Choose an earlier day to play it. Only a fleet sunk on time counts for your streak.',
  keepStreak:
    'A guest’s streak lives in this browser alone. <link>Sign up</link> to keep it on any device.',

  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  'day.today': '{date}, today: not played',
  'day.archive': '{date}: not played',
  'day.hunting': '{date}: unfinished after {shots, plural, one {# shot} other {# shots}}',
  'day.sunk': '{date}: sunk in {shots, number} shots',
  'day.sunk-late': '{date}: sunk in {shots, number} shots, from the archive',
  'day.given-up': '{date}: given up',
  'day.void': '{date}: voided by staff',
  'key.sunk': 'Shots, on the day',
  'key.sunk-late': 'From the archive',
  'key.hunting': 'Unfinished',
  'key.given-up': 'Given up',

  huntOf: 'The hunt of {date}',
  opening: 'Opening the hunt…',
  'when.archive':
    'This day is over, so its hunt is from the archive. It counts for no streak, and you are shown beside that day’s hunters without being one of them.',
  'when.elsewhere':
    'It is this date in another part of the world. Sink the fleet before {until}, and it counts like today’s.',
  'when.later': 'This day has not begun anywhere yet. Come back when it has.',
  'when.never': 'No hunt has that date. The archive goes back to {first}.',
  tryAgain: 'Try again',
  thatDaysPuzzle: 'That day’s puzzle',
  toDaily: 'Back to Daily',
} as const;
