// Battleship as one would plainly write it on boardgame.io: its own store in memory, and hidden fleets.
const { INVALID_MOVE, TurnOrder } = require('boardgame.io/core');
const { Server } = require('boardgame.io/server');

const SIZE = 10;

/** @param {string} playerID */
const rivalOf = (playerID) => (playerID === '0' ? '1' : '0');

/** Squares are numbered in reading order. */
const game = {
  name: 'battleship',
  disableUndo: true,
  setup: (_, fleets) => ({ fleets, marks: { 0: emptySector(), 1: emptySector() } }),
  playerView: ({ G, playerID }) => ({ ...G, fleets: { [playerID]: G.fleets[playerID] } }),
  turn: { minMoves: 1, maxMoves: 1, order: TurnOrder.DEFAULT },
  moves: { fire: { move: fire, client: false } },
  endIf: ({ G }) => {
    const loser = ['0', '1'].find((id) => G.fleets[id].every((ship) => isSunk(ship, G.marks[id])));
    return loser && { winner: rivalOf(loser) };
  },
};

function emptySector() {
  return new Array(SIZE ** 2).fill(0);
}

/**
 * @param {number[]} ship
 * @param {number[]} marks
 */
function isSunk(ship, marks) {
  return ship.every((square) => marks[square] !== 0);
}

/**
 * @param {{ G: { fleets: Record<string, number[][]>, marks: Record<string, number[]> }, playerID: string }} context
 * @param {number} square
 */
function fire({ G, playerID }, square) {
  const marks = G.marks[rivalOf(playerID)];
  if (!Number.isInteger(square) || marks[square] !== 0) return INVALID_MOVE;
  const ship = G.fleets[rivalOf(playerID)].find((squares) => squares.includes(square));
  marks[square] = ship ? 2 : 1;
  if (ship && isSunk(ship, marks)) for (const wrecked of ship) marks[wrecked] = 3;
}

Server({ games: [game], origins: [] })
  .run({ port: { port: 0, host: '127.0.0.1' } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
