import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { LABEL } from '../names';
import { becomeAdmin } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

const NAME = '<b>Year 7</b> WolfeschlegelsteinhausenbergerdorffMemorialCup';

test('admin voids a pairing, then renames its tournament and calls it off', async ({
  game: admin,
  page,
  server,
}) => {
  test.slow();
  await becomeAdmin(admin, server, LONG_NAMES[0]);
  const players = [
    await HeadlessPlayer.signUp(server.url, LONG_NAMES[2]),
    await HeadlessPlayer.signUp(server.url, LONG_NAMES[3]),
  ];
  const [host, rival] = players;
  await host.ask('POST', 'tournaments', { name: 'Office arena', format: 'arena' });
  const settings = { name: NAME, format: 'knockout', listed: true, rated: true };
  const { id, code } = await host.ask('POST', 'tournaments', settings);
  for (const player of players) await player.ask('POST', 'tournaments/join', { code });
  await host.ask('POST', `tournaments/${id}/start`);
  const pairing = async () => (await host.ask('GET', `tournaments/${id}`)).pairings[0];
  const { matchId } = await pairing();
  await rival.send(matchId, { type: 'resign' });
  rival.leave();

  const dialog = page.getByRole('dialog');
  const confirm = async (name) => {
    await dialog.getByLabel(LABEL.reason).fill('Asked for by the school');
    await dialog.getByRole('button', { name, exact: true }).click();
    await expect(dialog).toHaveCount(0);
  };
  await page.goto(`/admin/matches/${matchId}`);
  await admin.button('Void').click();
  await expect(dialog).toContainText('Its pairing’s points are taken away too');
  await confirm('Void');
  await expect.poll(pairing).toMatchObject({ result: 'void' });

  await page.getByRole('link', { name: 'Tournament, round 1' }).click();
  const rows = page.getByRole('table', { name: 'Tournaments' }).locator('tbody tr');
  await expect(rows).toContainText([NAME]);
  await page.getByRole('link', { name: 'Tournaments', exact: true }).click();
  await expect(rows).toContainText([NAME, 'Office arena']);
  await expectToFit(page, 'admin-tournaments');

  await rows.first().getByRole('button', { name: 'Rename' }).click();
  await dialog.getByLabel('New name').fill('Spring Cup');
  await confirm('Rename');
  await expect(rows.first()).toContainText('Spring Cup');
  await rows.first().getByRole('button', { name: 'Call off' }).click();
  await expectToFit(page, 'admin-call-off', dialog.getByRole('button', { name: 'Call off' }));
  await confirm('Call off');
  await expect(rows.first()).toContainText('Cancelled');

  await page.getByRole('link', { name: 'Audit', exact: true }).click();
  await expect(page.getByRole('row', { name: 'Renamed a tournament' })).toContainText(
    `name: ${NAME} → Spring Cup`,
  );
  await page
    .getByRole('row', { name: 'Called off' })
    .getByRole('link', { name: 'Tournament' })
    .click();
  await expect(rows).toContainText(['Spring Cup']);
});
