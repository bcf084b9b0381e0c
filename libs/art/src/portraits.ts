import type { AiLevel } from '@battleship/engine';
import { circle, type Drawing, type Shape } from './drawing';

const NAVY = '#14284a';
const GOLD = '#f0c04f';
const WHITE = '#f7f7f2';
const INK = '#1b1410';

const line = (d: string, stroke: string, width = 1.5): Shape => ({ d, stroke, width });

/** Head and shoulders on a round ground, with the shoulders ending on its edge. */
function bust(ground: string, coat: string, skin: string): Drawing {
  return [
    { d: circle(30, 30, 30), fill: ground },
    { d: 'M10 52.4Q13 45 24 44h12q11 1 14 8.4a30 30 0 0 1-40 0z', fill: coat },
    { d: 'M25 40h10v5l-5 5-5-5z', fill: skin },
    { d: circle(18.5, 31, 2.5) + circle(41.5, 31, 2.5), fill: skin },
    { d: 'M19 22h22v10q0 12-11 12T19 32z', fill: skin },
  ];
}

const EYES: Shape = { d: circle(25.5, 30, 1.5) + circle(34.5, 30, 1.5), fill: INK };

/** Each has a hat and a ground of their own, which tell them apart at the size of a letter. */
export const PORTRAITS: Readonly<Record<AiLevel, Drawing>> = {
  recruit: [
    ...bust('#3fa58b', WHITE, '#f4c49c'),
    { d: 'M24 44l6 7 6-7 6 1.5L30 57 18 45.5z', fill: '#2a62c9' },
    { d: 'M18 21h24v7l-4-3-3 1-3-2-5 2-4-1-5 3z', fill: '#c8601f' },
    { d: 'M20 16q1-8 10-8t10 8z', fill: '#dde3ea' },
    { d: 'M15 14q15 3 30 0l-3 9q-12-2-24 0z', fill: WHITE },
    EYES,
    { d: circle(23, 34.5, 2) + circle(37, 34.5, 2), fill: '#ee9c80' },
    { d: 'M26 36h8q-1 4.5-4 4.5T26 36z', fill: '#7a2a1e' },
  ],
  officer: [
    { d: circle(30, 30, 30), fill: '#6cb4e8' },
    { d: 'M16 22h28v14q0 8-8 8H24q-8 0-8-8z', fill: INK },
    ...bust('none', NAVY, '#a5683f'),
    line('M23.5 45 30 52l6.5-7', WHITE, 2.5),
    { d: 'M18 20q-5-10 12-11 17 1 12 11z', fill: WHITE },
    { d: 'M18 18h24v5q-3 4-12 4t-12-4z', fill: NAVY },
    { d: circle(30, 17.5, 2.8), fill: GOLD },
    EYES,
    line('M26.5 37.5q3.5 2.5 7 0', '#5c1d17', 1.8),
  ],
  captain: [
    ...bust('#e08a3c', NAVY, '#e3a97c'),
    line('M14 49l6-2M46 49l-6-2', GOLD, 3),
    { d: 'M19 30q2 6 6 5l5-1 5 1q4 1 6-5v6q-1 13-11 14-10-1-11-14z', fill: '#4a2f1e' },
    { d: 'M18 19q-8-9 12-12 20 3 12 12z', fill: NAVY },
    { d: 'M18 18h24l2 6q-4 3-14 3t-14-3z', fill: INK },
    line('M19 19.5h22', GOLD, 2),
    { d: circle(30, 13.5, 3), fill: GOLD },
    EYES,
    line('M27 39h6', '#e3a97c', 1.6),
  ],
  admiral: [
    ...bust('#b8322b', NAVY, '#edbf9b'),
    { d: 'M10 52l2-6 9-2 1 4-8 3-1 3zM50 52l-2-6-9-2-1 4 8 3 1 3z', fill: GOLD },
    { d: 'M17 24h5v9l2 9q-8-2-7-10zM43 24h-5v9l-2 9q8-2 7-10z', fill: WHITE },
    { d: 'M5 25q8-2 12-10T30 6t13 9 12 10q-25-2-50 0z', fill: INK },
    line('M6 24.5q7.5-2 11.5-9.5T30 6.5 42.5 15 54 24.5', GOLD, 1.8),
    { d: circle(30, 16, 3.5), fill: GOLD },
    EYES,
    line(`${circle(34.5, 30, 3.6)}M38 31q2 8 1 14`, GOLD, 1.1),
    line('M23 26.5l5 1', WHITE, 1.8),
    { d: 'M30 34q5-1 6 2l3-1q-1 6-9 3-8 3-9-3l3 1q1-3 6-2z', fill: WHITE },
  ],
};
