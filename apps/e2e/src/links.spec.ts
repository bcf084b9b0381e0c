import { expect, test } from './fixtures';
import { LINK, PART } from './names';
import { becomeAdmin, signUp } from './set-up';

test('an invitation opens with whatever has stuck to its link, and can be pasted', async ({
  game,
  page,
  another,
  baseURL,
}) => {
  const host = await another();
  await signUp(host, 'Anne');
  const duel = await host.ask('POST', 'matches', { preset: 'classic' });
  const party = await host.ask('POST', 'matches', { preset: 'party' });
  for (const end of ['.', ').', '%', '?fbclid=abc.']) {
    await page.goto(`/join/${duel.code}${end}`);
    await expect(game.part('host')).toContainText('Anne');
  }
  await page.goto(`/room/${party.code}.`);
  await expect(page.getByRole('textbox')).toBeVisible();
  await expect(page).toHaveURL(`/room/${party.code}`);

  for (const [text, address] of [
    [`${baseURL}/join/${duel.code}?fbclid=abc`, `/join/${duel.code}`],
    [`Come and play: ${baseURL}/room/${party.code}. See you!`, `/room/${party.code}`],
    [`${baseURL}/match/${duel.id}?utm_source=chat`, `/match/${duel.id}`],
  ]) {
    await page.goto('/join');
    await page.getByLabel('Room code').fill(text);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(address);
  }
});

test('links to a match, a replay and a reset open from the end of a sentence', async ({
  game,
  page,
  another,
  server,
}) => {
  const { id } = await signUp(game, 'Anne');
  await game.startBattle();
  await game.exchange('A1');
  const match = page.url();
  await page.goto(`${match}.`);
  await game.endGame();
  await expect(page.getByRole('link', { name: LINK.review })).toBeVisible();
  await page.goto(`${match.replace('/match/', '/replay/')}?move=1).`);
  await expect(game.part(PART.move)).toHaveText(/^1 \//);

  const admin = await another();
  await becomeAdmin(admin, server, 'Warden');
  const { link } = await admin.ask('POST', `admin/players/${id}/reset-link`, { reason: 'Forgot' });
  await page.goto(`${link}?fbclid=abc.`);
  await page.getByLabel('New password').fill('a second chance');
  await game.button('Set password').click();
  await expect(game.part('recovery-code')).toBeVisible();
});
