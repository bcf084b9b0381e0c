import { expect, test } from './fixtures';

test.beforeEach(({ game }) => game.arriveWith({ pace: 'instant', muted: true }));

const VERDICT = /^\s*(You Win!|AI Wins!)\s*$/;

for (const [preset, ships, squares] of [
  ['Grand', 8, 225],
  ['Salvo', 5, 100],
]) {
  test(`${preset} is played to its end`, async ({ game }) => {
    await game.startBattle(preset);
    await game.fightToTheEnd((labels) => game.type(labels.join('\n')));
    await expect(game.part('verdict')).toHaveText(VERDICT);
    await expect(game.shipsOn('enemy')).toHaveCount(ships);
    expect(await game.boardOf('enemy')).toHaveLength(squares);
  });
}

test('Russian shows the margin while placing, and free water after a sinking', async ({ game }) => {
  await game.play('Russian');
  await game.square('own', 'A1').click();
  await expect(game.square('own', 'E2')).toHaveAccessibleName('E2, too close to a ship');
  await game.docked('Gunboat').click();
  await game.square('own', 'E2').click();
  await expect(game.part('status')).toContainText('The Gunboat would touch the Battleship');
  await game.button('Random').click();
  await game.ready();
  await game.fightToTheEnd(([label]) => game.type(label));
  await expect(game.part('verdict')).toHaveText(VERDICT);
  expect([...(await game.boardOf('enemy')), ...(await game.boardOf('own'))].join()).toContain(
    'free water',
  );
});

test('Tabletop is played by keyboard alone, and shows no wreck until the end', async ({
  game,
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (locator) => {
    while (!(await locator.evaluate((element) => element === document.activeElement)))
      await press('Tab');
  };
  await page.goto('/');
  await tabTo(game.button('New game'));
  await press('Enter');
  await tabTo(page.getByRole('radio', { name: /^Classic/ }));
  await press('ArrowDown', 'ArrowDown', 'Enter');

  await expect(game.square('own', 'A1')).toBeFocused();
  await press('ArrowRight', 'r', 'Enter');
  await expect(game.placed('Carrier')).toHaveAccessibleName('Carrier, A2 down');
  await game.type('k1');
  await expect(game.part('status')).toHaveText('Rows run from A to J.');
  for (const typed of ['g1', '4 H', 'i-5', 'J07']) await game.type(typed);
  await tabTo(game.part('ready'));
  await press('Enter');

  await expect(game.square('enemy', 'A1')).toBeFocused();
  await press('ArrowDown', 'Enter', 'Enter');
  await expect(game.square('enemy', 'B1')).toHaveAccessibleName(/^B1, (hit|miss)$/);
  await game.fightToTheEnd(async ([label]) => {
    await expect(game.shipsOn('enemy')).toHaveCount(0);
    await game.type(label.toLowerCase());
  });
  await expect(game.part('verdict')).toBeFocused();
  await expect(game.shipsOn('enemy')).toHaveCount(5);
  await press('Tab', 'Enter');
  await expect(game.part('ready')).toBeVisible();
});

test('custom rules say when the fleet cannot fit, and are remembered', async ({ game, page }) => {
  await page.goto('/');
  await game.button('New game').click();
  for (const name of [/^Custom/, /^8$/, 'May not touch', 'Salvo']) {
    await page.getByRole('radio', { name, exact: true }).check();
  }
  for (let added = 0; added < 4; added++) await game.button('One more Dreadnought').click();
  await expect(page.getByRole('alert')).toContainText('cannot fit on 8 × 8 without touching');
  await expect(game.button('Start')).toBeDisabled();
  for (let removed = 0; removed < 3; removed++) await game.button('One fewer Dreadnought').click();
  await game.button('Start').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Custom · Officer');

  await game.startBattle();
  await expect(game.part('fire')).toHaveText('Fire 0 of 6');
  expect(await game.boardOf('enemy')).toHaveLength(64);
});

test('a best of three keeps its score through a reload, and then starts afresh', async ({
  game,
  page,
}) => {
  await page.goto('/');
  await game.button('New game').click();
  await page.getByRole('radio', { name: 'Best of 3' }).check();
  await game.button('Start').click();
  for (const [score, standing, next] of [
    ['0–0', 'You trail the series 0–1.', 'Next match'],
    ['0–1', 'The Officer takes the series 2–0.', 'Play again'],
  ]) {
    await game.button('Random').click();
    await game.ready();
    await page.reload();
    await expect(game.part('series')).toHaveText(`${score}, best of 3`);
    await game.endGame();
    await expect(game.part('standing')).toHaveText(standing);
    await game.button(next).click();
  }
  await expect(game.part('series')).toHaveText('0–0, best of 3');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('Skirmish is played to its end by touch', async ({ game, page }) => {
    await page.goto('/');
    await game.button('New game').tap();
    await page.getByRole('radio', { name: /^Skirmish/ }).tap();
    await game.button('Start').tap();
    await game.button('Random').tap();
    await game.button('Ready').tap();
    await expect(game.part('turn')).toBeVisible();
    await game.fightToTheEnd(async ([label]) => {
      await game.square('enemy', label).tap();
      await game.part('fire').tap();
    });
    await expect(game.part('verdict')).toHaveText(VERDICT);

    await page.setViewportSize({ width: 740, height: 360 });
    for (const part of ['verdict', 'play-again'])
      await expect(game.part(part)).toBeInViewport({ ratio: 1 });
    // The scene fills so small a screen, and the boards lie below it.
    await game.part('own-board').evaluate((board) => board.scrollIntoView({ block: 'center' }));
    for (const part of ['enemy-board', 'own-board'])
      await expect(game.part(part)).toBeInViewport({ ratio: 1 });
  });

  test('15 x 15 zooms to squares of 32 px or more, and nothing else scrolls sideways', async ({
    game,
    page,
  }) => {
    const check = async (side) => {
      for (const [width, height] of [
        [740, 360],
        [360, 740],
      ]) {
        await page.setViewportSize({ width, height });
        expect((await game.square(side, 'A1').boundingBox()).width).toBeGreaterThanOrEqual(32);
        const ends = await page
          .locator('html, header, main')
          .evaluateAll((all) => all.map((box) => box.offsetLeft + box.scrollWidth));
        expect(ends).toEqual([width, width, width]);
      }
    };
    await game.play('Grand');
    await check('own');
    await game.button('Random').tap();
    await game.ready();
    await check('enemy');
    await game.fire('O15');
    await game.button('Whole chart').tap();
    for (const corner of ['A1', 'O15']) await expect(game.square('enemy', corner)).toBeInViewport();
  });
});
