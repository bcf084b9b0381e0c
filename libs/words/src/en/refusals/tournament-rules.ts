/** Why the rules of a tournament refuse something. */
export const TOURNAMENT_RULES = {
  'cannot-start.players': 'A tournament needs at least {min} players.',
  'cannot-start.round-robin':
    'A round-robin is for up to {max} players, and {players} have joined. Choose another format, or remove some.',
  'cannot-start.rounds': `Nobody meets twice in a Swiss, so {rounds} rounds need at least {needed} players. With {players}, choose {most, plural, one {# round} other {up to # rounds}}, or wait for more.`,
  'entry-closed': 'This tournament has started, and takes no more players.',
  'entry-closed.half-way': 'This tournament is past half way, and takes no more players.',
  'inconsistent-tournament': `Event {version} of this tournament {fault, select,
    gap {is missing or out of place}
    phase {cannot happen in that phase}
    entrant {names a player who could not do that}
    seeds {does not seed the players by rating}
    round {begins or ends a round out of turn}
    busy {pairs somebody who is away or in another match}
    draw {is not a pairing that its format allows}
    other {gives a result that its pairing cannot have}}.`,
  'invalid-tournament.breakSeconds': 'The break between rounds is {min} to {max} seconds.',
  'invalid-tournament.clock':
    'A tournament needs a clock for each turn, so that nobody can hold it up.',
  'invalid-tournament.far': 'A tournament can start up to {max} days from now.',
  'invalid-tournament.minutes': 'An arena lasts {min} to {max} minutes.',
  'invalid-tournament.party': 'A tournament is played in duels. Choose other rules than Party.',
  'invalid-tournament.past': 'That start time has passed. Choose a later one.',
  'invalid-tournament.rounds': 'A Swiss has {min} to {max} rounds.',
  'invalid-winner': 'The winner has to be one of that match’s two players.',
  'no-such-pairing': 'This tournament has no such match.',
  'no-such-player.entrant': 'That player is not in this tournament.',
  'not-allowed.not-entered': 'You are not in this tournament. Join it first.',
  'not-allowed.removed': 'You have been removed from this tournament.',
  'not-allowed.tournament-host': 'Only the tournament’s host can do that.',
  'own-match.rated': 'That would cut short a rated match of your own. Finish it or resign first.',
  'too-many-changes.tournament': 'You have done that too often in this tournament.',
  'tournament-full': 'This tournament is full: it takes {max, number} players.',
  'wrong-phase.not-started': 'This tournament has not started yet.',
  'wrong-phase.round': 'Round {round} has begun meanwhile. Look again before you do that.',
  'wrong-phase.settled': 'That match has its result already.',
  'wrong-phase.started': 'This tournament has started, so its settings are fixed.',
  'wrong-phase.tournament-over': 'This tournament is over.',
} as const;
