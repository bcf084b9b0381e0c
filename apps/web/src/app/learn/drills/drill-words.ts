import { judge, reasonFor, type Drill } from '@battleship/ai';
import { sameSquare, type Chart, type Sector, type Square } from '@battleship/engine';
import { drillText as t, listOf } from '@battleship/words';

/** What an answer depends on that the board does not show. */
export function questionInWords({ ships, rules }: Sector): string {
  const lengths = ships.flatMap(({ isSunk, length }) => (isSunk ? [] : [String(length)]));
  const hint = t('hint', { count: lengths.length, lengths: listOf(lengths) });
  return rules.contact === 'forbidden' ? [hint, t('noTouching')].join(' ') : hint;
}

export function verdictInWords(drill: Drill, answer: Square, chart: Chart): string {
  const { isRight, bestSquare } = judge(drill, answer);
  const [square, best] = [chart.label(answer), chart.label(bestSquare)];
  if (sameSquare(answer, bestSquare)) return t('verdict.best', { square });
  return t(isRight ? 'verdict.near' : 'verdict.wrong', { square, best });
}

/** A sentence on the best square and, where there is one to give, another on the answer's flaw. */
export function reasonInWords(drill: Drill, answer: Square, chart: Chart): string {
  const { merit, flaw } = reasonFor(drill, answer);
  const [square, best] = [chart.label(answer), chart.label(judge(drill, answer).bestSquare)];
  const sentences = [t(`merit.${merit.code}`, { square: best, ways: merit.ways })];
  if (flaw?.code === 'fewerWays') sentences.push(t('flaw.fewerWays', { square, ways: flaw.ways }));
  else if (flaw) sentences.push(t(`flaw.${flaw.code}`, { square }));
  return sentences.join(' ');
}
