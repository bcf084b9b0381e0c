import { setTimeout as sleep } from 'node:timers/promises';
import { MatchLog, seededRandom } from '@battleship/engine';
import type { Browser, BrowserContextOptions, CDPSession, Locator, Page } from '@playwright/test';
import { ToolPlayer, must, nextCommand } from '../harness/tool-player';
import { scratchFolder } from '../harness/scratch';
import { ServerProcess } from '../harness/server-process';
import { median, quantile, rounded } from './figures';
import { traceOf, type Trace } from './trace';

const SLOWDOWN = 4;
const ROUNDS = 3;
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const TELEVISION = { viewport: { width: 1920, height: 1080 } };
/** Too few for either side to sink a fleet. */
const TARGETS = ['A1', 'B3', 'C5', 'D7', 'E9', 'F2', 'G4', 'H6', 'I8', 'J10', 'E5', 'A9'];
const BERTHS = ['A3', 'C3', 'E3', 'G3', 'I3'];
const DRAG_STEPS = 30;
/** The pace of a party at its fastest, when only AIs are left. */
const SHOT_EVERY_MS = 90;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A page in a new profile, so that no code is warm. */
async function openSlowed(
  browser: Browser,
  options: BrowserContextOptions,
): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({
    ...options,
    colorScheme: 'dark',
    reducedMotion: 'no-preference',
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return [page, devtools];
}

/** Places are found beforehand, because looking for them would itself be a task in the page. */
async function centreOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error('Something to touch is not on the page.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function squaresOn(page: Page, board: string, labels: readonly string[]): Promise<Point[]> {
  return Promise.all(
    labels.map((label) => centreOf(page.getByTestId(board).locator(`[data-square="${label}"]`))),
  );
}

async function drag(devtools: CDPSession, from: Point, to: Point): Promise<void> {
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const along = step / DRAG_STEPS;
    const point = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

/** From Home, a phone drags its fleet into place, and then aims and fires at the AI. */
async function playOnPhone(
  browser: Browser,
  url: string,
): Promise<{ dragging: Trace; battle: Trace }> {
  const [page, devtools] = await openSlowed(browser, PHONE);
  await page.goto(url);
  await page.getByTestId('play').tap();
  const berths = await squaresOn(page, 'own-board', BERTHS);
  const docked = await page.getByTestId('dock-ship').locator('bs-ship').all();
  const ships = await Promise.all(docked.map(centreOf));
  const dragging = await traceOf(browser, page, async () => {
    for (const [index, ship] of ships.entries()) {
      await sleep(400);
      await drag(devtools, ship, berths[index] ?? ship);
    }
    await sleep(400);
  });

  // Ready is enabled only if every drag has landed.
  await page.getByTestId('ready').tap();
  const targets = await squaresOn(page, 'enemy-board', TARGETS);
  const fire = await centreOf(page.getByTestId('fire'));
  const battle = await traceOf(browser, page, async () => {
    for (const target of targets) {
      // The AI's answer has landed, and is still being animated.
      await sleep(1200);
      await page.touchscreen.tap(target.x, target.y);
      await sleep(400);
      await page.touchscreen.tap(fire.x, fire.y);
    }
    await sleep(1200);
  });
  const fired = await page.getByTestId('enemy-board').locator('bs-mark').count();
  if (fired !== TARGETS.length || battle.taps.length !== 2 * fired)
    throw new Error(`${battle.taps.length} taps fired ${fired} of ${TARGETS.length} shots.`);
  await page.close();
  return { dragging, battle };
}

/** A shared screen follows six captains, crosshairs included, from the first shot to the result. */
async function watchParty(browser: Browser, url: string, seed: number): Promise<Trace> {
  const [page] = await openSlowed(browser, TELEVISION);
  await page.goto(`${url}/party`);
  const code = await page.getByTestId('room-code').innerText();
  await page.getByRole('button', { name: 'Turn on sound' }).click();

  const random = seededRandom(seed);
  const clients = await Promise.all(Array.from({ length: 6 }, () => ToolPlayer.create(url)));
  let id = '';
  for (const client of clients) ({ id } = must(await client.joinMatch(code)));
  const captains = clients.map((client) => {
    const captain = { id: client.id, socket: client.connect(), log: MatchLog.EMPTY };
    captain.socket.watch(id).subscribe((update) => {
      if (update.ok) captain.log = update.value;
    });
    return captain;
  });
  const playUntil = async (isDone: (log: MatchLog) => boolean): Promise<void> => {
    while (!captains.some(({ log }) => isDone(log))) {
      const [move] = captains.flatMap(({ socket, log, id: playerId }) => {
        const command = nextCommand(log, playerId, 'officer', random);
        return command ? [{ socket, command }] : [];
      });
      if (move?.command.type === 'fire')
        move.socket.aim(id, move.command.target, move.command.squares[0] ?? null);
      await sleep(SHOT_EVERY_MS / 2);
      await Promise.all([move?.socket.send(id, move.command), sleep(SHOT_EVERY_MS / 2)]);
    }
  };

  await captains[0]?.socket.send(id, { type: 'start' });
  await playUntil(({ match }) => match.phase === 'battle');
  await page.getByTestId('headline').getByText('to fire').waitFor();
  const trace = await traceOf(browser, page, async () => {
    await playUntil(({ match }) => match.phase === 'finished');
    // The screen holds the result back until the last ship has sunk.
    await sleep(3000);
  });
  await page.getByTestId('headline').getByText('wins!').waitFor();
  for (const { socket } of captains) socket.close();
  await page.close();
  return trace;
}

function tapRow(times: readonly number[]): object {
  return {
    taps: times.length,
    'median ms': rounded(median(times)),
    'p95 ms': rounded(quantile(times, 0.95)),
    'slowest ms': rounded(quantile(times, 1)),
    'over 100 ms': times.filter((time) => time > 100).length,
  };
}

function taskRow(traces: readonly Trace[]): object {
  // Most tasks are housekeeping, which would flatter the quantiles.
  const times = traces.flatMap(({ tasks }) => tasks).filter((time) => time >= 1);
  return {
    'tasks of 1 ms or more': times.length,
    'p99 ms': rounded(quantile(times, 0.99)),
    'longest ms, by round': traces.map(({ tasks }) => rounded(quantile(tasks, 1))).join(', '),
    'over 50 ms': times.filter((time) => time > 50).length,
  };
}

export async function benchBrowser(): Promise<void> {
  // Loaded here, so that it weighs on no other benchmark.
  const { chromium } = await import('@playwright/test');
  const { url } = await ServerProcess.start(scratchFolder());
  const browser = await chromium.launch({
    executablePath: process.env.BROWSER_PATH,
    args: ['--disable-gpu'],
  });
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const phone = await playOnPhone(browser, url);
    rounds.push({ ...phone, party: await watchParty(browser, url, rounds.length) });
  }
  console.log(`Chromium ${browser.version()}, drawing in software, CPU slowed ${SLOWDOWN} times`);
  await browser.close();

  const taps = rounds.flatMap(({ battle }) => battle.taps);
  console.table({
    'Aiming, tap to paint': tapRow(taps.filter((_, index) => index % 2 === 0)),
    'Firing, tap to paint': tapRow(taps.filter((_, index) => index % 2 === 1)),
  });
  console.table({
    'Dragging a ship': taskRow(rounds.map(({ dragging }) => dragging)),
    'The six-sector chart': taskRow(rounds.map(({ party }) => party)),
  });
}
