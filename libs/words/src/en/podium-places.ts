/** The tournaments on a profile. */
export const podiumPlaces = {
  podiums: 'Podiums',
  place:
    '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number} · {day}',
  showAll: 'Show {count, number} more',
  earlier: '{count, plural, one {And # earlier one.} other {And # earlier ones.}}',
} as const;
