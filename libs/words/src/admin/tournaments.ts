import { englishArea } from '../area';

/** The list of tournaments, and what a ruling on a match does to its tournament. */
export const adminTournamentsText = englishArea({
  tournaments: 'Tournaments',
  searchHint: 'Part of its name, its host’s whole name, or an id',
  any: 'Any',

  tournament: 'Tournament',
  host: 'Host',
  state: 'State',
  created: 'Created',
  actions: 'Actions',
  outline: `{format, select, arena {Arena} swiss {Swiss} knockout {Knockout} other {Round-robin}} · {players, plural,
    one {# player} other {# players}}`,
  phase: `{phase, select,
    lobby {Not started} running {Running} finished {Finished} other {Cancelled}}`,
  'tag.listed': 'public',
  'tag.rated': 'rated',
  ownCause: 'You play in it, so it is for another admin to call off.',

  'rename.label': 'Rename',
  'rename.title': 'Rename {name}?',
  'rename.consequence':
    'The new name shows at once on its pages, in lists and on its winners’ profiles.',
  'rename.field': 'New name',
  'cancel.label': 'Call off',
  'cancel.title': 'Call off {name}?',
  'cancel.consequence':
    'It is cancelled, leaves the public list and has no podium. Matches that are being played end with no winner, unrated. Finished matches keep their ratings.',
  'cancel.warning': 'This cannot be undone.',

  ofRound: 'Tournament, round {round}',
  'pairing.void':
    'Its pairing’s points are taken away too, even if the tournament is over. Pairings already made stand, so a bracket is not redrawn.',
  'pairing.restore': 'Its pairing gets its points back in the tournament.',
  'pairing.end': 'Neither captain scores for its pairing in the tournament.',
  'pairing.rewindLive':
    'In its tournament it does score: its finish decides the pairing, and the round waits for that.',
  'pairing.rewindSettled':
    'Its pairing keeps the result that it has in the tournament. To take those points away, void the match first. If neither captain comes back, it closes again within minutes.',
  'pairing.undo': 'Its pairing keeps the result that it has in the tournament.',
});
