import { hunting, SYSTEM } from '@battleship/engine/testing';
import { latestMoments } from '../narrator/moments';
import { recentRuling } from '../narrator/rulings';
import { isExtraShot } from '../narrator/situation';
import { latestVolleys } from '../narrator/volleys';
import { rulingInWords, volleyInWords } from './captain-voice';
import { momentInWords } from './onlooker-voice';

it('tells onlookers of a hunt without naming a rival', () => {
  const table = hunting();
  for (const label of ['J10', 'E1', 'E2']) table.fire(label);
  table.send(0, { type: 'resign' });
  const lines = latestMoments(table.log, 9).map((moment) => momentInWords(moment, () => 'Anne'));
  expect(lines.reverse()).toEqual([
    'Anne misses at J10',
    'Anne hits at E1',
    'Anne sinks the Patrol Boat at E2',
    'Anne gives up',
  ]);
});

it('tells the hunter of their last shot alone, and calls no turn an extra one', () => {
  const table = hunting();
  for (const label of ['J10', 'E1']) table.fire(label);
  expect(latestVolleys(table.log, 0).map(volleyInWords)).toEqual(['Hit at E1.']);
  expect(isExtraShot(table.log)).toBe(false);
});

it('does not put a closed hunt down to the staff', () => {
  const table = hunting();
  table.send(SYSTEM, { type: 'close' });
  expect(rulingInWords(recentRuling(table.log))).toBe('This hunt was closed, and counts nowhere.');
});
