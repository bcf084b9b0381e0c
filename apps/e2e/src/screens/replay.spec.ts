import { playOut, SHORT_RULES, signIn } from '../finished-match';
import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { expectToFit, LONG_NAMES } from './fit';

const [WINNER, LOSER] = [LONG_NAMES[2], LONG_NAMES[0]];

test('a duel’s replay, review and Try again fit', async ({ game, page, server }) => {
  const { id } = await playOut(server, [WINNER, LOSER]);
  await signIn(game, LOSER);
  await page.goto(`/replay/${id}?move=99`);
  await expect(game.part('summary')).toBeVisible();
  await expect(game.part('seals')).toContainText('Fair play');
  await expectToFit(page, 'replay-duel', game.button('Play'));

  await game.button('Try again').last().click();
  await game.button('Show the best').click();
  await expectToFit(page, 'replay-try-again', game.button('Next shot'));
  await game.button('Back to the replay').click();

  await page.getByRole('radio', { name: 'Moves' }).check();
  await game.button('More').click();
  await expectToFit(page, 'replay-moves', game.button(`Report ${WINNER}`));
});

test('the dialogs of a replay fit', async ({ game, page, server }) => {
  const { id } = await playOut(server, [WINNER, LOSER]);
  await page.goto(`/replay/${id}?move=4`);
  await game.button('Play on from here').click();
  await expectToFit(page, 'replay-branch', game.button('Start'));
  await game.button('Cancel').click();

  await game.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCSS('opacity', '1');
  await expectToFit(page, 'replay-share', game.button('Copy'));
});

test('a party’s replay fits', async ({ game, page, server }) => {
  const { id } = await playOut(server, LONG_NAMES, { preset: 'party', rules: SHORT_RULES });
  await page.goto(`/replay/${id}?move=999`);
  await expect(game.part('summary')).toBeVisible({ timeout: 40_000 });
  await expectToFit(page, 'replay-party', game.button('Play'));
});

test('the page that opens a file fits, and so does its replay', async ({ game, page, server }) => {
  const { id } = await playOut(server, [WINNER, LOSER]);
  const file = Buffer.from(JSON.stringify(await game.ask('GET', `matches/${id}/export`)));
  await page.goto('/replay');
  const picker = page.getByLabel('A match that was exported');
  const open = (buffer) =>
    picker.setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer });
  await open(file.subarray(0, 99));
  await expect(page.getByRole('alert')).toBeVisible();
  await expectToFit(page, 'replay-file', picker);
  await open(file);
  await expect(game.part('summary')).toBeVisible();
  await expectToFit(page, 'replay-of-file', game.button('Open another'));
});

test('an invitation fits, for its host and for whoever opens it', async ({
  game,
  page,
  server,
}) => {
  const host = await HeadlessPlayer.signUp(server.url, WINNER);
  const request = { preset: 'russian', rated: false, bestOf: 3 };
  const { id, code } = await host.ask('POST', 'matches', request);
  await page.goto('/join/CDFGHJ');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectToFit(page, 'join-code', game.button('Find the match'));
  await page.goto(`/join/${code}`);
  await expect(game.part('host')).toContainText(WINNER);
  await expectToFit(page, 'join', game.part('join'));

  await signIn(game, WINNER);
  await page.goto(`/match/${id}`);
  await expect(game.part('room-code')).toHaveText(code);
  await expectToFit(page, 'invite', game.button('Copy'));

  await (await HeadlessPlayer.signUp(server.url, LOSER)).ask('POST', 'matches/join', { code });
  await page.context().clearCookies();
  await page.goto(`/join/${code}`);
  await expectToFit(page, 'join-taken', page.getByRole('link', { name: 'Watch instead' }));
});
