import { expect, PHONE, test } from './fixtures';
import { confirm, gather } from './party-room';
import { fleetOf, meet } from './people';
import { PASSWORD, signUp } from './set-up';

const signIn = (game, name) => game.ask('POST', 'sessions', { name, password: PASSWORD });

async function shuffled(game) {
  await game.part('random').click();
  await expect(game.part('ready')).toBeEnabled();
  return fleetOf(game);
}

async function saveAs(game, name) {
  await game.button('Layouts').click();
  await game.page.getByLabel('Save this fleet as').fill(name);
  await game.page.keyboard.press('Enter');
  await expect(game.button(`Use ${name}`)).toBeVisible();
  await game.page.keyboard.press('Escape');
}

test('the last layout is one tap away on another device, under rules that it fits', async ({
  game,
  another,
}) => {
  await signUp(game, 'Anne');
  await game.play();
  await expect(game.button('Last layout')).toBeDisabled();
  const classic = await shuffled(game);
  await game.ready();
  await game.startBattle('Skirmish');

  const phone = await another(PHONE);
  await signIn(phone, 'Anne');
  await phone.play('Tabletop');
  await phone.button('Last layout').tap();
  await expect.poll(() => fleetOf(phone)).toEqual(classic);
  await phone.ready();
  expect(await fleetOf(phone)).toEqual(classic);
});

test('a layout is saved by name, offered only where it is legal, and deleted', async ({
  game,
  page,
}) => {
  await game.play();
  await expect(game.square('own', 'A1')).toBeFocused();
  await game.type('a1\nb1\nc1\nd1\ne1');
  await expect(game.part('ready')).toBeEnabled();
  const stacked = await fleetOf(game);
  await saveAs(game, '<b>Stack</b>');
  await shuffled(game);
  await game.button('Layouts').click();
  await page.getByLabel('Save this fleet as').fill('<B>stack</B>');
  await game.button('Save').click();
  await expect(page.getByRole('alert')).toContainText('a different layout of that name');
  await game.button('Use <b>Stack</b>').press('Enter');
  await expect.poll(() => fleetOf(game)).toEqual(stacked);
  await game.ready();

  const rules = { contact: 'forbidden' };
  const { id } = await game.ask('POST', 'matches', { preset: 'classic', ai: ['recruit'], rules });
  await page.goto(`/match/${id}`);
  await game.button('Layouts').click();
  await expect(game.part('saved-layout')).toContainText('For other rules');
  await expect(game.button('Use <b>Stack</b>')).toHaveCount(0);
  await game.button('Delete <b>Stack</b>').press('Enter');
  await game.button('Delete <b>Stack</b> for good').press('Enter');
  await expect(page.getByText('You have saved none yet.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.button('Last layout')).toBeDisabled();
});

test('the layouts, and the fleet on the chart, follow a change of player in the tab', async ({
  game,
  page,
  another,
}) => {
  const ben = await another();
  await signUp(game, 'Anne');
  await signUp(ben, 'Ben');
  await meet(game, ben);
  await shuffled(game);
  await saveAs(game, 'Anne’s');
  const bens = await shuffled(ben);
  await saveAs(ben, 'Ben’s');
  await game.button('Layouts').click();

  await signIn(game, 'Ben');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => fleetOf(game)).toEqual(bens);
  await game.button('Layouts').click();
  await expect(game.part('saved-layout')).toHaveText(['Ben’s']);
});

test('a party’s phone has the last layout too, and its dialog goes when placing is over', async ({
  game: screen,
  another,
}) => {
  const { code, phones } = await gather(screen, another, ['Anne', 'Ben']);
  const [anne, ben] = phones;
  await anne.play();
  // A party letters its columns, so the same squares have other labels.
  const picture = async () => (await anne.boardOf('own')).map((text) => !text.endsWith('open'));
  await shuffled(anne);
  const classic = await picture();
  await anne.ready();

  await anne.page.goto(`/room/${code}`);
  await anne.button('Start battle').tap();
  await anne.button('Last layout').tap();
  await expect.poll(picture).toEqual(classic);
  await anne.button('Layouts').tap();
  await expect(anne.page.getByRole('dialog')).toBeVisible();
  await ben.button('Back to the lobby').tap();
  await confirm(ben, 'Go back');
  await expect(anne.page.getByRole('dialog')).toHaveCount(0);
});
