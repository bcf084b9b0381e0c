/** What a review concludes about a match, and on what grounds. */
export const verdict = {
  // `name`, `winner` and `rival` are captains’ names, or sides’.
  'aborted.left': 'A captain left before each captain had fired, so the match was aborted.',
  'aborted.won': '{name} won before each captain had fired, so the match was aborted.',
  'aborted.resigned': `{reason, select,
    timeouts {{name} let three turns run out before each captain had fired, so the match was aborted.}
    abandoned {{name} made no move for a week before each captain had fired, so the match was aborted.}
    deadline {{name} missed the deadline before each captain had fired, so the match was aborted.}
    other {{name} resigned before each captain had fired, so the match was aborted.}}`,
  resigned: `{reason, select,
    timeouts {{name} let three turns run out.}
    abandoned {{name} made no move for a week.}
    deadline {{name} missed the deadline.}
    other {{name} resigned.}}`,
  'no-winner': 'Nobody won this match.',
  'won.resigned': `{reason, select,
    timeouts {{name} let three turns run out, so {winner} won.}
    abandoned {{name} made no move for a week, so {winner} won.}
    deadline {{name} missed the deadline, so {winner} won.}
    other {{name} resigned, so {winner} won.}}`,
  'won.too-few-shots': '{name} won, with too few shots fired to tell skill from luck.',
  'won.aim': '{name} won by better aim.',
  'won.aim-and-luck': '{name} won by better aim and better luck.',
  'won.luck': '{name} won by luck.',
  'won.luck-despite-aim': '{name} won by luck, in spite of worse aim.',
  'won.memory': '{name} won with the help of its memory.',
  'won.unclear': '{name} won, with neither aim nor luck clearly on their side.',
  'hunt.even': '{name} sank the fleet in {shots, number} shots, with ordinary luck.',
  'hunt.lucky': '{name} sank the fleet in {shots, number} shots, helped by luck.',
  'hunt.unlucky': '{name} sank the fleet in {shots, number} shots, in spite of bad luck.',
  'hunt.given-up':
    '{shots, plural, =0 {{name} gave up without a shot.} one {{name} gave up after # shot.} other {{name} gave up after # shots.}}',
  'hunt.closed':
    '{shots, plural, one {This hunt was closed after # shot, and counts nowhere.} other {This hunt was closed after # shots, and counts nowhere.}}',
  'accuracy.alone': '{name} had an accuracy of {own, number, percent}.',
  'hits.alone':
    '{name} made {hits, plural, one {# hit} other {# hits}}, with {expected, number, ::.0} expected.',
  'accuracy.rival':
    '{name} had an accuracy of {own, number, percent} against {theirs, number, percent} for {rival}.',
  'accuracy.rest':
    '{name} had an accuracy of {own, number, percent} against {theirs, number, percent} for the rest.',
  'hits.rival':
    '{name} made {hits, plural, one {# hit} other {# hits}}, with {expected, number, ::.0} expected; {rival} made {theirHits, plural, one {# hit} other {# hits}}, with {theirExpected, number, ::.0} expected.',
  'hits.rest':
    '{name} made {hits, plural, one {# hit} other {# hits}}, with {expected, number, ::.0} expected; the rest made {theirHits, plural, one {# hit} other {# hits}}, with {theirExpected, number, ::.0} expected.',
} as const;
