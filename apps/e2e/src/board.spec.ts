import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { begin, gather } from './party-room';
import { resign } from './people';
import { battleAgainstAi, scriptedDuel } from './scripted-duel';

const drawnOn = (game, side, label) => game.square(side, label).locator('bs-mark');
const flamesOn = (game, side) => game.part(`${side}-board`).locator('.flame');

/** The red, green, blue and opacity of the fog in the middle of a square of a 10 x 10 board. */
function fogAt(game, side, row, col) {
  return game
    .part(`${side}-board`)
    .locator('bs-fog canvas')
    .evaluate(
      (canvas, [row, col]) => {
        const at = (index) => ((index + 0.5) * canvas.width) / 10;
        return [...canvas.getContext('2d').getImageData(at(col), at(row), 1, 1).data];
      },
      [row, col],
    );
}

async function duelWithRival(game, server, request?) {
  const rival = await HeadlessPlayer.signUp(server.url, 'Rival');
  return { rival, ...(await scriptedDuel(game, rival, request)) };
}

const SIZES = [
  [360, 640],
  [375, 667],
  [390, 844],
  [640, 360],
  [667, 375],
  [667, 320],
  [844, 340],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

async function expectRoomToAim(game) {
  const cells = (whose) => game.part(`${whose}-board`).getByRole('gridcell');
  await expect(cells('enemy')).toHaveCount(100);
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    const at = `at ${width} x ${height}`;
    const side = async (whose) => (await cells(whose).first().boundingBox()).width;
    for (const part of [game.part('fire'), cells('enemy').first(), cells('enemy').last()])
      await expect(part, at).toBeInViewport({ ratio: 0.99 });
    expect(await side('enemy'), at).toBeGreaterThanOrEqual(28);
    expect(await side('enemy'), at).toBeGreaterThan(1.25 * (await side('own')));
  }
}

test('fog lies on their sea alone, lifts where a shot lands, and follows the theme', async ({
  game,
  server,
}) => {
  const duel = await duelWithRival(game, server);
  await expect(game.part('own-board').locator('bs-fog')).toHaveCount(0);
  expect((await fogAt(game, 'enemy', 1, 6))[3]).toBeGreaterThan(230);
  await duel.trade('B7', 'B7');
  await expect.poll(async () => (await fogAt(game, 'enemy', 1, 6))[3]).toBe(0);
  const [red, , , opacity] = await fogAt(game, 'enemy', 1, 7);
  expect([red < 128, opacity > 230]).toEqual([true, true]);

  await game.chooseSettings('Chart');
  await expect.poll(async () => (await fogAt(game, 'enemy', 1, 7))[0]).toBeGreaterThan(190);
  await resign(game);
  await expect(game.part('verdict')).toBeVisible();
  await expect(game.part('enemy-board').locator('bs-fog')).toHaveCount(1);
  await expect(game.part('own-board').locator('bs-fog')).toHaveCount(0);
});

test('a hit burns until its ship sinks', async ({ game, server }) => {
  const duel = await duelWithRival(game, server);
  await duel.trade('A1 I1', 'A1 I1');
  for (const side of ['own', 'enemy']) await expect(flamesOn(game, side)).toHaveCount(2);
  await duel.trade('I2', 'I2');
  for (const side of ['own', 'enemy']) {
    await expect(flamesOn(game, side)).toHaveCount(1);
    await expect(game.square(side, 'A1').locator('.flame')).toBeVisible();
    await expect(game.part(`${side}-board`).locator('bs-ship.wreck')).toHaveCount(1);
  }
});

for (const [contact, before, afterwards] of [
  ['allowed', 'I1, hit', 2],
  ['forbidden', 'I1, sunk', 1],
]) {
  test(`with no outlines and contact ${contact}, only what must have sunk stops burning`, async ({
    game,
    server,
  }) => {
    const duel = await duelWithRival(game, server, { preset: 'tabletop', rules: { contact } });
    await duel.trade('G1 I1 I2', 'B1 B2 B3');
    await expect(drawnOn(game, 'enemy', 'I2').locator('.wreckage')).toBeVisible();
    await expect(game.square('enemy', 'I1')).toHaveAccessibleName(before);
    await expect(flamesOn(game, 'enemy')).toHaveCount(afterwards);

    // Five hits, and sunk ships of two and three squares.
    await duel.trade('G2 G3', 'B4 B5');
    await expect(game.part('enemy-board').locator('.wreckage')).toHaveCount(5);
    await expect(game.shipsOn('enemy')).toHaveCount(0);
  });
}

