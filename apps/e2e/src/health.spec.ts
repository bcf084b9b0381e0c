import { expect, test } from './fixtures';
import { tamper, verifies } from './sabotage';
import { becomeAdmin } from './set-up';

test('Overview asks for a person, and Health follows the repair and a lost server', async ({
  game: admin,
  page,
  server,
}) => {
  await becomeAdmin(admin, server, 'Warden');
  await admin.ask('POST', 'matches', { preset: 'classic' });
  await tamper(server, 'DELETE FROM seats');
  expect(await verifies(server)).toBe(false);
  await page.clock.install();
  const main = page.getByRole('main');
  const expectOnceRefreshed = (text) =>
    expect(async () => {
      await page.clock.fastForward(10_000);
      await expect(main).toContainText(text, { timeout: 2000 });
    }).toPass();

  await page.goto('/admin');
  const concerns = page.getByRole('region', { name: 'Needs attention' });
  await expect(concerns.getByRole('listitem')).toHaveText([
    'The last verify found a fault: run battleship verify --repair.',
  ]);
  await concerns.getByRole('link', { name: 'See Health' }).click();
  await expect(page.getByRole('region', { name: 'Storage' })).toContainText('1 fault');

  expect(await verifies(server, '--repair')).toBe(true);
  await expectOnceRefreshed('All is well');
  await expect(concerns).toHaveCount(0);

  await server.kill();
  await expectOnceRefreshed(/cannot answer just now.*may no longer be true/s);
  await expect(main).not.toContainText('All is well');
  await server.start();
  await expectOnceRefreshed('All is well');
});
