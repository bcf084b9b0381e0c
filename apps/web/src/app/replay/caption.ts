import type { Review } from '@battleship/ai';
import type { Move } from '@battleship/engine';
import { shotInASentence, type Announcement, type NameOf } from '@battleship/match-client';
import { percent } from '@battleship/ui';
import { onlookerText as t } from '@battleship/words/narration';

/** What a move did and, once it is reviewed, how likely it was to hit. */
export function captionFor(
  { aimedIn, shot }: Move,
  judged: Review['shots'][number] | undefined,
  nameOf: NameOf,
): Announcement {
  const headline = shotInASentence(aimedIn, shot, nameOf);
  if (!judged) return { headline, detail: '' };
  const { hitChance, bestChance, bestSquare, exact } = judged;
  const square = aimedIn.chartOf(shot.target).label(bestSquare);
  const sentences = [
    t(exact ? 'chance' : 'chance.estimated', { chance: percent(hitChance) }),
    bestChance > hitChance
      ? t('likeliest', { square, chance: percent(bestChance) })
      : t('likeliest.none'),
  ];
  return { headline, detail: sentences.join(' ') };
}
