/** What a player's own profile tells them of their aim. */
export const insights = {
  insights: 'Insights',
  private: 'Only you can see this.',
  opening: 'Opening your insights…',
  catchingUp: 'Your duels are being reviewed.',
  stillToCome: '{duels, plural, one {One is} other {# are}} still to come.',
  noDuels:
    'Finish a duel, and your accuracy, your luck and your costliest habit start to show here.',
  tryDrills: 'Try a drill',

  accuracy: 'Accuracy',
  luck: 'Luck',
  signed: '{value, number, ::sign-except-zero .0}',
  // `first`, `last` and `mean` are written already, such as "82%" or "+1.5".
  'plot.accuracy':
    '{duels, plural, one {Accuracy of {last} in one duel} other {Accuracy from {first} to {last} over # duels, and {mean} on average}}',
  'plot.luck':
    '{duels, plural, one {Luck of {last} hits in one duel} other {Luck from {first} to {last} hits over # duels, and {mean} on average}}',
  'slider.accuracy': 'Accuracy, duel by duel',
  'slider.luck': 'Luck, duel by duel',
  duel: 'Duel {number, number} of {duels, number}, {day}',
  // `duel` is the message above.
  pickedValue: '{duel}: {value}',
  openReplay: 'Open its replay',
  aboutPlots:
    'Accuracy is how near your shots came to the best chance. Luck is hits beyond those expected.{span, plural, =1 {} other { Each dot is a duel, and the line is the mean of # at a time.}}',

  phases: '{duels, plural, one {Your aim in your last duel} other {Your aim in your last # duels}}',
  'phase.hunting': 'Hunting',
  'phase.finishing': 'Finishing off',
  'aboutPhase.hunting':
    '{moves, plural, =0 {No move} one {# move} other {# moves}} with no hit to follow.',
  'aboutPhase.finishing':
    '{moves, plural, =0 {No move} one {# move} other {# moves}} with a damaged ship afloat.',

  costliestHabit: 'Your costliest habit',
  'habit.no-room':
    'You fire where no ship that is left can fit, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.left-damaged':
    'You fire elsewhere while a damaged ship is still afloat, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.off-line':
    'You fire beside a line of hits instead of at its ends, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.wrong-side':
    'You follow up a hit on a side where the ship is less likely to lie, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.left-contact':
    'You fire elsewhere while sonar has a contact waiting, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.crowding':
    'You hunt right beside your old misses instead of spacing your shots, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.much-rim':
    'You hunt along the edges while the middle is likelier, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.little-rim':
    'You keep to the middle after the edges have become likelier, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.tight-water':
    'You hunt in tight water while there is more room elsewhere, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  'habit.weapon-aim':
    'You aim your weapons where they do less than they could, which wastes about {cost, plural, one {# shot} other {# shots}} a duel.',
  tooFewMoves: 'There are too few shots to tell a habit yet. Finish another duel or two.',
  noHabit: 'No habit costs you enough to be worth naming.',
  move: 'Move {move, number}',
  // Both are percentages.
  chances: '{own} chance, best {best}',
  aboutMoves:
    'It showed {count, plural, one {once} other {# times}} in {duels, plural, one {your last duel} other {your last # duels}}. The cross is where you aimed, and the box is the best square.',
  practise: 'Practise with drills',
  'lesson.first': 'Lesson: follow a hit',
  'lesson.parity': 'Lesson: parity',
  'lesson.room': 'Lesson: room for ships',
  'lesson.edges': 'Lesson: the edges',
} as const;
