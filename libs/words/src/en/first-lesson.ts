import { area } from '../area';

/** The first lesson, for a child to read. */
export const firstLessonText = area({
  place: 'Tap the gold ring at {square} to hide your {ship}.',
  take: 'Good! Now tap your {ship}, to pick it up.',
  ready: 'Your ships are hidden. Press Ready!',

  'after.start': 'Their ships hide in the fog.',
  'after.miss': 'Splash! That is a miss.',
  'after.missWhileHit': 'Splash! That is a miss.',
  'after.hit': 'A hit! Their ship is burning.',
  'after.line': 'Another hit!',
  sunk: 'You sank their {ship}!',
  won: 'You sank their last ship!',
  'won.next': 'Press Finish.',
  'next.start': 'Tap the gold ring at {square} to aim.',
  'next.miss': 'Try the gold ring at {square}.',
  'next.missWhileHit': 'Go back to the burning ship: try {square}.',
  'next.hit': 'There is more of it next door: try {square}.',
  'next.line': 'Ships are straight, so keep to the line: try {square}.',
  'next.sunk': 'One ship is left: try {square}.',
  pressFire: 'Now press Fire!',
  aimed: 'You are aiming at {square}.',
  spent: 'You have tried {square} already.',
  fire: 'Fire',
  finish: 'Finish',

  yourWaters: 'Your waters',
  'reply.none': 'This is your sea. They fire at it after each of your shots.',
  'reply.miss': 'They fired at your sea, at {square}, and missed.',
  'reply.hit': 'They hit your {ship} at {square}, but it still floats.',
  'reply.sunk': 'They sank your {ship}. You have one ship left.',
  'reply.over': 'They have no ships left to fire back.',

  feat: 'You sank their fleet in {shots, plural, one {# shot} other {# shots}}.',
});
