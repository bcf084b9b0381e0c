import { area } from '../../area';

/** The list of matches, and inspecting or ruling on one. */
export const matchesText = area({
  events: 'Events',
  seat: 'Seat {seat}',
  ai: 'AI',
  server: 'Server',

  'event.turn': '{name} to fire',
  'event.out': `{reason, select,
    timeouts {{name} is out: ran out of time too often}
    abandoned {{name} is out: made no move for a week}
    deadline {{name} is out: missed the deadline}
    other {{name} is out: resigned}}`,
  'event.aborted': 'Aborted before each had fired',
  'event.noWinner': 'Finished with no winner',
  'event.closedFor': `{cause, select,
    decided {Closed: the tournament’s host decided it}
    removed {Closed: a captain was removed from the tournament}
    ended {Closed: the tournament ended}
    cancelled {Closed: the tournament was cancelled}
    other {Closed: both captains had left}}`,
  'event.won': '{name} wins',
  'event.rewound': 'Rewound to version {version}',
  'event.voided': 'Voided',
  'event.restored': 'Result restored',
  'eventType.MatchCreated': 'Match created',
  'eventType.CaptainJoined': 'Captain joined',
  'eventType.SeatChanged': 'Seat changed',
  'eventType.SeatRequested': 'Seat requested',
  'eventType.RequestEnded': 'Request ended',
  'eventType.CaptainLeft': 'Captain left',
  'eventType.ClockChanged': 'Clock changed',
  'eventType.RoomLocked': 'Room locked',
  'eventType.RoomClosed': 'Room closed',
  'eventType.LobbyReopened': 'Lobby reopened',
  'eventType.HostChanged': 'Host changed',
  'eventType.PlacementStarted': 'Placement started',
  'eventType.FleetPlaced': 'Fleet placed',
  'eventType.CaptainReady': 'Captain ready',
  'eventType.BattleStarted': 'Battle started',
  'eventType.ClockStarted': 'Clock started',
  'eventType.DeadlineMoved': 'Deadline moved',
  'eventType.ReminderGiven': 'Reminder given',
  'eventType.OrdersGiven': 'Orders given or cleared',
  'eventType.WeaponUsed': 'Weapon used',
  'eventType.TurnSkipped': 'Turn skipped',
  'eventType.MatchPaused': 'Match paused',
  'eventType.MatchUnpaused': 'Match unpaused',
  'eventType.RematchOffered': 'Rematch offered',
  'eventType.RematchWithdrawn': 'Rematch withdrawn',
  'eventType.RematchStarted': 'Rematch started',
  'event.ofSeat': '{type}: {name}',

  'rewind.label': 'Rewind to version {version}',
  'rewind.confirm': 'Rewind',
  'rewind.title': 'Rewind to version {version}?',
  'undo.label': 'Undo last rewind',
  'undo.confirm': 'Undo',
  'undo.title': 'Undo the last rewind?',
  'redo.label': 'Redo last rewind',
  'redo.confirm': 'Redo',
  'redo.title': 'Redo the last rewind?',
  'rewind.counts':
    'The match is over again, and its result counts. Moves that are taken back stay in the log, struck through.',
  'rewind.doesNotCount':
    'The match is over again, and its result does not count. Moves that are taken back stay in the log, struck through.',
  'rewind.playsOn':
    'The captains see the board change, and play on from there. However it then ends, that result counts nowhere. Moves that are taken back stay in the log, struck through.',
  'rewind.reopens':
    'This match is finished, so both sides have seen every fleet. Reopening it takes its result back from ratings, statistics and leaderboards, until you undo this.',
  'rewind.spoils': 'Undoing this will bring the moves back, but the match will never count again.',
  'rewind.now': 'Now: version {version}',
  'rewind.after': 'After: as at version {version}',
  'void.label': 'Void',
  'void.confirm': 'Void',
  'void.title': 'Void this match?',
  'void.consequence':
    'Its result is taken back from ratings, statistics and leaderboards. The replay stays, and this can be undone.',
  'restore.label': 'Restore result',
  'restore.confirm': 'Restore',
  'restore.title': 'Restore this match’s result?',
  'restore.consequence': 'It is no longer void, and counts as it did before.',
  'end.label': 'End',
  'end.confirm': 'End',
  'end.title': 'End this match?',
  'end.consequence':
    'It closes where it stands, with no winner, and counts nowhere. After a battle every fleet is shown.',

  'hunt.name': 'Daily hunt, {date}',
  'hunt.hunting': 'Hunting',
  'hunt.sunk': 'Fleet sunk',
  'hunt.given-up': 'Given up',
  'hunt.closed': 'Closed',
  'hunt.fleet': 'The day’s fleet',
  'hunt.givesUp': '{name} gives up',
  'hunt.embargo':
    'This hunt would give away its day’s fleet, so staff wait like everybody else. It can be inspected from {until}, when that day is over everywhere, or as soon as your own hunt of that day has ended.',
  'hunt.void':
    'It is taken out of its day’s histogram and its player’s streak, and they get no second try. The replay stays, and this can be undone.',
  'hunt.end':
    'It closes where it stands, and counts nowhere. Its player is not shown the fleet, and gets no second try. This cannot be undone.',

  matches: 'Matches',
  match: 'Match',
  captains: 'Captains',
  state: 'State',
  opened: 'Opened',
  versus: 'v',
  aiCaptain: '{level} AI',
  'tag.won': 'won',
  'tag.void': 'void',
  'tag.rewound': 'rewound',

  searchHint: 'A player’s whole name, or an id',
  preset: 'Preset',
  any: 'Any',
  'state.live': 'Live',
  'state.void': 'Void',
  'state.rewound': 'Rewound',
  'state.hunt': 'Daily hunt',

  replayAndReview: 'Replay and review',
  viewAs: 'View as',
  anOnlooker: 'An onlooker',
  everyFleet: 'Staff: every fleet',
  lookIsAudited: 'A look at a hidden fleet is audited.',
  ownMatch:
    'You played in it, or in its tournament, so it is for another admin to rewind, void or restore.',
  ownMatchAlone: 'You played in it, so only another admin could rewind it.',
  howToRewind: 'To rewind, choose an earlier event.',
  noBoards: 'There are no boards at this version.',
  earlier: 'Earlier',
  later: 'Later',
  version: 'Version',
  versionOf: '{version} of {last}',
  last: 'Last',
  following: 'Following',
  follow: 'Follow',
  rawEvent: 'The raw event',
  openingLog: 'Opening the log…',
});
