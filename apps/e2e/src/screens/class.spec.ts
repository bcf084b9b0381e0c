import { expect, test } from '../fixtures';
import { becomeAdmin } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('the list, the preview and the slips of a class fit', async ({ game, page, server }) => {
  await becomeAdmin(game, server, LONG_NAMES[0]);
  await page.goto('/admin/players/new');
  const rows = ['María Fernanda García López', ...LONG_NAMES].map((name) => `${name}\t7b`);
  await page.getByLabel('Names').fill(['Year 7', 'Name\tClass', ...rows].join('\n'));
  await expectToFit(page, 'class-list');

  await game.button('Preview').click();
  await expect(page.getByRole('main')).toContainText('2 names need mending');
  await expectToFit(page, 'class-preview');

  await game.button('Shorten or number them').click();
  await expect(page.getByLabel('Name on line 3')).toHaveValue('María Fernanda G L');
  await game.button('Make 7 accounts').click();
  await expect(page.getByRole('heading', { name: '7 accounts are ready' })).toBeVisible();
  await expectToFit(page, 'class-slips');
});
