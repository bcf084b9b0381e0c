import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Console, KEYS } from '@battleship/terminal/testing';
import { readLanguage } from '@battleship/words/files';
import type { Locator, Page } from '@playwright/test';
import { expect, PHONE, test } from './fixtures';
import type { Game } from './game';
import { fleetOf } from './people';
import { switchLanguage } from './switch-language';

/** Accepts the terminal's fleet. The first turn is drawn: if the browser has it, it misses. */
async function openBattle(terminal: Console, browser: Game) {
  const water = terminal.shipStarts[0] === 'A1' ? 'A2' : 'A1';
  const [side] = await terminal.answer('\r', /(PLAYER|ENEMY) TURN/);
  if (side === 'ENEMY TURN') await browser.fire(water);
  await terminal.sees('PLAYER TURN');
}

/** There is no clipboard on plain http, and text that is merely inserted loses its line breaks. */
async function paste(page: Page, text: string) {
  await page.locator(':focus').evaluate((field, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** How many shots the player has fired, or `Infinity` once the match is over. */
async function turnsOn(screen: Locator) {
  const text = await screen.innerText();
  return /Mission\s(Accomplished|Failed)/.test(text)
    ? Infinity
    : Number(/(\d+)\sshots?\sfired/.exec(text)?.[1]);
}

test('a terminal invites a browser, and wins', async ({ game, page, server }, testInfo) => {
  const terminal = new Console(testInfo.outputPath(), ['--server', `127.0.0.1:${server.port}`]);
  try {
    await terminal.sees('Enter begins');
    await terminal.answer('\r', 'Invite a friend');
    const [, code] = await terminal.answer(`2\r${KEYS.down}1\r`, /the code (\w{6})/);
    await page.goto(`/join/${code}`);
    await page.getByRole('button', { name: /^Play/ }).click();
    await game.button('Random').click();
    await game.part('ready').click();
    await terminal.sees('Mission Briefing');
    await terminal.answer('\r', 'Enter accepts');
    await openBattle(terminal, game);
    await terminal.answer(`${(await fleetOf(game))[0]}\r`, 'Mission Accomplished');
    await expect(game.part('verdict')).toHaveText('Your Rival Wins!');

    await game.button('Rematch').click();
    await terminal.sees('Enter accepts their rematch');
    await terminal.answer('\r', 'Placement');
    await expect(game.part('ready')).toBeVisible();
  } finally {
    terminal.close();
  }
});

test('a match that the terminal saved opens in the replay page', async ({ page }, testInfo) => {
  const terminal = new Console(testInfo.outputPath(), ['--dev']);
  await terminal.sees('Enter begins');
  await terminal.answer('\r\r\r\r/win\r', 'Mission Accomplished').finally(() => terminal.close());
  const folder = testInfo.outputPath('matches');
  await page.goto('/replay');
  await page.locator('input[type=file]').setInputFiles(join(folder, readdirSync(folder)[0]));
  await expect(page.getByRole('grid', { name: 'Waters of Officer' })).toBeVisible();
});

test('/terminal plays a whole match against the server', async ({ game, page }) => {
  await page.goto('/');
  await game.wayToPlay('Terminal edition');
  const screen = game.part('terminal').locator('.xterm-rows');
  const answer = async (keys, wanted) => {
    await page.keyboard.type(keys);
    await expect(screen).toContainText(wanted);
  };
  await answer('', 'Enter begins');
  await answer('\n', 'Play the AI');
  await answer('\n\n', 'Mission Briefing');
  await answer('\n\n', /PLAYER TURN.*~ water {3}o miss {3}X hit {3}S ship/);
  await answer('/win\n', 'A square is one letter');
  // Pasted far ahead: whatever is left over at the finish must not be taken for an answer there.
  const squares = [...'ABCDEFGH'].flatMap((letter) =>
    [...'12345678'].map((number) => `${letter}${number}\r`),
  );
  await paste(page, squares.join(''));
  // A wait for each turn, since one wait for the whole match would time the machine.
  for (let turn = 1; turn <= squares.length; turn++)
    await expect.poll(() => turnsOn(screen)).toBeGreaterThanOrEqual(turn);
  await expect(screen).toContainText(/Mission (Accomplished|Failed).*\/replay\/\w+/);
  await answer('q', 'You have left the bridge');
  await game.button('Start again').click();
  await answer('\n', /You are Guest \d+/);
});

test('/terminal can be read and played on a phone, upright and on its side', async ({
  another,
}) => {
  const phone = await another(PHONE);
  await phone.page.goto('/terminal');
  const screen = phone.part('terminal').locator('.xterm-rows');
  for (const wanted of ['Enter begins', 'Play the AI', 'Mission Setup', 'Briefing', 'Placement']) {
    await expect(screen).toContainText(wanted);
    await phone.button('Enter').tap();
  }
  await expect(screen).toContainText(/Enemy Fleet.*Your Fleet.*PLAYER TURN/);
  await expect(screen).toBeInViewport({ ratio: 1 });
  const typeSize = () => screen.evaluate((rows) => parseFloat(getComputedStyle(rows).fontSize));
  expect(await typeSize()).toBeGreaterThanOrEqual(11);

  await phone.page.setViewportSize({ width: 844, height: 390 });
  await expect(screen).toContainText('Skirmish against Officer');
  await expect(phone.button('Enter')).toBeInViewport({ ratio: 1 });
  expect(await typeSize()).toBeGreaterThanOrEqual(11);
});

/** Presses Enter on each of these screens in turn. */
async function pressOn(screen: Locator, ...titles: string[]) {
  for (const title of titles) {
    await expect(screen).toContainText(title);
    await screen.page().keyboard.press('Enter');
  }
}

test('Tab leaves /terminal, but where it chooses a ship, and Shift+Tab always does', async ({
  game,
  page,
}) => {
  await page.goto('/terminal');
  const screen = game.part('terminal').locator('.xterm-rows');
  const input = game.part('terminal').getByRole('textbox');
  await expect(screen).toContainText('Enter begins');
  await page.keyboard.press('Tab');
  await expect(input).not.toBeFocused();

  await input.focus();
  await pressOn(screen, 'Enter begins', 'Play the AI', 'Mission Setup', 'Briefing');
  await expect(screen).toContainText('Placement');
  await page.keyboard.press('Tab');
  await expect(input).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(page.getByRole('link', { name: 'Home' })).toBeFocused();

  await input.press('Control+c');
  await expect(screen).toContainText('You have left the bridge');
  await page.keyboard.press('Tab');
  await expect(input).not.toBeFocused();
});

test('on a phone, keys do nothing to a screen that is too large to be shown, but Quit does', async ({
  another,
}) => {
  const phone = await another(PHONE);
  const { page } = phone;
  await page.goto('/terminal');
  const screen = phone.part('terminal').locator('.xterm-rows');
  await pressOn(screen, 'Enter begins', 'Play the AI');
  await expect(screen).toContainText('Mission Setup');
  for (const key of ['Down', 'Down', 'Right', 'Right']) await phone.button(key).tap();
  await page.setViewportSize({ width: 844, height: 390 });
  await pressOn(screen, 'Grand', 'Briefing', 'Placement');
  await expect(screen).toContainText('PLAYER TURN');

  await page.setViewportSize(PHONE.viewport);
  await expect(screen).toContainText('This screen needs');
  await page.keyboard.type('a1\n');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(screen).toContainText('PLAYER TURN');
  await page.keyboard.type('b2\n');
  const [{ id }] = (await phone.ask('GET', 'me/matches')).open;
  const firstShot = async () =>
    (await phone.ask('GET', `matches/${id}/events`)).events.find(
      ({ type }) => type === 'ShotFired',
    );
  await expect.poll(firstShot).toMatchObject({ square: { row: 1, col: 1 } });

  await page.setViewportSize(PHONE.viewport);
  await expect(screen).toContainText('This screen needs');
  await phone.button('Quit').tap();
  await expect(screen).toContainText('You have left the bridge');
});

test('/terminal follows the page’s language, and keeps its place when that changes', async ({
  another,
}) => {
  const { page } = await another({ locale: 'de-DE' });
  const [german, spanish] = ['de', 'es'].map((code) => readLanguage(code).messages);
  await page.goto('/terminal');
  const screen = page.getByTestId('terminal').locator('.xterm-rows');
  await pressOn(screen, german.terminal['welcome.keys']);
  await expect(screen).toContainText(german.terminalOnline.playAi);
  await page.keyboard.press('2');

  await switchLanguage(page, 'es-ES');
  await expect(screen).toContainText(`> 2 ${spanish.terminalOnline.invite}`);
});
