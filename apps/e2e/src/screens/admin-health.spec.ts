import { expect, test } from '../fixtures';
import { tamper, verifies } from '../sabotage';
import { becomeAdmin } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('Health fits, well and unwell', async ({ game: admin, page, server }) => {
  await becomeAdmin(admin, server, LONG_NAMES[0]);
  await page.goto('/admin/health');
  await expect(page.getByRole('main')).toContainText('All is well');
  await expectToFit(page, 'admin-health');

  const now = Date.now();
  await tamper(
    server,
    `INSERT INTO events (match_id, version, type, schema, data, actor, at)
       VALUES ('aaaabbbbccccdddd', 1, 'MatchCreated', 1, '{', 'system', ${now});
     INSERT INTO tasks VALUES ('resign', 'nobody', 'null', ${now + 540_000}, '', 12);
     INSERT INTO outages VALUES (${now - 9_000_000}, ${now - 600_000});
     CREATE TRIGGER broken BEFORE INSERT ON matches
       BEGIN SELECT RAISE(ABORT, '<b>a fault</b> that takes more than one line of a phone to tell'); END`,
  );
  expect((await admin.ask('GET', 'matches/aaaabbbbccccdddd/events')).code).toBe('match-damaged');
  expect((await admin.ask('POST', 'matches', { preset: 'classic' })).code).toBe('server-fault');
  expect(await verifies(server)).toBe(false);
  await page.reload();
  await expect(page.getByRole('listitem')).toContainText([/verify found/, /damaged/, /failing/]);
  await expect(page.getByRole('row', { name: 'In a request' })).toContainText('<b>a fault</b>');
  await expectToFit(page, 'admin-health-unwell');
  await page.getByRole('link', { name: 'Overview' }).click();
  await expect(page.getByRole('link', { name: 'See Health' })).toBeVisible();
  await expectToFit(page, 'admin-overview-unwell');
});
