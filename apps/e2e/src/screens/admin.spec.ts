import { expect, test } from '../fixtures';
import { deploy, exchangeShots, meet, resign } from '../people';
import { becomeAdmin, reportStalling, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test('admin’s pages fit', async ({ game: admin, page, another, server }) => {
  test.slow();
  const [cheat, victim] = [await another(), await another()];
  await becomeAdmin(admin, server, LONG_NAMES[0]);
  const { id: playerId } = await signUp(cheat, LONG_NAMES[2]);
  await signUp(victim, LONG_NAMES[3]);
  const matchId = await meet(cheat, victim);
  await exchangeShots(await deploy(cheat, victim));
  await resign(victim);
  await reportStalling(victim, playerId, matchId);
  await cheat.ask('POST', 'matches', { preset: 'classic', ai: ['admiral'] });
  await admin.ask('POST', `admin/players/${playerId}/hide`, { reason: 'For now', hidden: true });
  const [report] = (await admin.ask('GET', 'admin/reports')).rows;

  for (const [name, path, loaded] of [
    ['overview', '', 'Overview'],
    ['players', '/players', LONG_NAMES[2]],
    ['reports', '/reports', LONG_NAMES[2]],
    ['report', `/reports/${report.id}`, 'reported'],
    ['matches', '/matches', LONG_NAMES[2]],
    ['inspector', `/matches/${matchId}`, 'to fire'],
    ['audit', '/audit', 'For now'],
    ['player', `/players/${playerId}`, 'Admiral'],
  ]) {
    await page.goto(`/admin${path}`);
    await expect(page.getByRole('main')).toContainText(loaded);
    await expectToFit(page, `admin-${name}`);
  }
  await admin.button('Ban').click();
  await expectToFit(
    page,
    'admin-ban',
    page.getByRole('dialog').getByRole('button', { name: 'Ban' }),
  );
});
