import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import type { Glyphs } from '../draw/glyphs';
import { centred, line, toned, WIDTH, type Span } from '../draw/line';
import { unlessQuit } from './panel';

/** Five rows of five for each letter of the title. */
const LETTERS: Readonly<Record<string, string>> = {
  B: '####./#...#/####./#...#/####.',
  A: '.###./#...#/#####/#...#/#...#',
  T: '#####/..#../..#../..#../..#..',
  L: '#..../#..../#..../#..../#####',
  E: '#####/#..../####./#..../#####',
  S: '.####/#..../.###./....#/####.',
  H: '#...#/#...#/#####/#...#/#...#',
  I: '#####/..#../..#../..#../#####',
  P: '####./#...#/####./#..../#....',
};
const SHIP = String.raw`
                      |
                     _|_      __
              .-.   |o o|    |  |
      =====[__]  |__|   |____|  |___   [__]=====
 _______[______]_|__________________|_[______]_______
 \   .   .   .   .   .   .   .   .   .   .   .      /
  \________________________________________________/`
  .split('\n')
  .slice(1);

function title({ block }: Glyphs): Span[] {
  return [0, 1, 2, 3, 4].map((row) => {
    const strokes = Array.from('BATTLESHIP', (letter) => LETTERS[letter]?.split('/')[row]).join(
      '..',
    );
    return toned('heading', strokes.replaceAll('#', block).replaceAll('.', ' '));
  });
}

export async function welcome(display: Display): Promise<void> {
  const keys = display.takesKeys ? [toned('good', t('welcome.keys'))] : [];
  const view: View = (glyphs, width) => [
    [
      ...['', ''],
      ...(width < WIDTH ? [toned('heading', t('welcome.smallTitle'))] : title(glyphs)),
      ...['', t('welcome.subtitle'), ''],
      ...SHIP.map((row) => toned('frame', row.padEnd(54))),
      toned('water', '~^~~-'.repeat(width < WIDTH ? 10 : 14)),
      ...['', ...keys],
    ].map((row) => centred(row, width)),
    [
      line(toned('heading', t('welcome.smallTitle'))),
      line(t('welcome.smallSubtitle')),
      line(),
      ...keys.map((text) => line(text)),
    ],
  ];
  if (!display.takesKeys) display.show(view);
  else while (unlessQuit(await display.key(view))?.name !== 'enter');
}
