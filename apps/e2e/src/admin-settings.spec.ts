import { expect, test } from './fixtures';
import { becomeAdmin } from './set-up';

test.use({ serverFlags: ['--contact=Room 12'], timezoneId: 'Asia/Kolkata' });

test('an admin sets up the site and closes it, losing nothing to a slip or to another tab', async ({
  game: admin,
  page,
  server,
}) => {
  await becomeAdmin(admin, server, 'Anne');
  await page.goto('/admin');
  const section = (name) => page.getByRole('navigation').getByRole('link', { name });
  await section('Settings').click();
  const field = (label) => page.getByLabel(label, { exact: true });
  const save = page.getByRole('button', { name: /^Save/ });
  await expect(field('Contact')).toHaveValue('Room 12');
  await expect(field('Contact')).not.toBeEditable();
  await expect(page.getByText('Fixed by --contact')).toBeVisible();

  const rules = '<b>Be kind.</b>\nNo stalling.';
  await field('Name').fill('Harbour Club');
  await field('Accent colour').fill('teal');
  await field('House rules').fill(rules);
  await field('Announcement').fill('Cup on Friday');
  await save.click();
  await expect(field('Shown until')).toBeFocused();
  await field('Shown until').fill('2099-01-31T17:30');
  await save.click();
  await expect(page.getByRole('alert')).toContainText('A colour must be written like');
  await field('Accent colour').fill('2A9');
  await expect(field('Pick a colour')).toHaveValue('#22aa99');

  await admin.ask('PATCH', 'admin/settings', { name: 'Their Club', privacyNote: 'Theirs' });
  await save.click();
  await expect(page.getByText('saved here meanwhile: Their Club')).toBeVisible();
  await expect(field('Privacy note')).toHaveValue('Theirs');
  await section('Audit').click();
  await expect(page.getByRole('main')).toContainText('name: none → Their Club');
  await section('Settings').click();
  await expect(field('House rules')).toHaveValue(rules);

  await field('Members only').check();
  await expect(page.getByText('Guests’ matches go on without them')).toBeVisible();
  await field('Members’ code').fill('Blue Peter');
  await admin.button('Save and shut guests out').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await expect(field('Accent colour')).toHaveValue('#22aa99');
  expect(await admin.ask('GET', 'site')).toMatchObject({
    name: 'Harbour Club',
    houseRules: rules,
    privacyNote: 'Theirs',
    announcement: { text: 'Cup on Friday', endsAt: Date.UTC(2099, 0, 31, 12) },
    membersOnly: true,
  });

  await page.getByRole('link', { name: 'Earlier changes' }).click();
  await page.getByText('house rules', { exact: true }).click();
  await expect(page.getByText('<b>Be kind.</b>')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Blue Peter');
});
