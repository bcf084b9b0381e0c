import { expect, test } from '../fixtures';
import { becomeAdmin } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test.use({ serverFlags: ['--privacy-note=The school keeps names and matches for a year.'] });

test('admin’s settings and their audit entries fit', async ({ game: admin, page, server }) => {
  await becomeAdmin(admin, server, LONG_NAMES[0]);
  await admin.ask('PATCH', 'admin/settings', {
    name: LONG_NAMES[2].repeat(2),
    accent: '2a9d8f',
    contact: 'harbour.master@example.org',
    houseRules: `1. Be kind.\n2. Finish what you start.\n${LONG_NAMES[3].repeat(8)}`,
    announcement: { text: 'The winter cup starts on Friday.', endsAt: '2099-01-31T12:00:00Z' },
  });
  await page.goto('/admin/audit');
  await page.getByText('house rules', { exact: true }).click();
  await expectToFit(page, 'admin-settings-audit');

  await page.goto('/admin/settings');
  await page.getByLabel('Members only').check();
  await expect(page.getByText('When you save:')).toBeVisible();
  await expectToFit(page, 'admin-settings', admin.button('Save and shut guests out'));
});
