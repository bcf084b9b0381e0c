import { expect, test } from '@playwright/test';
import { violationsOn } from '../axe';
import { misfits, outOfReach } from './misfits';

const LONG = 'Wolfeschlegelsteinhausenbergerdorff';
const NARROW = 'display: block; width: 90px; overflow: hidden; white-space: nowrap';

test.use({ viewport: { width: 320, height: 568 } });

test('the check of a screen finds what does not fit, and lets the rest through', async ({
  page,
}) => {
  for (const [markup, expected] of [
    [`<p>${LONG}</p>`, []],
    [`<bdi style="${NARROW}; text-overflow: ellipsis">${LONG}</bdi>`, []],
    [`<div style="height: 20px; overflow-y: auto">a<br>b<br>c</div>`, []],
    [`<p style="${NARROW}; text-overflow: ellipsis">${LONG}</p>`, [/cut off by p$/]],
    [`<bdi style="${NARROW}; width: 20px; text-overflow: ellipsis">${LONG}</bdi>`, [/cut off/]],
    [`<div style="height: 20px; overflow: hidden">a<br>b</div>`, [/^"b" is cut short/]],
    [`<button style="width: 60px">${LONG}</button>`, [/spills out/]],
    [`<div style="width: 90px; overflow: auto">${LONG}</div>`, [/^div scrolls sideways/]],
    [`<p>${LONG}${LONG}</p>`, [/^The page scrolls sideways/, /runs off the side/]],
  ]) {
    await page.setContent(markup);
    expect(await page.evaluate(misfits), markup).toEqual(
      expected.map((pattern) => expect.stringMatching(pattern)),
    );
  }
});

test('it finds a main button that is out of reach', async ({ page }) => {
  const button = '<button style="height: 44px">Ready</button>';
  for (const [markup, expected] of [
    [button, []],
    [`<div style="height: 560px"></div>${button}`, ['The main button is off the screen']],
    [`${button}<div style="position: fixed; inset: 30px 0"></div>`, ['The main button is covered']],
  ]) {
    await page.setContent(markup);
    expect(await page.getByRole('button').evaluate(outOfReach)).toEqual(expected);
  }
});

test('axe judges the page as it is at each look', async ({ page }) => {
  await page.setContent(
    '<html lang="en"><title>Sea</title><main><h1>Sea</h1><button>Fire</button></main></html>',
  );
  await page.getByRole('button').evaluate((button) => (button.style.padding = '12px'));
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole('heading').evaluate((heading) => (heading.style.color = '#eee'));
  await page.getByRole('button').evaluate((button) => (button.textContent = ''));
  expect(await violationsOn(page)).toEqual([
    expect.stringMatching(/^button-name: <button/),
    expect.stringMatching(/^color-contrast: <h1/),
  ]);
});
