// Draws the home-screen icons from apps/web/public/icon.svg. Run it after changing that.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { provideBrowser } from './lib/browser.mjs';

await provideBrowser();
const browser = await chromium.launch({ executablePath: process.env.BROWSER_PATH });
const page = await browser.newPage();
// Square and padded, because each platform cuts out a shape of its own.
const icon = readFileSync('apps/web/public/icon.svg', 'utf8');
await page.setContent(`<body style="margin: 9vw; background: #0d2c4e; overflow: hidden">${icon}`);
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `apps/web/public/icon-${size}.png` });
}
await browser.close();
