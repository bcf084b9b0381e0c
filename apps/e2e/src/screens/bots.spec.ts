import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { HttpClient, SocketClient } from '@battleship/client';
import { expect, test } from '../fixtures';
import { resign } from '../people';
import { becomeAdmin, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

const EXAMPLE = join(__dirname, '../../../../dist/examples/bot.js');

test('a bot is made, started, renamed, given a new token and deleted', async ({
  game,
  page,
  server,
}) => {
  const url = `http://127.0.0.1:${server.port}`;
  const [name, newName] = [LONG_NAMES[2], '<b>Kraken</b>'];
  const [row, dialog] = [game.part('bots').getByRole('listitem'), page.getByRole('dialog')];
  const field = page.getByLabel('The bot’s token');
  await signUp(game, LONG_NAMES[0]);
  await page.goto('/account');

  await page.getByLabel('What is your bot called?').fill(LONG_NAMES[0]);
  await game.button('Make bot').click();
  await expect(page.getByRole('alert')).toHaveText('That name is taken. Choose another.');
  await page.getByLabel('What is your bot called?').fill(name);
  await page.keyboard.press('Enter');
  await expect(row).toContainText(`${name}BotWaiting for it to connect`);
  await expect(page.locator('bs-bot-token')).toBeInViewport({ ratio: 1 });
  const token = await field.inputValue();
  await expect(game.part('bot-command')).toHaveText(
    `BATTLESHIP_TOKEN=${token} node dist/examples/bot.js http://harbour.test:${server.port}`,
  );
  const socket = new SocketClient({ url, token });
  try {
    await expect(row).toContainText('Online');
    await row.scrollIntoViewIfNeeded();
    await expectToFit(page, 'bots-token');
  } finally {
    socket.close();
  }
  await expect(row).toContainText('Last seen');

  await game.button(`Rename ${name}`).click();
  await expectToFit(page, 'bots-rename', dialog.getByRole('button', { name: 'Rename' }));
  await dialog.getByLabel('New name').fill(newName);
  await page.keyboard.press('Enter');
  await expect(row.getByRole('link')).toHaveText(newName);
  await expect(row.getByRole('button', { name: 'Rename' })).toBeFocused();

  await row.getByRole('button', { name: 'New token' }).click();
  await dialog.getByRole('button', { name: 'New token' }).click();
  await expect(field).not.toHaveValue(token);
  const who = async (token) => new HttpClient({ url, token }).me();
  expect(await who(token)).toMatchObject({ code: 'not-signed-in' });
  expect(await who(await field.inputValue())).toMatchObject({
    value: { player: { name: newName } },
  });
  await page.reload();
  await expect(row).toHaveCount(1);
  await expect(field).toHaveCount(0);

  await row.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(row).toHaveCount(0);
});

test('a bot is labelled in a result and in its replay', async ({ game, page, server }) => {
  await signUp(game, 'Anne');
  const { token } = await game.ask('POST', 'me/bots', { name: LONG_NAMES[2] });
  const url = `http://127.0.0.1:${server.port}`;
  const { id, code } = await game.ask('POST', 'matches', { preset: 'classic' });
  const bot = spawn(process.execPath, [EXAMPLE, url, code], {
    env: { BATTLESHIP_TOKEN: token },
  });
  try {
    await page.goto(`/match/${id}`);
    await game.button('Random').click();
    await game.part('ready').click();
    for (const square of ['A1', 'A2']) await game.fire(square);
    await resign(game);
    await expect(page.locator('bs-rival-strip')).toContainText(`${LONG_NAMES[2]}Bot1500?`);
    await expect(game.button('Rematch')).toBeVisible();
  } finally {
    bot.kill();
  }
  await page.goto(`/replay/${id}`);
  await expect(game.part('captain-review').last()).toContainText(`${LONG_NAMES[2]}Bot`);
  await expectToFit(page, 'bots-replay');
});

test('staff see whose a bot is, and its owner sees its ban', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  const owner = await another();
  await becomeAdmin(admin, server, LONG_NAMES[0]);
  const { id: ownerId } = await signUp(owner, LONG_NAMES[3]);
  const make = async (maker, name) => (await maker.ask('POST', 'me/bots', { name })).player.id;
  const [botId, ownBotId] = [await make(owner, LONG_NAMES[2]), await make(admin, 'Kraken')];
  await make(owner, LONG_NAMES[4]);
  const offered = page.locator('bs-action-bar').getByRole('button');

  await page.goto(`/admin/players/${ownBotId}`);
  await expect(page.getByRole('main')).toContainText('This is your own bot');
  await expect(offered).toHaveCount(0);

  await page.goto(`/admin/players/${ownerId}`);
  await admin.button('Ban').click();
  await expect(page.getByRole('dialog')).toContainText('The same goes for their 2 bots.');
  await page.keyboard.press('Escape');
  await admin.ask('POST', `admin/players/${botId}/ban`, { reason: 'Endless stalling' });
  await page.getByRole('link', { name: LONG_NAMES[2] }).click();
  await expect(page.getByRole('link', { name: LONG_NAMES[3] })).toBeVisible();
  await expect(page.locator('bs-player-tags')).toHaveText(/Bot.*banned/);
  await expect(offered).toHaveText([
    'Rename',
    'Lift ban',
    'Sign out everywhere',
    'Hide from leaderboards',
    'Void all matches',
    'Restore matches',
    'Erase',
  ]);
  await expectToFit(page, 'bots-admin');

  await owner.page.goto('/account');
  const [banned, other] = [0, 1].map((at) => owner.part('bots').getByRole('listitem').nth(at));
  await expect(banned).toContainText(/Banned for good: .?Endless stalling/);
  await expect(banned.getByRole('button')).toHaveText(['New token']);
  await expect(owner.button('Make bot')).toHaveCount(0);
  await other.scrollIntoViewIfNeeded();
  await expectToFit(owner.page, 'bots-banned');
});
