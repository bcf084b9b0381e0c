/** The lists and replays of matches that were played on this device. */
export const device = {
  title: 'Matches on this device',
  onThisDevice: 'On this device',
  seeAll: 'See all {count, number}',
  about:
    'They are saved in this browser only, and count in no rating or leaderboard. It keeps {limit, number}, and then the oldest finished one makes room.',
  none: 'There are none yet. When the server cannot be reached, Play starts one against the AI.',
  unfinished: 'Unfinished',
  finished: 'Finished',
  unreadable: 'Cannot be opened',
  showMore: 'Show more',
  play: 'Play',

  player: 'Player',
  between: '{first} and {second}',
  'state.won': 'You won',
  'state.lost': 'You lost',
  'state.wonBy': '{name} won',
  'state.undecided': 'No winner',
  detail: '{rules} · {state}',
  detailWithDay: '{rules} · {state} · {day}',
  lastPlayed: 'Last played {when}',

  dismiss: 'Dismiss',
  dismissNamed: 'Dismiss: {title}, {detail}',
  delete: 'Delete',
  deleteNamed: 'Delete: {title}, {detail}',
  deleteQuestion: 'Delete this match?',
  deleteConsequence: 'It is saved only on this device, so it cannot be brought back.',
  keepIt: 'Keep it',

  notOver: 'This match is not over yet, so it has no replay.',
} as const;
