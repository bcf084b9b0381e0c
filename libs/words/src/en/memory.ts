/** What the screens say of the admiral's memory, so that nobody takes it for peeking. */
export const memory = {
  newGame:
    'The Admiral remembers how you played your last finished matches. It never sees a hidden ship.',
  placement: 'The Admiral remembers where you hid before.',
  'own.layout':
    '<strong>The Admiral remembered:</strong> you hid like this in {matches, plural, one {an earlier match} other {# earlier matches}}. It never sees a hidden ship.',
  'own.habit':
    '<strong>The Admiral remembered</strong> where you tend to hide, from {matches, plural, one {an earlier match} other {# earlier matches}}. It never sees a hidden ship.',
  'onlooker.layout':
    '<strong>The Admiral remembered:</strong> its rival hid like this in {matches, plural, one {an earlier match} other {# earlier matches}}. It never sees a hidden ship.',
  'onlooker.habit':
    '<strong>The Admiral remembered</strong> where its rival tends to hide, from {matches, plural, one {an earlier match} other {# earlier matches}}. It never sees a hidden ship.',
} as const;
