import { existsSync } from 'node:fs';
import { attempt, fail, findProgram } from './run.mjs';

const PROGRAMS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

async function findBrowser() {
  const { chromium } = await import('@playwright/test');
  return findProgram(PROGRAMS) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function installBrowser() {
  console.log('No Chrome or Chromium was found, so one is being installed for the browser tests.');
  if (process.getuid?.() === 0 && findProgram(['apt-get'])) {
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    attempt('apt-get', ['update', '-qq']);
    if (attempt('apt-get', ['install', '-qq', '--yes', 'chromium'])) return;
  }
  attempt('playwright', ['install', 'chromium', '--no-shell']);
}

/** Finds or installs a browser, and names it in `BROWSER_PATH` for the tests. */
export async function provideBrowser() {
  const chosen = process.env.BROWSER_PATH;
  if (chosen && !existsSync(chosen)) fail(`BROWSER_PATH names ${chosen}, which does not exist.`);
  if (chosen) return;
  if (!(await findBrowser())) installBrowser();
  process.env.BROWSER_PATH =
    (await findBrowser()) ??
    fail('The browser tests need Chrome or Chromium: install one, or set BROWSER_PATH to it.');
}
