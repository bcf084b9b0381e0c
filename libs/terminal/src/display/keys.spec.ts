import fc from 'fast-check';
import { KeyReader } from './keys';

const readAll = (chunks) => {
  const reader = new KeyReader();
  return [...chunks.flatMap((chunk) => reader.read(chunk)), ...reader.release()];
};

it.each([
  ['b7\r', [{ text: 'b' }, { text: '7' }, { name: 'enter' }]],
  ['\r\n\n\r', Array(3).fill({ name: 'enter' })],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[Z', ['up', 'down', 'right', 'back-tab'].map((name) => ({ name }))],
  ['\x1b[3~\x1bOP\x00\ufeff', []],
  ['\x1b[1;13R', [{ column: 13 }]],
  ['🚢\x1b', [{ text: '🚢' }, { name: 'escape' }]],
])('reads %j', (data, keys) => expect(readAll([data])).toEqual(keys));

it('reads the same keys wherever the stream is cut', () => {
  const piece = fc.constantFrom(
    'a',
    '7',
    '\r',
    '\r\n',
    '\x1b[A',
    '\x1bOD',
    '\x1b[12;9R',
    '\x1b[3~',
    '\x7f',
  );
  fc.assert(
    fc.property(fc.array(piece), fc.nat(), (pieces, at) => {
      const text = pieces.join('');
      const cut = at % (text.length + 1);
      expect(readAll([text.slice(0, cut), text.slice(cut)])).toEqual(readAll([text]));
    }),
    { seed: 1 },
  );
});
