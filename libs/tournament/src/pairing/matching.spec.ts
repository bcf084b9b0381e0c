import { randomBelow, seededRandom } from '@battleship/engine';
import { everyMatching } from '../../testing/every-matching';
import { bestMatching, type Edge, type Matching } from './matching';

describe('the best matching', () => {
  it.each([
    ['with many ties', 0, 3],
    ['with weights below zero', -20, 40],
    ['with weights as large as a Swiss has', 2 ** 46, 1000],
  ])('is as large and as heavy as brute force finds, %s', (_, least, range) => {
    const random = seededRandom(range);
    for (let graph = 0; graph < 300; graph++) {
      const vertices = Array.from({ length: 2 + (graph % 8) }, (__, vertex) => vertex);
      const density = random();
      const edges = vertices
        .flatMap((a) =>
          vertices
            .slice(a + 1)
            .map((b): Edge<number> => [a, b, least + randomBelow(random, range)]),
        )
        .filter(() => random() < density);
      const weights = new Map(edges.map(([a, b, weight]) => [`${a} ${b}`, weight]));
      const score = (matching: Matching<number>): [number, number] => [
        matching.length,
        matching.reduce((sum, [a, b]) => sum + (weights.get(`${a} ${b}`) ?? NaN), 0),
      ];
      const [best] = everyMatching(vertices, (a, b) => weights.has(`${a} ${b}`))
        .map(score)
        .sort((a, b) => b[0] - a[0] || b[1] - a[1]);

      const found = bestMatching(edges);

      expect(score(found)).toEqual(best);
      expect(new Set(found.flat()).size).toBe(2 * found.length);
    }
  });
});
