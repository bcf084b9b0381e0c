/** A player's saved layouts. */
export const layouts = {
  title: 'Your layouts',
  saveAs: 'Save this fleet as',
  save: 'Save',
  saved: 'Saved {name}.',
  placeFirst: 'Place your whole fleet, and you can save it here.',
  full: 'You can keep {limit} layouts. Delete some to save another.',
  none: 'You have saved none yet.',
  looking: 'Fetching your layouts…',
  use: 'Use {name}',
  otherRules: 'For other rules: {size} × {size}, {count, plural, one {# ship} other {# ships}}',
  delete: 'Delete',
  deleteNamed: 'Delete {name}',
  deleteForGood: 'Delete {name} for good',
  deleted: 'Deleted {name}.',
  privacy:
    'Only you can see these. But a finished match shows its fleets, so a rival may remember one that you use again.',
  close: 'Close',
} as const;
