import { FIRST_RULES } from '@battleship/ai';
import { Chart, nearestPlacement, type Square } from '@battleship/engine';
import { firstLessonText as t } from '@battleship/words';
import type { LayoutEditor } from '../../placement/layout-editor';
import type { Prompt } from '../lessons/lesson-placement';

const CHART = new Chart(FIRST_RULES.size, FIRST_RULES.letters);
/** Where each ship is suggested, if there is room for it there. */
const BERTHS: readonly Square[] = [
  { row: 1, col: 0 },
  { row: 3, col: 2 },
];

/** It goes by how the fleet lies now, and not by what was asked before, so no tap can put it out of step. */
export function placementPrompt(editor: LayoutEditor): Prompt {
  const { placements, active } = editor;
  if (editor.layout || active === null) return { words: t('ready'), control: 'ready' };
  const next = placements[active] ? placements.indexOf(null) : active;
  const ship = FIRST_RULES.fleet[next]?.name ?? '';
  const berth = BERTHS[next];
  const square =
    next === active &&
    berth &&
    nearestPlacement(FIRST_RULES, placements, next, {
      ...berth,
      direction: editor.directionOf(next),
    });
  return square
    ? { words: t('place', { ship, square: CHART.label(square) }), square }
    : { words: t('take', { ship }), control: next };
}
