import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { accentStyle } from './accent';

// The themes are read from the style sheet, and contrast is worked out here from WCAG's formula.
const SHEET = readFileSync(join(__dirname, '../../../../../libs/ui/src/styles/tokens.css'), 'utf8');

function tokensIn(css, selector) {
  const [block] = css.slice(css.indexOf(selector)).split('}');
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+): ?([^;]+)/g)].map(([, ...pair]) => pair),
  );
}

const NIGHT = tokensIn(SHEET, ':root {');
const THEMES = { night: NIGHT, chart: { ...NIGHT, ...tokensIn(SHEET, "[data-theme='chart']") } };

const parts = (hex) => hex.match(/\w\w/g).map((part) => parseInt(part, 16));
const over = ([r, g, b, alpha = 255], ground) =>
  [r, g, b].map((part, at) => (part * alpha + ground[at] * (255 - alpha)) / 255);
const hovered = (colour) => colour.map((part) => Math.min(255, part * 1.06));

function luminance(colour) {
  const [r, g, b] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function leastContrast(colour, grounds) {
  const own = luminance(colour) + 0.05;
  const ratios = grounds.map((ground) => own / (luminance(ground) + 0.05));
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

it.each(Object.keys(THEMES))('keeps text and focus readable in %s, whatever the colour', (name) => {
  const anyColour = fc
    .uint8Array({ minLength: 3, maxLength: 3 })
    .map((bytes) => `#${Buffer.from(bytes).toString('hex')}`);
  const hard = ['#ffffff', '#000000', '#ffff00', '#0000ff', '#777777', '#10243b', '#f3ecdb'];
  fc.assert(
    fc.property(anyColour, (accent) => {
      const theme = { ...THEMES[name], ...tokensIn(accentStyle(accent), `[data-theme=${name}]`) };
      const of = (token) => parts(theme[token]);
      const plain = ['page', 'surface', 'surface-raised'].map(of);
      const grounds = [...plain, ...plain.map((ground) => over(of('accent-wash'), ground))];
      for (const text of ['accent-text', 'accent-line', 'text', 'text-quiet', 'good', 'danger'])
        expect(leastContrast(of(text), grounds)).toBeGreaterThanOrEqual(4.5);

      const fog = theme.fog.match(/\d+/g).slice(0, 3).map(Number);
      const seas = [...theme.water.match(/#\w{6}/g).map(parts), fog];
      expect(leastContrast(of('accent-line'), seas)).toBeGreaterThanOrEqual(3);

      const button = [of('accent'), over(of('accent-sheen'), of('accent'))];
      const faces = [...button, ...button.map(hovered)];
      expect(leastContrast(of('on-accent'), faces)).toBeGreaterThanOrEqual(4.5);
      expect(leastContrast(of('accent'), plain)).toBeGreaterThan(1.5);
      expect(of('accent-wash')[3]).toBeGreaterThan(8);
    }),
    { seed: 28, numRuns: 300, examples: hard.map((accent) => [accent]) },
  );
});

it('leaves a colour as it is where it can be read, and brass where there is none', () => {
  expect(tokensIn(accentStyle('#4fd1c5'), '=night]')).toMatchObject({
    accent: '#4fd1c5',
    'accent-text': '#4fd1c5',
    'on-accent': '#000000',
  });
  expect(tokensIn(accentStyle('#8b1a3a'), '=chart]')).toMatchObject({
    accent: '#8b1a3a',
    'accent-text': '#8b1a3a',
    'on-accent': '#ffffff',
  });
  expect(accentStyle(null)).toBeNull();
});
