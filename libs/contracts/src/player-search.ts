/** The most that one search by name gives. */
export const MOST_PLAYERS_FOUND = 20;
