import { area } from '../area';

/** A tournament's standings, bracket, podium and countdown, on its page and on the big screen. */
export const displayText = area({
  standings: 'Standings',
  rank: 'Place',
  player: 'Player',
  seed: 'Seed',
  record: 'Won–lost',
  wonAndLost: '{wins, number}–{losses, number}',
  buchholz: 'Buchholz',
  'buchholz.about': 'First tie-break: the points of all their rivals',
  sonnebornBerger: 'S-B',
  'sonnebornBerger.about': 'Sonneborn-Berger tie-break: the points of the rivals they beat',
  points: 'Points',
  figure: '{figure, number}',
  you: 'You',
  playing: 'Playing now',
  streak: '{count, number} wins running: the next scores double',
  'status.paused': 'Paused',
  'status.left': 'Left',
  'status.removed': 'Removed',
  'status.eliminated': 'Out',

  bracket: 'Bracket',
  bracketLater: 'The bracket shows from round {round, number}, when 64 players are left.',
  roundName:
    '{toGo, plural, =0 {Final} =1 {Semi-finals} =2 {Quarter-finals} other {Round {round, number}}}',
  thirdPlace: 'Third place',
  bye: 'Bye',
  nobody: 'Nobody',
  undecided: 'To be decided',
  through: 'Winner',
  watch: 'Watch {name} against {rival}',
  replay: 'Replay {name} against {rival}',
  game: 'Game {game, number}',
  earlierRounds: 'Earlier rounds',
  laterRounds: 'Later rounds',
  partAbove: 'Further up the bracket',
  partBelow: 'Further down the bracket',
  part: 'Part {part, number} of {parts, number}',

  wins: '<bdi>{name}</bdi> wins!',
  twoShare: '<bdi>{name}</bdi> and <bdi>{other}</bdi> share the win!',
  manyShare: '<bdi>{name}</bdi> and others share the win!',
  noWinner: 'It ended with no winner',
  winningRecord: '{wins, plural, one {# win} other {# wins}} in a field of {players, number}',
  winningScore: '{points, plural, one {# point} other {# points}} in a field of {players, number}',

  'until.start': 'Starts in',
  'until.end': 'Time left',
  'until.round': 'Next round in',
  startsOn: 'Starts',
});

/** The big screen of a tournament. */
export const bigScreenText = area({
  title: 'Big screen',
  opening: 'Opening the tournament…',
  toPage: 'The tournament’s page',
  toList: 'All tournaments',
  about: '{format} · {rules}',
  round: 'Round {round, number} of {rounds, number}',
  lost: 'Connection lost. Reconnecting…',

  joinAt: 'Join at <bdi>{place}</bdi>',
  stillOpen: 'There is still time to join',
  noCode: 'Ask the host for the code. It shows here when the host or a player is signed in.',
  aboard:
    '{count, plural, =0 {Be the first aboard} one {# captain aboard} other {# captains aboard}}',
  estimate: '{minutes, plural, one {About a minute} other {About # minutes}} of play.',
  start: 'Start the tournament',
  hostStarts: '<bdi>{name}</bdi> will start it.',

  places: '{from, number} to {to, number} of {players, number}',
  inPlay: '{count, plural, one {# match} other {# matches}} in play',
  pairing: 'Finding rivals…',
  pairingAbout: 'Keep your phone open: it takes you to your match.',
  held: 'On hold',
  heldAbout: 'The host has paused the tournament. No new match starts until it goes on.',
  goOn: 'Go on',
  cancelled: 'This tournament was cancelled',
  cancelledAbout: 'No more matches will be played, and there is no winner.',
});
