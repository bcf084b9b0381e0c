// Makes the accent's tokens from any colour that a host picks. Each is the nearest shade of it, lighter
// or darker, that has the contrast that WCAG asks for wherever the token is used.
import { colord, extend, type Colord } from 'colord';
import a11y from 'colord/plugins/a11y';
import { LRUCache } from 'lru-cache';

extend([a11y]);

/** The colours of `libs/ui/src/styles/tokens.css` that the accent meets. */
interface Theme {
  readonly grounds: readonly string[];
  readonly texts: readonly string[];
  /** A board's, on which the focus and the aim are drawn. */
  readonly seas: readonly string[];
}

/** The high-contrast theme is not here: whoever chooses it needs its own colours. */
const THEMES: Readonly<Record<string, Theme>> = {
  night: {
    grounds: ['#081524', '#10243b', '#18324f'],
    texts: ['#9fb5cc', '#62d6a2', '#ff8f80'],
    seas: ['#17609c', '#0f4577', '#2c3848'],
  },
  chart: {
    grounds: ['#f3ecdb', '#fbf7ec', '#fffdf7'],
    texts: ['#4c5c6e', '#14694a', '#ad2415'],
    seas: ['#a9dbea', '#7fbfdb', '#c8c8c2'],
  },
};

/** A little over WCAG's 4.5 and 3, since browsers round as they blend. A fill need only be noticed. */
const CONTRAST = { text: 4.6, line: 3.1, fill: 1.8 };
const [BLACK, WHITE] = [colord('#000'), colord('#fff')];
/** The light on the top of a button, and what the pointer adds. */
const [SHEEN, HOVER] = [WHITE.alpha(0.22), 1.06];
const MOST_WASH_PERCENT = 22;

function standsOut(colour: Colord, others: readonly (Colord | string)[], least: number): boolean {
  return others.every((other) => colour.contrast(other) >= least);
}

/** As a browser blends them. Colord's own `mix` works in another colour space. */
function over(top: Colord, ground: Colord | string): Colord {
  const [{ a, ...upper }, lower] = [top.toRgb(), colord(ground).toRgb()];
  const blend = (part: keyof typeof upper): number => upper[part] * a + lower[part] * (1 - a);
  return colord({ r: blend('r'), g: blend('g'), b: blend('b') });
}

function hovered(colour: Colord): Colord {
  const { r, g, b } = colour.toRgb();
  return colord({ r: r * HOVER, g: g * HOVER, b: b * HOVER });
}

/** The shades end in black and white, one of which passes each of the tests here. */
function nearestShade(colour: Colord, passes: (shade: Colord) => boolean): Colord {
  for (let step = 0; step <= 100; step++) {
    const shades = [colour.darken(step / 100), colour.lighten(step / 100)];
    const found = shades.map((shade) => colord(shade.toHex())).find(passes);
    if (found) return found;
  }
  throw new RangeError(`No shade of ${colour.toHex()} can be read.`);
}

/** What can be written on a button of this colour. Under white letters it has no sheen. */
function inkOn(fill: Colord): Colord | undefined {
  return [BLACK, WHITE].find((ink) => standsOut(ink, [fill, hovered(fill)], CONTRAST.text));
}

/** The strongest tint through which all other text can still be read. */
function washOf(fill: Colord, { grounds, texts }: Theme): Colord {
  for (let percent = MOST_WASH_PERCENT; ; percent--) {
    const wash = fill.alpha(percent / 100);
    const isClear = grounds.every((ground) => standsOut(over(wash, ground), texts, CONTRAST.text));
    if (isClear || percent === 0) return wash;
  }
}

function tokensOf(accent: Colord, theme: Theme): Record<string, Colord> {
  const { grounds, seas } = theme;
  const fill = nearestShade(
    accent,
    (shade) => standsOut(shade, grounds, CONTRAST.fill) && inkOn(shade) !== undefined,
  );
  const ink = inkOn(fill) ?? BLACK;
  const wash = washOf(fill, theme);
  const behind = [...grounds, ...grounds.map((ground) => over(wash, ground))];
  const isReadable = (shade: Colord): boolean => standsOut(shade, behind, CONTRAST.text);
  return {
    accent: fill,
    'accent-text': nearestShade(accent, isReadable),
    'accent-line': nearestShade(
      accent,
      (shade) => isReadable(shade) && standsOut(shade, seas, CONTRAST.line),
    ),
    'accent-wash': wash,
    'accent-sheen': ink === BLACK ? SHEEN : SHEEN.alpha(0),
    'on-accent': ink,
  };
}

function styleOf(accent: string): string {
  const rules = Object.entries(THEMES).map(([name, theme]) => {
    const tokens = Object.entries(tokensOf(colord(accent), theme));
    const declared = tokens.map(([token, colour]) => `--${token}:${colour.toHex()}`);
    return `html:root[data-theme=${name}]{${declared.join(';')}}`;
  });
  return rules.join('');
}

/** Every page asks for it. */
const latest = new LRUCache<string, string>({ max: 1, memoMethod: styleOf });

/** A style sheet that puts this colour in the place of brass. */
export function accentStyle(accent: string | null): string | null {
  return accent === null ? null : latest.memo(accent);
}
