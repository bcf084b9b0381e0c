import type { Deck, View } from '../deck/deck';
import type { Glyphs } from '../draw/glyphs';
import { centred, line, toned, type Line } from '../draw/line';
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
const SUBTITLE = 'Naval command. Hide your fleet. Find theirs.';

function title({ block }: Glyphs): Line[] {
  return [0, 1, 2, 3, 4].map((row) => {
    const strokes = Array.from('BATTLESHIP', (letter) => LETTERS[letter]?.split('/')[row]).join(
      '..',
    );
    return centred(toned('heading', strokes.replaceAll('#', block).replaceAll('.', ' ')));
  });
}

export async function welcome(deck: Deck): Promise<void> {
  const keys = deck.takesKeys ? [toned('good', 'Enter begins. Q quits.')] : [];
  const view: View = (glyphs) => [
    [
      ...[line(), line(), ...title(glyphs), line(), centred(SUBTITLE), line()],
      ...SHIP.map((row) => centred(toned('frame', row.padEnd(54)))),
      ...[
        centred(toned('water', '~^~~-'.repeat(14))),
        line(),
        ...keys.map((text) => centred(text)),
      ],
    ],
    [
      line(toned('heading', 'B A T T L E S H I P')),
      line('Naval command'),
      line(),
      ...keys.map((text) => line(text)),
    ],
  ];
  if (!deck.takesKeys) deck.show(view);
  else while (unlessQuit(await deck.key(view))?.name !== 'enter');
}
