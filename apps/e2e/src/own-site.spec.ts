import { expect, PHONE } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { cutOff, test, visitOnce } from './installed-app';
import { becomeAdmin } from './set-up';

const MINUTE = 60_000;
const NAME = '<b>Harbour</b> Club';
const TEAL = 'rgb(79, 209, 197)';

async function hostOf(server) {
  const admin = new HeadlessPlayer(server.url);
  await becomeAdmin(admin, server, 'Keeper');
  return async (change) =>
    expect(await admin.ask('PATCH', 'admin/settings', change)).not.toHaveProperty('code');
}

const announcing = (text) => ({ announcement: { text, endsAt: Date.now() + 10 * MINUTE } });

test.use({ colorScheme: 'dark' });

test('a player in a match gets the host’s changes at once, and keeps the look offline', async ({
  game,
  page,
  context,
  server,
}) => {
  const change = await hostOf(server);
  await page.setViewportSize(PHONE.viewport);
  await visitOnce(game);
  await game.startBattle();
  const boards = () =>
    Promise.all(['enemy-board', 'own-board'].map((name) => game.part(name).boundingBox()));
  const before = await boards();

  await change({ name: NAME, accent: '#4fd1c5', ...announcing('Restart at <i>5</i>') });
  const announcement = game.part('announcement');
  await expect(announcement).toHaveText('Restart at <i>5</i>');
  await expect(page).toHaveTitle(`Your turn · ${NAME}`);
  expect(await boards()).toEqual(before);
  const { y, height } = await announcement.boundingBox();
  for (const board of before) expect(y + height).toBeLessThanOrEqual(board.y);

  await game.button('Dismiss the announcement').click();
  await expect(announcement).toBeHidden();
  await change(announcing('Restart at 6'));
  await expect(announcement).toHaveText('Restart at 6');

  await cutOff(context, server);
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(NAME);
  await expect(page).toHaveTitle(NAME);
  await expect(game.part('play')).toHaveCSS('background-color', TEAL);
});

test.describe('with no socket', () => {
  test.use({ serviceWorkers: 'block' });

  test('a stranger’s page follows the site as it closes and opens, by the server’s clock', async ({
    game,
    page,
    server,
  }) => {
    const change = await hostOf(server);
    const afterPoll = (locator) =>
      expect(async () => {
        await page.clock.fastForward(30_000);
        await expect(locator).toBeVisible({ timeout: 1000 });
      }).toPass();
    await page.clock.install({ time: Date.now() + 24 * 60 * MINUTE });
    await page.goto('/');
    await expect(game.part('play')).toBeVisible();

    await change({
      membersCode: 'blue peter',
      contact: 'keeper@example.org',
      houseRules: 'Be kind.\n<b>No</b> stalling.',
      ...announcing('Members only from today'),
    });
    await afterPoll(page.getByText('This server is for members'));
    await expect(game.part('announcement')).toHaveText('Members only from today');
    await game.button('Sign in').click();
    await game.button('I forgot my password').click();
    await expect(page.getByRole('dialog')).toContainText('No recovery code?');
    await expect(game.part('contact')).toHaveText('keeper@example.org');
    await game.button('Cancel').click();

    await page.getByRole('link', { name: 'About this site' }).click();
    await expect(game.part('contact').getByRole('link')).toHaveAttribute(
      'href',
      'mailto:keeper@example.org',
    );
    await expect(game.part('houseRules')).toHaveText(/^Be kind\.\n<b>No<\/b> stalling\.$/, {
      useInnerText: true,
    });
    await page.goBack();
    await expect(page.getByText('This server is for members')).toBeVisible();

    await change({ membersCode: null });
    await afterPoll(game.part('play'));
    await server.kill();
    await expect(game.part('announcement')).toBeVisible();
    await page.clock.fastForward(10 * MINUTE);
    await expect(game.part('announcement')).toBeHidden();
  });
});
