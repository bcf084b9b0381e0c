/** The standard ships, by the name under which a log keeps each. */
const SHIPS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'Aircraft Carrier': 'Aircraft Carrier',
    Battleship: 'Battleship',
    Carrier: 'Carrier',
    Corvette: 'Corvette',
    Cruiser: 'Cruiser',
    Destroyer: 'Destroyer',
    Dreadnought: 'Dreadnought',
    Frigate: 'Frigate',
    Gunboat: 'Gunboat',
    'Patrol Boat': 'Patrol Boat',
    Submarine: 'Submarine',
  }),
);

/** What a ship is called on screen. A name that a player made up stays as it is. */
export function shipName(logged: string): string {
  return SHIPS.get(logged) ?? logged;
}
