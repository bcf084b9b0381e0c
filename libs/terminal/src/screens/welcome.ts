import type { Deck, View } from '../deck/deck';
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
const SMALL_TITLE = 'B A T T L E S H I P';
const SUBTITLE = 'Naval command. Hide your fleet. Find theirs.';

function title({ block }: Glyphs): Span[] {
  return [0, 1, 2, 3, 4].map((row) => {
    const strokes = Array.from('BATTLESHIP', (letter) => LETTERS[letter]?.split('/')[row]).join(
      '..',
    );
    return toned('heading', strokes.replaceAll('#', block).replaceAll('.', ' '));
  });
}

export async function welcome(deck: Deck): Promise<void> {
  const keys = deck.takesKeys ? [toned('good', 'Enter begins. Q quits.')] : [];
  const view: View = (glyphs, width) => [
    [
      ...['', ''],
      ...(width < WIDTH ? [toned('heading', SMALL_TITLE)] : title(glyphs)),
      ...['', SUBTITLE, ''],
      ...SHIP.map((row) => toned('frame', row.padEnd(54))),
      toned('water', '~^~~-'.repeat(width < WIDTH ? 10 : 14)),
      ...['', ...keys],
    ].map((row) => centred(row, width)),
    [
      line(toned('heading', SMALL_TITLE)),
      line('Naval command'),
      line(),
      ...keys.map((text) => line(text)),
    ],
  ];
  if (!deck.takesKeys) deck.show(view);
  else while (unlessQuit(await deck.key(view))?.name !== 'enter');
}
