import { rightSquares, sectorOf } from '@battleship/ai';
import { Chart } from '@battleship/engine';
import { expect } from './fixtures';

/** Notes the drills that the page's worker makes. While `isHeld`, they are kept from the page. */
export function overhearDrills(page) {
  return page.addInitScript(() => {
    const heard = (window.heard = { drills: [], isHeld: false, held: [] });
    window.Worker = class extends Worker {
      set onmessage(listener) {
        this.addEventListener('message', (message) => {
          if (message.data?.chances) heard.drills.push(message.data);
          if (heard.isHeld) heard.held.push(() => listener(message));
          else listener(message);
        });
      }
    };
  });
}

/** The labels of a drill's best square, of its worst open one, and of one that was fired at. */
export function answersTo(drill) {
  const sector = sectorOf(drill.position);
  const chart = new Chart(sector.size, sector.rules.letters);
  const chanceOf = ({ row, col }) => drill.chances[row * sector.size + col];
  const byChance = (squares) => squares.toSorted((a, b) => chanceOf(b) - chanceOf(a));
  return {
    right: chart.label(byChance(rightSquares(drill))[0]),
    wrong: chart.label(byChance(sector.openSquares()).at(-1)),
    taken: sector.impacts[0] && chart.label(sector.impacts[0].square),
  };
}

/** Waits for the question, which is the page's generated drill of this index. */
export async function generatedAnswers(game, index) {
  await expect(game.part('coach-words')).toContainText('Find the best square.');
  return answersTo(await game.page.evaluate((index) => window.heard.drills[index], index));
}

export const drillSquare = (game, label) =>
  game.part('coach-board').locator(`[data-square="${label}"]`);

/** In steps, since a longer leap of the clock is taken for a sleeping device. */
export async function runOut(game) {
  for (let step = 0; step < 9; step++) await game.page.clock.fastForward(20_000);
  await expect(game.part('run-score')).toBeVisible();
}
