import { inAscii, withPlainPunctuation } from './plain-text';

it('has plain spaces and marks for those of a message or of Intl, and keeps letters', () => {
  expect(withPlainPunctuation('«Ёж’s» 83\u00a0% 3:00\u202fPM 8 × 8')).toBe(
    '"Ёж\'s" 83 % 3:00 PM 8 x 8',
  );
});

it('fills the same columns with ASCII, and leaves control codes alone', () => {
  expect(inAscii('\x1b[1mZoë’s Йод 船 한|')).toBe("\x1b[1mZoe's ??? ?? ??|");
});
