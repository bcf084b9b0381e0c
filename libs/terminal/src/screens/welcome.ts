import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { flowed } from '../draw/flow';
import type { Glyphs } from '../draw/glyphs';
import { centred, toned, WIDTH, type Span } from '../draw/line';
import { unlessQuit } from './panel';

const LOGO = 'BATTLESHIP';
/** Five rows of five for each of its letters. */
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

function logo({ block }: Glyphs): Span[] {
  return [0, 1, 2, 3, 4].map((row) => {
    const strokes = Array.from(LOGO, (letter) => LETTERS[letter]?.split('/')[row]).join('..');
    return toned('heading', strokes.replaceAll('#', block).replaceAll('.', ' '));
  });
}

export async function welcome(display: Display): Promise<void> {
  const view: View = (glyphs, width) => {
    const keys = display.takesKeys ? [toned('good', t('welcome.keys'))] : [];
    const title = toned('heading', t('welcome.smallTitle'));
    // Where the game has another name, that stands under the logo.
    const large = [...logo(glyphs), ...(t('title') === LOGO ? [] : ['', title])];
    const roomy = [
      ...['', ''],
      ...(width < WIDTH ? [title] : large),
      ...['', t('welcome.subtitle'), ''],
      ...SHIP.map((row) => toned('frame', row.padEnd(54))),
      toned('water', '~^~~-'.repeat(width < WIDTH ? 10 : 14)),
      ...['', ...keys],
    ];
    return [
      roomy.flatMap((row) => flowed(row, width)).map((row) => centred(row, width)),
      [title, t('welcome.smallSubtitle'), '', ...keys].flatMap((row) => flowed(row, width)),
    ];
  };
  if (!display.takesKeys) display.show(view);
  else while (unlessQuit(await display.key(view))?.name !== 'enter');
}
