import { Chart, DIRECTIONS, WEAPONS } from '@battleship/engine';
import { inLanguage, terminalText } from '@battleship/words';
import { languageCodes, readLanguage } from '@battleship/words/files';
import { bare, directionWord, keysOf, meansResign, weaponWord } from './typed-words';
import { parseAim, weaponIn, wordsIn } from './weapons/typed-aim';

const chart = new Chart(10, 'rows');
const aimOf = (typed) => parseAim(typed, weaponIn(typed), chart).value;

it.each(languageCodes())('in %s, takes each word, its first two letters, and the English', (code) =>
  inLanguage(readLanguage(code), () => {
    const square = { row: 2, col: 3 };
    const spellings = (english, own) => [english, own, bare(own).slice(0, 2), english.slice(0, 2)];
    for (const weapon of WEAPONS)
      for (const direction of DIRECTIONS)
        for (const name of spellings(weapon, weaponWord(weapon)))
          for (const way of spellings(direction, directionWord(direction))) {
            const typed = `${name} ${chart.label(square)} ${way}`;
            expect([typed, aimOf(typed)]).toEqual([typed, { weapon, square, direction }]);
          }
    expect(['resign', terminalText('typed.resign')].map(meansResign)).toEqual([true, true]);
  }),
);

it('knows the keys of a Russian layout', () => {
  expect(['К', 'ы', 'т', 'R', '2'].map((text) => keysOf(text))).toEqual(['r', 's', 'n', 'r', '2']);
  expect(meansResign('куышпт')).toBe(true);
});

it('takes no spelled-out letter of a Cyrillic chart for a word', () =>
  inLanguage(readLanguage('ru'), () => {
    expect(wordsIn('zh5', chart)).toEqual([]);
    expect(aimOf('st zh5 d')).toEqual({
      weapon: 'strafe',
      square: { row: 6, col: 4 },
      direction: 'down',
    });
  }));
