import { readFileSync } from 'node:fs';
import { playOut } from './finished-match';
import { expect, test } from './fixtures';
import { PASSWORD } from './set-up';

const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

/** Gives the page a share sheet, which notes what it is sent and ends as `window.sheetEnds` says. */
function addShareSheet(page, takesFiles = true) {
  return page.addInitScript((takesFiles) => {
    window.shared = [];
    navigator.canShare = ({ files }) => takesFiles || !files;
    navigator.share = async ({ files = [], text, url }) => {
      const pictures = files.map(({ name, type, size }) => [name, type, size > 10_000]);
      window.shared.push({ during: window.event?.type, link: url ?? text, pictures });
      if (window.sheetEnds) throw new DOMException('', window.sheetEnds);
    };
  }, takesFiles);
}

/** Waits for the picture too, since a tap that comes before it has to wait. */
async function openReplay({ page }, id) {
  const picture = page.waitForEvent('requestfinished', (request) =>
    /picture\?lang=en$/.test(request.url()),
  );
  await page.goto(`/replay/${id}`);
  await picture;
  await expect(page.getByTestId('summary')).toBeVisible();
  await expect(page.getByTestId('seals')).toContainText('Fair play');
}

test('without a share sheet, a dialog has the picture and the link', async ({
  game,
  page,
  server,
  baseURL,
}) => {
  const { id } = await playOut(server, ['Anne', 'Ben']);
  await page.goto(`/replay/${id}?move=2`);
  await game.button('Share').press('Enter');
  await expect(page.getByLabel('Link to the replay')).toHaveValue(`${baseURL}/replay/${id}`);
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 1200);
  await expect(game.button('Copy')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.button('Copied')).toBeVisible();

  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Save the picture' }).press('Enter');
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe(`battleship-${id}.png`);
  expect(sizeOf(readFileSync(await saved.path()))).toEqual([1200, 630]);
  await page.keyboard.press('Escape');
  await expect(game.button('Share')).toBeFocused();

  await page.route('**/picture?lang=en', (route) => route.abort());
  await page.reload();
  await game.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('could not be drawn. The link still works.');
});

test('a share sheet gets the link and the picture during the tap', async ({
  game,
  page,
  server,
}) => {
  const { id } = await playOut(server, ['Anne', 'Ben']);
  const room = await game.ask('GET', `matches/${id}/room`);
  // As a server answers that others reach at another address.
  await page.route('**/room', (route) =>
    route.fulfill({ json: { ...room, origin: 'https://ships.example' } }),
  );
  await addShareSheet(page);
  await openReplay(game, id);
  await page.evaluate(() => (window.sheetEnds = 'AbortError'));
  await game.button('Share').click();
  expect(await page.evaluate(() => window.shared)).toEqual([
    {
      during: 'click',
      link: `https://ships.example/replay/${id}`,
      pictures: [[`battleship-${id}.png`, 'image/png', true]],
    },
  ]);
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.evaluate(() => (window.sheetEnds = 'NotAllowedError'));
  await game.button('Share').click();
  await game.button('Send with…').click();
  await expect(page.getByRole('alert')).toContainText('Copy the link');
});

test('an early tap waits for the picture, and a sheet that takes no files gets the link', async ({
  game,
  page,
  server,
  baseURL,
}) => {
  const { id } = await playOut(server, ['Anne', 'Ben']);
  await addShareSheet(page, false);
  const picture = await page.request.get(`${server.url}/api/matches/${id}/picture`);
  const held = new Promise((resolve) => page.route('**/picture?lang=en', resolve));
  await page.goto(`/replay/${id}`);
  await expect(game.part('summary')).toBeVisible();
  await game.button('Share').click();
  await (await held).fulfill({ response: picture });
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toMatchObject([{ link: `${baseURL}/replay/${id}`, pictures: [] }]);
});

test.describe('on a closed server', () => {
  test.use({ serverFlags: ['--members-code=Blue Peter'] });

  test('a member shares a result with its picture', async ({ game, page }) => {
    const member = { name: 'Anne', password: PASSWORD, membersCode: 'Blue Peter' };
    await game.ask('POST', 'accounts', member);
    await game.startBattle();
    await game.exchange('A1');
    await game.endGame();
    await game.button('Share').click();
    await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 1200);
  });
});
