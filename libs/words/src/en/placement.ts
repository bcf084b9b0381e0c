/** Placing a fleet. */
export const placement = {
  noShipChosen: 'Choose a ship first, then rotate it.',
  noRoomToTurn: 'There is no room to turn the {ship}. Move another ship first.',

  placeYourFleet: 'Place your fleet',
  fleetPlaced: 'Fleet placed',
  yourWaters: 'Your waters',
  shipOnChart: '{ship}, {square} {direction, select, down {down} other {across}}',
  dock: 'Dock',
  shipPlaced: '{ship}, length {length}, placed',
  shipInDock: '{ship}, length {length}',
  rotate: 'Rotate',
  shuffle: 'Shuffle',
  random: 'Random',
  clear: 'Clear',
  layouts: 'Layouts',
  lastLayout: 'Last layout',
  ready: 'Ready',
  // `waiting` is a whole sentence.
  fleetReady: 'Your fleet is ready. {waiting}',
  waitingForBattle: 'Waiting for the battle to begin…',
  allPlaced: 'Your fleet is in place. Rearrange it, or press Ready.',
  moveOrReady: 'Move or rotate the {ship}, or press Ready.',
  moveOrNext: 'Move or rotate the {ship}, or take the next ship from the dock.',
  dragShip:
    'Drag the {ship} onto the chart, or choose a square for it. {direction, select, down {It lies down.} other {It lies across.}}',
  dropOnChart: 'Drop the ship on the chart.',
} as const;
