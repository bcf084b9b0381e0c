import { join } from 'node:path';
import { expect } from '@playwright/test';
import { violationsOn } from '../axe';
import { englishLeftOn } from '../english';
import { switchLanguage } from '../switch-language';
import { misfits, outOfReach, overflows } from './misfits';

/** Each of the greatest length, and most with no place to break. */
export const LONG_NAMES = [
  'Wolfeschlegelsteinha',
  'Maximiliana Woodward',
  'MMMWWWMMMWWWMMMWWWMM',
  'Bartholomew_Hornblow',
  'Anastasia Wawrzyniak',
  'Guglielmo Mondragone',
];

/** With the theme, if any, in which axe looks at that size. */
const SIZES = [
  [320, 568, 'contrast'],
  [390, 844, 'chart'],
  [844, 390, null],
  [1280, 720, 'night'],
] as const;

/** The languages whose texts are longest. */
const LONG_LANGUAGES = ['de', 'ru'];

/** Waits until the page has been drawn as it now is, and what moves for a moment is at rest. */
function settle(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    const passing = document
      .getAnimations()
      .filter((animation) => animation.effect.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(passing.map(({ finished }) => finished));
  });
}

function showTheme(page, theme) {
  return page.evaluate((theme) => {
    const before = document.documentElement.dataset.theme;
    document.documentElement.dataset.theme = theme ?? before;
    return before;
  }, theme);
}

async function saveSideBySide(page, pictures, path) {
  const sheet = await page
    .context()
    .browser()
    .newPage({ viewport: { width: 2020, height: 1130 } });
  const [small, upright, sideways, wide] = pictures.map(
    (png, at) =>
      `<img width="${SIZES[at][0]}" src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await sheet.setContent(
    `<body style="display: flex; align-items: start; gap: 10px; margin: 4px; background: gray">
     ${small}${upright}<div style="display: grid; gap: 10px">${wide}${sideways}</div>`,
  );
  await sheet.screenshot({ path });
  await sheet.close();
}

/** For a test that is about to lose its network, without which no language can be fetched. */
export async function fetchLongLanguages(page) {
  const locale = await page.evaluate(() => navigator.language);
  for (const each of [...LONG_LANGUAGES, locale]) await switchLanguage(page, each);
}

/**
 * Has `look` find the page's faults in English and then, without leaving it, in each long language.
 * They are reported together, and the test goes on, so that one run lists those of all its screens.
 */
async function expectNoFaults(page, name, look) {
  const viewport = page.viewportSize();
  const found = await look(name, 'en');
  const isAdmin = /^\/(admin|console)\b/.test(new URL(page.url()).pathname);
  if (!isAdmin) {
    const locale = await page.evaluate(() => navigator.language);
    for (const code of LONG_LANGUAGES) {
      await switchLanguage(page, code);
      const faults = await look(`${name}-${code}`, code);
      if (code === 'ru') faults.push(...(await englishLeftOn(page, code)));
      found.push(...faults.map((fault) => `${code}, ${fault}`));
    }
    await switchLanguage(page, locale);
  }
  await page.setViewportSize(viewport);
  expect.soft(found, name).toEqual([]);
}

/**
 * Looks at the page as it stands at four sizes and in three languages, and fails on sideways scrolling,
 * clipped text, a `main` button that needs scrolling to, or an axe violation in any theme. With `SHOTS`
 * set to a folder, it also saves a picture of each size there, and one of all four.
 */
export async function expectToFit(page, name, main?) {
  // What has just arrived ignores taps for a moment, and would seem to be covered.
  await expect(page.locator('.settling')).toHaveCount(0);
  const { SHOTS } = process.env;
  // The locator may name it in English, so in the other languages it is held by a handle.
  let held;
  await expectNoFaults(page, name, async (title, code) => {
    const [found, pictures, isEnglish] = [[], [], code === 'en'];
    for (const [width, height, theme] of SIZES) {
      await page.setViewportSize({ width, height });
      const before = isEnglish && (await showTheme(page, theme));
      await settle(page);
      const faults = [
        ...(main ? await (held ?? main).evaluate(outOfReach) : []),
        ...(await page.evaluate(misfits)),
        ...(theme && isEnglish ? await violationsOn(page) : []),
      ];
      found.push(...faults.map((fault) => `${width} x ${height}: ${fault}`));
      if (SHOTS)
        pictures.push(await page.screenshot({ path: join(SHOTS, `${title}-${width}.png`) }));
      if (isEnglish) await showTheme(page, before);
    }
    held ??= await main?.elementHandle();
    if (SHOTS) await saveSideBySide(page, pictures, join(SHOTS, `${title}.png`));
    return found;
  });
}

/** Projectors and televisions, old and new. */
const BIG_SIZES = [
  [1024, 768],
  [1280, 720],
  [3840, 2160],
] as const;

/** For a page that nobody sits at: at no size may any of it need scrolling to, or be cut off. */
export async function expectToFillScreen(page, name) {
  const { SHOTS } = process.env;
  await expectNoFaults(page, name, async (title) => {
    const found = [];
    for (const [width, height] of BIG_SIZES) {
      await page.setViewportSize({ width, height });
      await settle(page);
      const faults = [...(await page.evaluate(misfits)), ...(await page.evaluate(overflows))];
      found.push(...faults.map((fault) => `${width} x ${height}: ${fault}`));
      if (SHOTS) await page.screenshot({ path: join(SHOTS, `${title}-big-${width}.png`) });
    }
    return found;
  });
}
