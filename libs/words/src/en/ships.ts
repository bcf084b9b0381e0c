/** The standard ships, by the name under which a log keeps each. `other` is one that a player named. */
export const SHIPS = {
  'Aircraft Carrier': { name: 'Aircraft Carrier' },
  Battleship: { name: 'Battleship' },
  Carrier: { name: 'Carrier' },
  Corvette: { name: 'Corvette' },
  Cruiser: { name: 'Cruiser' },
  Destroyer: { name: 'Destroyer' },
  Dreadnought: { name: 'Dreadnought' },
  Frigate: { name: 'Frigate' },
  Gunboat: { name: 'Gunboat' },
  'Patrol Boat': { name: 'Patrol Boat' },
  Submarine: { name: 'Submarine' },
  other: { name: '{name}' },
};
