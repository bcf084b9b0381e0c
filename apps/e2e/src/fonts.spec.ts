import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languageCodes, readLanguage } from '@battleship/words/files';
import { create } from 'fontkit';
import { expect, test } from './fixtures';
import { switchLanguage } from './switch-language';

const STYLES = readFileSync(join(__dirname, '../../../libs/ui/src/styles/base.css'), 'utf8');

/** The characters that a page can draw in a family: those that a file has, and that its range lets through. */
function charactersOf(family: string): Set<number> {
  const faces = STYLES.match(/@font-face {[^}]+}/g).filter((face) => face.includes(`'${family}'`));
  return new Set(
    faces.flatMap((face) => {
      const font = create(readFileSync(require.resolve(/url\('(.+)'\)/.exec(face)[1])));
      const ranges = [...face.matchAll(/U\+(\w+)(?:-(\w+))?/g)];
      const isInRange = (point) =>
        ranges.some(
          ([, from, to = from]) => parseInt(from, 16) <= point && point <= parseInt(to, 16),
        );
      const points = 'characterSet' in font ? font.characterSet : [];
      return ranges.length > 0 ? points.filter(isInRange) : points;
    }),
  );
}

test('the fonts have every character of every language', () => {
  const [inter, fraunces] = [charactersOf('Inter'), charactersOf('Fraunces')];
  for (const code of languageCodes()) {
    const { name, ships, messages } = readLanguage(code);
    const text = JSON.stringify([name, ships, messages]);
    // Styles put some texts in capitals. A browser draws any kind of space without the font's help.
    const used = [...new Set(text + text.toUpperCase())].filter((sign) => /\S/.test(sign));
    const lacking = (font) => used.filter((sign) => !font.has(sign.codePointAt(0)));
    expect.soft(lacking(inter), `${code} in Inter`).toEqual([]);
    const letters = lacking(fraunces).filter((sign) => /\p{Script=Latin}/u.test(sign));
    expect.soft(letters, `${code} in Fraunces`).toEqual([]);
  }
});

test('Cyrillic is fetched only by a page that shows it', async ({ game, page }) => {
  const loaded = () =>
    page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter(({ status }) => status === 'loaded')
        .map(
          ({ family, unicodeRange }) => family + (/U\+400/.test(unicodeRange) ? ' Cyrillic' : ''),
        ),
    );
  await page.goto('/');
  await expect(game.part('play')).toBeVisible();
  await expect.poll(loaded).toEqual(['Inter', 'Fraunces']);
  await switchLanguage(page, 'ru');
  await expect.poll(loaded).toContain('Inter Cyrillic');
});
