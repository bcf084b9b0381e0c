/** How a duel ended, as it is told to one of its captains. */
export const result = {
  'title.aborted': 'Aborted',
  'title.noContest': 'No contest',
  'title.won': 'You Win!',
  'title.lostToAi': 'AI Wins!',
  'title.lostToPerson': 'Your Rival Wins!',
  onDevice: 'Played on this device: it counts in no rating or leaderboard.',
  'winner.ai':
    'Victory to {level, select, recruit {the Recruit} officer {the Officer} captain {the Captain} other {the Admiral}}',
  'winner.person': 'Victory to {name}',
  'winner.unnamed': 'Victory to …',
  sankTheirs: 'You sank their whole fleet.',
  sankYours: 'Your whole fleet is sunk.',
  'own.resigned': 'You struck your colours.',
  'own.timeouts': 'You let three turns run out.',
  'own.abandoned': 'You made no move for a week.',
  'own.deadline': 'You missed the deadline for your move.',
  'rival.resigned': 'Your rival struck their colours.',
  'rival.timeouts': 'Your rival let three turns run out.',
  'rival.abandoned': 'Your rival made no move for a week.',
  'rival.deadline': 'Your rival missed the deadline for their move.',
  'noShow.own': 'You did not open the match in time, so it counts nowhere.',
  'noShow.rival': 'Your rival did not open the match in time, so it counts nowhere.',
  'overdue.own': 'Time ran out before your fleet was ready, so it counts nowhere.',
  'overdue.rival': 'Time ran out before your rival’s fleet was ready, so it counts nowhere.',
  'left.own': 'You left before the battle, so it counts nowhere.',
  'left.rival': 'Your rival left before the battle, so it counts nowhere.',
  closed: 'The staff ended it, so it counts nowhere.',
  unbegun: 'It ended before the battle, so it counts nowhere.',
  tooSoon: 'You had not both fired, so it counts nowhere.',

  void: 'The result is void.',
  rewound: 'After a rewind it counts nowhere.',
  branch: 'Played on from a replay, it counts nowhere.',
  unrated: 'It was unrated: you two have had today’s rated duels.',
  'rating.up': 'Rating {rating} (+{change}).',
  'rating.down': 'Rating {rating} (−{change}).',
  'series.level': 'The series is level at {own, number}–{rival, number}.',
  'series.lead': 'You lead the series {own, number}–{rival, number}.',
  'series.trail': 'You trail the series {own, number}–{rival, number}.',
  'series.won': 'You take the series {own, number}–{rival, number}.',
  'seriesLost.ai':
    '{level, select, recruit {The Recruit} officer {The Officer} captain {The Captain} other {The Admiral}} takes the series {rival, number}–{own, number}.',
  'seriesLost.person': '{name} takes the series {rival, number}–{own, number}.',

  // `own` and `theirs` are percentages in words already.
  figures: `{luck, select,
    mine {Your accuracy was <strong>{own}</strong> to their {theirs}, and luck favoured you by <strong>{hits, number} hits</strong>.}
    theirs {Your accuracy was <strong>{own}</strong> to their {theirs}, and luck favoured them by <strong>{hits, number} hits</strong>.}
    memory {Your accuracy was <strong>{own}</strong> to their {theirs}. Memory and luck gave them <strong>{hits, number} hits</strong> more.}
    other {Your accuracy was <strong>{own}</strong> to their {theirs}, and luck was about even.}}`,
  // A branch's figures take in the shots that were fired before it was taken over.
  'figures.branch': `{luck, select,
    mine {From move 1, your side’s accuracy was <strong>{own}</strong> to {theirs}, with <strong>{hits, number} hits</strong> more luck.}
    theirs {From move 1, your side’s accuracy was <strong>{own}</strong> to {theirs}, with <strong>{hits, number} hits</strong> less luck.}
    other {From move 1, your side’s accuracy was <strong>{own}</strong> to {theirs}, with even luck.}}`,
  'figures.about':
    'Accuracy is how near each shot’s chance was to the best on offer. Luck is the hits beyond those that the chances promised.',
  'figures.about.weapons':
    'Accuracy is how near each shot, and each use of a weapon, was to the best on offer. Luck is the hits beyond those that the chances promised.',
  'figures.waiting': 'Weighing aim and luck…',
  'figures.tooFew': 'Too few shots were fired to tell aim from luck.',
  'figures.plain': 'You hit with {hits, number} of {shots, plural, one {# shot} other {# shots}}.',

  captain: 'Captain',
  you: 'You',
  shots: 'Shots',
  hits: 'Hits',
  hitRate: 'Hit rate',
  strikesCount: 'Each square that a weapon struck is a shot.',
  count: '{count, number}',

  'next.offered': 'Rematch offered',
  'next.go': 'Go to the rematch',
  'next.accept': 'Accept rematch',
  'next.inSeries': 'Next match',
  'next.playAgain': 'Play again',
  'next.rematch': 'Rematch',
  lapsed: 'Your offer of a rematch has lapsed.',
  withdraw: 'Withdraw',
  more: 'More',
  report: 'Report',
  review: 'Review',
  newRival: 'New rival',
  exit: 'Exit',
} as const;
