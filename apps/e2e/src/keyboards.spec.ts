import { expect, PHONE, test } from './fixtures';
import { board, crewOn } from './party-room';
import { switchLanguage } from './switch-language';

const KEYS = {
  а: 'KeyF',
  б: 'Comma',
  к: 'KeyR',
  ц: 'KeyW',
  é: 'Digit2',
  2: 'Digit2',
  3: 'Digit3',
};

/** Types as a Russian or a French keyboard does, which Playwright's own cannot, and presses Enter. */
async function typeAbroad({ page }, text) {
  const devtools = await page.context().newCDPSession(page);
  for (const key of text) {
    const stroke = { key, code: KEYS[key] };
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', text: key, ...stroke });
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', ...stroke });
  }
  await page.keyboard.press('Enter');
}

test('another keyboard types squares and shortcuts, in either lettering', async ({ game }) => {
  await game.play('Advanced');
  await expect(game.square('own', 'A1')).toBeFocused();
  await typeAbroad(game, 'ка2');
  await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, A2 down');
  await game.button('Clear').click();

  // Now К is the tenth row, where only a ship that lies across fits, as well as the R key.
  await switchLanguage(game.page, 'ru');
  await game.square('own', 'А1').focus();
  await typeAbroad(game, 'к3');
  await expect(game.part('placed-ship')).toHaveAccessibleName(/К3/);
  await typeAbroad(game, 'кб2');
  await expect(game.part('placed-ship')).toHaveCount(2);

  await switchLanguage(game.page, 'en');
  await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, J3 across');
  await expect(game.placed('Battleship')).toHaveAccessibleName('Battleship, B2 down');
  await game.button('Random').click();
  await game.ready();
  await typeAbroad(game, 'цаé');
  await expect(game.part('fire')).toContainText('Airstrike at A2');
});

test('a party’s phones have the letters of its screen, whatever their language', async ({
  another,
}) => {
  const [screen, phone] = [await another({ locale: 'ru-RU' }), await another(PHONE)];
  await screen.page.goto('/party');
  await phone.page.goto(`/room/${await screen.part('room-code').innerText()}`);
  await board(phone, 'Anne');
  await phone.page.getByRole('radio', { name: 'No clock' }).tap();
  await expect(crewOn(screen)).toHaveCount(1);
  await phone.button('Start battle').tap();
  await phone.part('ready').tap();
  const onScreen = (label) => screen.part('ocean').locator(`[data-square="${label}"]`);
  await expect(onScreen('Л1')).toBeVisible();
  await expect(phone.square('enemy', 'Л1')).toBeVisible();

  await phone.page.reload();
  await expect(phone.square('enemy', 'Л1')).toBeVisible();
  await expect(phone.page.locator('html')).toHaveAttribute('lang', 'en');

  await switchLanguage(screen.page, 'de');
  await expect(phone.square('enemy', 'L1')).toBeVisible();
  await switchLanguage(phone.page, 'ru');
  await expect(phone.square('enemy', 'L1')).toBeVisible();
  await expect(onScreen('L1')).toBeVisible();
});
