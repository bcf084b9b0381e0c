/** Calling a player to their match in a tournament, on any page. */
export const tournamentCall = {
  label: 'Tournament',
  ready: 'Your tournament match is ready',
  waits: 'Your tournament match is on',
  go: 'Go to it',
  paused: 'You are paused',
  open: 'Open',
  dismiss: 'Dismiss',
} as const;

/** What a match's page says when the match belongs to a tournament. */
export const tournamentMatch = {
  tournament: 'Tournament',
  round: 'Round {round, number}',
  // `stage` is such as "Round 2" or "Final".
  game: '{stage}, game {game, number}',
  arenaOver: 'Over: this does not score',
  back: 'Back to the tournament',
  notHere: 'Not here yet · Forfeits at 0:00',
  'cost.forfeit': 'You forfeit this match in the tournament. No rating changes.',

  'title.wonByForfeit': 'You win by forfeit',
  'title.forfeited': 'You forfeit',
  'title.bothForfeited': 'You both forfeit',
  'title.closed': 'Match ended',
  'noShow.own': 'You did not open the match within a minute.',
  'noShow.rival': 'Your rival did not open the match within a minute.',
  'left.own': 'You left, or let the time run out, before you had both fired.',
  'left.rival': 'Your rival left, or let the time run out, before you had both fired.',
  'left.both': 'Neither of you played in time.',
  forfeit: 'It ended before each had fired, so it is a forfeit, and unrated.',
  'forfeit.won': '{name} won by forfeit.',
  'forfeit.both': 'Both captains forfeited.',
  'closed.decided': 'The host decided this match, so it is unrated.',
  'closed.removed': 'One of its captains was removed from the tournament, so it is unrated.',
  'closed.ended': 'The host ended the tournament, so this match is unrated and does not score.',
  'closed.cancelled': 'The tournament was cancelled, so this match counts nowhere.',
  'closed.deserted': 'Both captains were away, so neither wins, and it is unrated.',
  'closed.staff': 'The staff ended it, so it is unrated.',

  'meaning.won': 'In the tournament, it is your win.',
  'meaning.lost': 'In the tournament, it is your rival’s win.',
  'meaning.neither': 'In the tournament, neither of you wins it.',
  'meaning.unscored': 'It was unfinished when the tournament ended, so it does not score.',
  'meaning.void': 'In the tournament, it does not score.',
} as const;

/** How far a player has come in a knockout. */
export const knockout = {
  reached:
    'You are in {toGo, plural, =0 {the final} =1 {the semi-finals} =2 {the quarter-finals} other {round {round, number}}}',
  third: 'You play for third place',
  'third.won': 'You have won third place',
  'final.won': 'You have won the final',
  'final.lost': 'You are the runner-up',
  score: 'You {own, number}, your rival {rival, number}, in a best of {bestOf, number}',
} as const;
