import { currentLanguage, inLanguage, messageOf } from '@battleship/words';
import { battle, player, playOut, SYSTEM, unwrap } from '../../testing';
import { refused } from '../../testing/expected';
import { audit } from '../audit/audit';
import { openRematch } from '../decide/rematch';
import { replay } from '../log/match-log';
import { battleOf } from '../log/positions';
import { Chart } from './chart';
import { Ocean } from './ocean';

const SCREEN = player('screen');
const inCyrillic = (work) => inLanguage({ ...currentLanguage(), lettering: 'cyrillic' }, work);
/** What a reader of each alphabet is shown. */
const forBoth = (work) => [work(), inCyrillic(work)];
const secondLetter = (match) => forBoth(() => match.chartOf(0).letters[1]);

function fireTwice(table) {
  const target = table.match.rivalsOf(table.match.turn.seat)[0].seat;
  const again = { ...table.aim('E2'), target };
  table.send(table.match.turn.seat, again);
  table.fire('A5');
  return table.attempt(table.match.turn.seat, { ...again, turn: table.match.turn.version });
}

describe('a chart', () => {
  it('has its reader’s letters, without Ё or Й', () => {
    const chart = new Chart(15, 'columns');
    expect(forBoth(() => chart.columnLabels.join(''))).toEqual([
      'ABCDEFGHIJKLMNO',
      'АБВГДЕЖЗИКЛМНОП',
    ]);
  });

  it('doubles them past the end of the alphabet', () => {
    const { letters } = new Ocean(3, 15, 'columns', 'cyrillic').chart(1);
    expect(letters.join(' ')).toBe('Р С Т У Ф Х Ц Ч Ш Щ Э Ю Я АА АБ');
  });

  it('lends its letters to a refusal only once that is read', () => {
    const refusal = fireTwice(battle('DD'));
    expect(forBoth(() => messageOf(refusal).split(' ')[0])).toEqual(['E2', 'Д2']);
  });
});

describe('a party’s lettering', () => {
  const toCyrillic = { type: 'setLettering', lettering: 'cyrillic' };

  it('is Latin for every reader until the shared screen, and nobody else, changes it', () => {
    const table = battle('DD', { party: true });
    expect(table.attempt(0, toCyrillic)).toMatchObject(refused('not-the-screen'));
    expect(secondLetter(table.match)).toEqual(['B', 'B']);
    table.send(SCREEN, toCyrillic);
    expect(table.send(SCREEN, toCyrillic)).toEqual([]);
    expect(secondLetter(table.match)).toEqual(['Б', 'Б']);
    expect(table.match.chartOf(0).labels({ row: 0, col: 1 })).toEqual({
      latin: 'Б1',
      cyrillic: 'Б1',
    });
  });

  it('goes on into the next round, but leaves a replay to its reader', () => {
    const table = battle('DD', { party: true });
    table.send(SCREEN, toCyrillic);
    playOut(table).send(SCREEN, { type: 'rematch' });
    expect(audit(table.log.visibleTo('onlooker'))).toBeNull();
    const next = replay(unwrap(openRematch(table.match, 'before', table.context(SYSTEM))));
    expect(secondLetter(next)).toEqual(['Б', 'Б']);
    expect(secondLetter(battleOf(table.log.events, 'all').moves.at(-1).after)).toEqual(['B', 'Б']);
  });
});