test('a shell flies for each new shot, but not on a reload or under reduced motion', async ({
  game,
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.shells = [];
    const note = ({ target }) => {
      const board = target.closest('bs-board');
      const animations = target.getAnimations({ subtree: true });
      window.shells.push({
        board: board.dataset.testid,
        marks: board.querySelectorAll('bs-mark.hit, bs-mark.miss').length,
        lasts: Math.max(...animations.map(({ effect }) => effect.getComputedTiming().endTime)),
      });
    };
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.classList?.contains('shell')) note({ target: node });
    }).observe(document, { childList: true, subtree: true });
  });
  const shells = () => page.evaluate(() => window.shells);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const duel = await duelWithRival(game, server, { preset: 'salvo' });
  await expect(page.locator('.shell')).toHaveCount(0);
  await page.evaluate(() => window.shells.splice(0));

  await game.fire('A1', 'B1', 'B2', 'B3', 'B4');
  await duel.answer('A1', 'B1', 'B2', 'B3', 'B4');
  await expect(page.locator('.shell')).toHaveCount(0);
  const flown = await shells();
  expect(flown.map(({ board }) => board)).toEqual([
    ...Array(5).fill('enemy-board'),
    ...Array(5).fill('own-board'),
  ]);
  expect(flown[0]).toEqual({ board: 'enemy-board', marks: 0, lasts: 560 });
  await expect(flamesOn(game, 'enemy')).toHaveCount(1);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.reload();
  await expect(flamesOn(game, 'enemy')).toHaveCount(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.fire('D1', 'D2', 'D3', 'D4', 'A2');
  await expect(flamesOn(game, 'enemy')).toHaveCount(2);
  expect(await shells()).toEqual([]);
});

test('a mark too many is refused, and one that a sinking costs is named', async ({
  game,
  server,
}) => {
  const duel = await duelWithRival(game, server, { preset: 'salvo' });
  const aimed = async () =>
    (await game.boardOf('enemy'))
      .filter((text) => /aimed at/.test(text))
      .map((text) => text.slice(0, 2));
  for (const label of ['B1', 'B2', 'B3', 'B4', 'B5', 'B6'])
    await game.square('enemy', label).click();
  await expect(game.part('status')).toContainText('All 5 shots are aimed.');
  expect(await aimed()).toEqual(['B1', 'B2', 'B3', 'B4', 'B5']);

  await game.fire('B1', 'B6');
  for (const label of ['D1', 'D2', 'D3', 'D4', 'D5']) await game.square('enemy', label).click();
  await duel.answer('I1', 'I2', 'B1', 'B2', 'B3');
  await expect(game.part('status')).toContainText('so D5 is no longer marked');
  expect(await aimed()).toEqual(['D1', 'D2', 'D3', 'D4']);
});

test('Skirmish does not send a newcomer to the squares beside a hit', async ({ game }) => {
  await battleAgainstAi(game, { preset: 'skirmish' });
  await expect(game.part('hint')).toHaveText('Each ship fills one square, so one hit sinks it.');
});

test('Advanced tells a newcomer not to hoard weapons', async ({ game }) => {
  await battleAgainstAi(game, { preset: 'advanced' });
  await expect(game.part('hint')).toContainText('Use your weapons early.');
});

test('Restart says that it keeps the grid, when Settings has another', async ({ game, page }) => {
  const kept = 'A rematch keeps the 10 × 10 grid. For 12 × 12, start a new game.';
  await game.arriveWith({ gridSize: 12 });
  await battleAgainstAi(game, { preset: 'classic' });
  await game.button('Restart').click();
  await expect(page.getByRole('dialog')).toContainText(kept);
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  await expect(game.part('hint')).toHaveText(kept);
});

test('Play again on an old result leads to a match that can be played', async ({ game, page }) => {
  const first = await battleAgainstAi(game, { preset: 'classic' });
  for (let round = 0; round < 2; round++) {
    await game.endGame();
    await game.part('play-again').click();
    await game.button('Random').click();
    await game.ready();
  }
  await game.endGame();

  const opened = [];
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`/match/${first}`);
    await game.part('play-again').click();
    await expect(game.part('ready')).toBeVisible();
    await expect(game.part('series')).toHaveText('Score 0–3');
    opened.push(page.url());
  }
  expect(opened[1]).toBe(opened[0]);
});

