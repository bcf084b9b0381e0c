/** A request may name in this header the player whom it is meant for, and is refused for any other. */
export const PLAYER_HEADER = 'Battleship-Player';

/** In place of an id, for a request that is meant for somebody who is not signed in. */
export const NOBODY = 'nobody';
