/** What the journeys that both Playwright and Cypress make call things on the page. */

/** Test ids. */
export const PART = {
  dockShip: 'dock-ship',
  evidence: 'evidence',
  fire: 'fire',
  move: 'move',
  placedShip: 'placed-ship',
  playerName: 'player-name',
  preview: 'preview',
  ready: 'ready',
  status: 'status',
  summary: 'summary',
  turn: 'turn',
  verdict: 'verdict',
};

export const BUTTON = {
  back: 'Back',
  ban: 'Ban',
  menu: 'Menu',
  next: 'Next',
  play: 'Play',
  playAgain: 'Play again',
  rewind: 'Rewind',
  rewindTo: /Rewind to version/,
  saved: 'I have saved it',
  signUp: 'Sign up',
};

export const LINK = { admin: 'Admin', reports: 'Reports', review: 'Review', stalling: 'Stalling' };

export const LABEL = { events: 'Events', name: 'Name', password: 'Password', reason: 'Reason' };

export const TEXT = {
  aiWins: 'AI Wins!',
  resolved: 'Resolved',
  toFire: 'to fire',
  youWin: 'You Win!',
  yourTurn: 'Your turn',
};

/** The test id of the `own` or the `enemy` board, or of a seat's, as `seat-0`. */
export const boardPart = (side) => `${side}-board`;

export const squareSelector = (label) => `[data-square="${label}"]`;
