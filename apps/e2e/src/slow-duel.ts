import { MatchLog } from '@battleship/engine';
import { LAYOUT, squareOf } from './scripted-duel';
import { seatDuel } from './set-up';

/** Seats a browser and a `HeadlessPlayer` in a slow match, for which neither has placed yet. */
export function slowDuel(game, rival, daysPerTurn, preset = 'classic') {
  return seatDuel(game, rival, { preset, rules: { daysPerTurn } });
}

/** Places `LAYOUT` in a browser that shows the placement screen. */
export async function placeFleet(game) {
  await game.part('ready').waitFor();
  await game.type('A1\nC1\nE1\nG1\nI1');
  await game.part('ready').click();
}

/** Has the rival fire at the browser's fleet, and says whether it was their turn to. */
export async function rivalFires(rival, id, ...labels) {
  const { turn } = MatchLog.of(await rival.watch(id)).match;
  if (turn.seat !== 1) return false;
  await rival.send(id, {
    type: 'fire',
    turn: turn.version,
    target: 0,
    squares: labels.map(squareOf),
  });
  return true;
}

/** Takes the browser to its turn in that match. If the rival had to fire first, they missed in row J. */
export async function openBattle(game, rival, id, opening = ['J10']) {
  await rival.deploy(id, LAYOUT);
  await game.page.goto(`/match/${id}`);
  await placeFleet(game);
  await game.part('turn').waitFor();
  await rivalFires(rival, id, ...opening);
  await game.part('turn').getByText('Your turn').waitFor();
}
