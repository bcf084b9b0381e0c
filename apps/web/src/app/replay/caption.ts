import type { Review } from '@battleship/ai';
import type { Move, Seat } from '@battleship/engine';
import { percent, shotInWords } from '@battleship/ui';

/** What a move did and, once it is reviewed, how likely it was to hit. */
export function captionFor(
  { aimedIn, shot }: Move,
  judged: Review['shots'][number] | undefined,
  nameOf: (seat: Seat) => string,
): { headline: string; detail: string } {
  const headline = `${shotInWords(aimedIn, shot, nameOf)}.`;
  if (!judged) return { headline, detail: '' };
  const { hitChance, bestChance, bestSquare, exact } = judged;
  const label = aimedIn.chartOf(shot.target).label(bestSquare);
  const best =
    bestChance > hitChance
      ? `The likeliest was ${label}, at ${percent(bestChance)}.`
      : 'No square was likelier.';
  return {
    headline,
    detail: `Its ${exact ? '' : 'estimated '}chance was ${percent(hitChance)}. ${best}`,
  };
}
