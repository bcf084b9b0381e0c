import { expect, test } from './fixtures';
import { LABEL, PART } from './names';
import { becomeAdmin } from './set-up';

const REGISTER = [
  'Klasse 7b;;',
  'Nr;Name;Vorname',
  '1;García;José',
  '',
  '2;B;Anna',
  '3;B;Anna',
  '4;Honey;Miss',
  '5;<b>Bold</b>;Al',
].join('\r\n');

test('a teacher brings a register, and a pupil signs in from a slip', async ({
  game: teacher,
  page,
  another,
  server,
}) => {
  await becomeAdmin(teacher, server, 'Miss Honey');
  await page.goto('/admin/players');
  await page.getByRole('link', { name: 'Accounts for a class' }).click();
  const bring = (buffer) =>
    page
      .getByLabel('Or a CSV file')
      .setInputFiles({ name: '7b.csv', mimeType: 'text/csv', buffer });
  await bring(Buffer.from(REGISTER, 'latin1'));
  await expect(page.getByRole('alert')).toContainText('letters on line 3 cannot be read');
  await bring(Buffer.from(`\ufeff${REGISTER}`, 'utf16le'));

  const main = page.getByRole('main');
  await expect(main).toContainText('“Klasse 7b” looks like a title');
  await expect(main).toContainText('“Anna B” is the same as, or too like, “Anna B” on line 5');
  await teacher.button('Make 5 accounts').click();
  await expect(page.getByRole('alert')).toContainText('No account was made');
  await page.getByLabel('Make an account for line 7').uncheck();
  await teacher.button('Shorten or number them').click();
  await expect(page.getByLabel('Name on line 6')).toHaveValue('Anna B 2');
  await page.getByLabel('Name on line 5').fill('Anna Bell');
  await page.getByLabel('Class or group').fill('7b');

  // Replies are lost, though the accounts have been made.
  await page.route('**/api/admin/class', async (route) => {
    const headers = await route.request().allHeaders();
    await fetch(`${server.url}/api/admin/class`, {
      method: 'POST',
      headers: { cookie: headers.cookie },
      body: route.request().postData(),
    });
    await route.abort();
  });
  await teacher.button('Make 4 accounts').click();
  await expect(page.getByRole('alert')).toContainText('trying');
  await page.unrouteAll({ behavior: 'wait' });
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  const slips = page.getByRole('list', { name: 'Slips' }).getByRole('listitem');
  await expect(slips).toContainText(['José García', 'Anna Bell', 'Anna B 2', 'Al <b>Bold</b>']);

  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Audit', exact: true }).click();
  await asked;
  await page.getByLabel('Language of the slips').selectOption('Deutsch');
  await expect(slips.first()).toContainText('Passwort');
  await page.emulateMedia({ media: 'print' });
  await expect(teacher.button('Print')).toBeHidden();
  const [address, name, password] = await slips.first().getByRole('definition').allInnerTexts();

  const pupil = await another();
  await pupil.page.goto(address);
  await pupil.button('Sign in').click();
  const dialog = pupil.page.getByRole('dialog');
  await dialog.getByLabel(LABEL.name).fill(name);
  await dialog.getByLabel(LABEL.password).fill(password);
  await dialog.getByRole('button', { name: 'Sign in', exact: true }).click();
  await expect(pupil.part(PART.playerName)).toHaveText('José García');
});