test('going to the rematch from an old result accepts no new offer', async ({
  game,
  page,
  server,
}) => {
  const { id, rival } = await duelWithRival(game, server);
  await resign(game);
  await expect(game.part('verdict')).toBeVisible();
  await rival.send(id, { type: 'rematch' });
  await game.part('play-again').click();
  await game.part('ready').waitFor();
  const second = page.url().slice(-16);
  await rival.send(second, { type: 'resign' });
  await rival.send(second, { type: 'rematch' });

  await page.goto(`/match/${id}`);
  await game.button('Go to the rematch').click();
  await expect(page).toHaveURL(`/match/${second}`);
  await expect(game.part('play-again')).toHaveText(/^\s*Accept/);
  expect((await game.ask('GET', 'me/matches')).open).toEqual([]);
});

test('an onlooker sees the series score, and fog on both seas', async ({
  game,
  page,
  another,
  server,
}) => {
  const duel = await duelWithRival(game, server, { bestOf: 3 });
  await duel.trade('B1', 'B1');
  await resign(game);
  await expect(game.part('verdict')).toBeVisible();
  await duel.rival.send(duel.id, { type: 'rematch' });
  await game.part('play-again').click();
  await expect(game.part('ready')).toBeVisible();

  const onlooker = await another();
  await onlooker.page.goto(page.url());
  await expect(onlooker.part('series-score')).toHaveText(/Best of 3\s*0–1/);
  await expect(onlooker.part('series-score').getByRole('img')).toHaveAccessibleName(/ 0, Rival 1$/);
  await expect(onlooker.page.locator('bs-fog')).toHaveCount(2);
});

test('a captain who has been signed out is offered nothing that would be refused', async ({
  game,
  server,
}) => {
  await duelWithRival(game, server);
  await expect(game.button('Resign')).toBeVisible();
  await game.ask('DELETE', 'sessions/current');
  await expect(game.button('Sign in')).toBeVisible();
  for (const name of ['Resign', 'Signal or report']) await expect(game.button(name)).toHaveCount(0);
});

test('a party’s phone has room to aim, and its ocean’s labels grow with the screen', async ({
  game: screen,
  page,
  another,
}) => {
  const { phones } = await gather(screen, another, ['Anne']);
  await phones[0].button('Add Officer').tap();
  await begin(screen, phones);
  await expect(screen.part('ocean').locator('bs-fog')).toHaveCount(2);
  await expectRoomToAim(phones[0]);

  for (const [width, height] of [
    [1280, 720],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    for (const label of ['.columns', '.owner']) {
      const size = await screen
        .part('ocean')
        .locator(label)
        .first()
        .evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
      expect(size, `${label} at ${width}`).toBeGreaterThan(height / 60);
    }
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const preset of ['classic', 'salvo']) {
    test(`${preset} has squares of 28 px to aim at, and Fire in reach`, async ({
      game,
      server,
    }) => {
      await duelWithRival(game, server, { preset, rules: { clockSeconds: 120 } });
      await expect(game.part('clock')).toBeVisible();
      await expectRoomToAim(game);
    });
  }

  test('the field for typing takes no room until a key is pressed', async ({ game, page }) => {
    await battleAgainstAi(game, { preset: 'classic' });
    const width = async () => (await page.locator('bs-square-entry').boundingBox()).width;
    expect(await width()).toBe(1);
    await page.keyboard.type('b');
    expect(await width()).toBeGreaterThan(44);
    await game.type('7');
    await expect(game.square('enemy', 'B7')).not.toHaveAttribute('data-mark', 'open');
  });

  test('15 x 15 keeps its zoom control when the phone is turned', async ({ game, page }) => {
    await battleAgainstAi(game, { preset: 'grand' });
    await page.setViewportSize({ width: 667, height: 320 });
    await game.button('Whole chart').tap();
    await expect(game.square('enemy', 'O15')).toBeInViewport();
    await game.button('Show your fleet').tap();
    await game.button('Zoom in').tap();
    await expect
      .poll(async () => (await game.square('own', 'A1').boundingBox()).width)
      .toBeGreaterThan(32);
  });

  test('the bar’s menu leads to a question, and takes the focus back', async ({ game, page }) => {
    await battleAgainstAi(game, { preset: 'classic' });
    await game.button('Match menu').tap();
    await game.button('End game').tap();
    await expect(page.getByRole('dialog')).toContainText('End this game?');
    await game.button('Keep playing').tap();
    await expect(game.button('Match menu')).toBeFocused();
  });
});
