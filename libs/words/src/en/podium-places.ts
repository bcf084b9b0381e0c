import { area } from '../area';

/** The tournaments on a profile. */
export const podiumPlacesText = area({
  podiums: 'Podiums',
  place:
    '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players, number} · {day}',
  showAll: 'Show {count, number} more',
  earlier: '{count, plural, one {And # earlier one.} other {And # earlier ones.}}',
});
