import { localDate } from '@battleship/engine';
import { expect, test } from '../fixtures';
import { becomeAdmin, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('admin names a hunt, and inspects it only once it gives nothing away', async ({
  game: admin,
  page,
  another,
  server,
}) => {
  const hunter = await another();
  await becomeAdmin(admin, server, LONG_NAMES[0]);
  await signUp(hunter, LONG_NAMES[2]);
  const [date, longAgo] = [localDate(Date.now()), '2020-02-02'];
  for (const day of [date, longAgo]) await hunter.ask('POST', 'daily', { date: day });
  const main = page.getByRole('main');

  await page.goto('/admin/matches?state=hunt');
  await expect(main).toContainText(`Daily hunt, ${longAgo}`);
  await expect(main).not.toContainText(/Rival|AI|Classic 10/);

  await page.getByRole('link', { name: `Daily hunt, ${date}` }).click();
  await expect(page.getByTestId('embargo')).toContainText('staff wait like everybody else');
  await expectToFit(page, 'admin-hunt-embargo');

  await page.goBack();
  await page.getByRole('link', { name: `Daily hunt, ${longAgo}` }).click();
  await expect(page.getByTestId('seat-1-board')).toBeVisible();
  await expect(page.getByTestId('seat-0-board')).toHaveCount(0);
  await expect(main).not.toContainText(/rewind/i);
  await expectToFit(page, 'admin-hunt');
  await admin.button('End').click();
  await expect(page.getByRole('dialog')).toContainText('not shown the fleet');
});
