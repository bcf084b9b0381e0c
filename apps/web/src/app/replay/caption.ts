import { nearnessOf, type Means, type ShotReview, type UseReview } from '@battleship/ai';
import type { Chart, Move, Square } from '@battleship/engine';
import {
  shotInASentence,
  useInASentence,
  type Announcement,
  type NameOf,
} from '@battleship/match-client';
import { percent } from '@battleship/ui';
import { onlookerText as t, replayText } from '@battleship/words';

/** Such as "D4", or "D4 across". */
export function aimInWords({ direction }: Means, square: Square, chart: Chart): string {
  const label = chart.label(square);
  return direction ? replayText(`aim.${direction}`, { square: label }) : label;
}

/** It is rounded down, so that only the best is ever 100% of the best. */
export const shareOfBest = (share: number): string => percent(Math.floor(100 * share) / 100);

function chanceInWords({ hitChance, exact, use }: ShotReview): string {
  const chance = percent(hitChance);
  if (use?.weapon === 'sonar')
    return replayText(exact ? 'contactChance' : 'contactChance.estimated', { chance });
  if (use && use.weapon !== 'torpedo')
    return replayText(exact ? 'expected' : 'expected.estimated', { hits: use.expectedHits });
  return t(exact ? 'chance' : 'chance.estimated', { chance });
}

function worthInWords(judged: ShotReview, use: UseReview, chart: Chart): string {
  if (use.bestWorth <= use.worth) return replayText('worth.best');
  return replayText(use.best.weapon ? 'worth.ofAim' : 'worth.ofShot', {
    share: shareOfBest(nearnessOf(judged)),
    aim: aimInWords(use.best, judged.bestSquare, chart),
  });
}

function bestInWords(judged: ShotReview, chart: Chart): string {
  const { hitChance, bestChance, bestSquare, use } = judged;
  if (use) return worthInWords(judged, use, chart);
  return bestChance > hitChance
    ? t('likeliest', { square: chart.label(bestSquare), chance: percent(bestChance) })
    : t('likeliest.none');
}

/** What a move did and, once it is reviewed, what could be expected of it. */
export function captionFor(
  { aimedIn, act, shots }: Move,
  judged: ShotReview | undefined,
  nameOf: NameOf,
): Announcement {
  const headline =
    act.type === 'WeaponUsed'
      ? useInASentence(aimedIn, act, shots, nameOf)
      : shotInASentence(aimedIn, act, nameOf);
  if (!judged) return { headline, detail: '' };
  const sentences = [chanceInWords(judged), bestInWords(judged, aimedIn.chartOf(act.target))];
  return { headline, detail: sentences.join(' ') };
}
