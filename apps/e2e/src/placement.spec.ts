import { expect, test } from './fixtures';

test.beforeEach(({ game }) => game.play());

test('a ship grabbed by its last square lands under the preview', async ({ game }) => {
  await game.carry(game.docked('Carrier'), 'C8', 0.95);
  await expect(game.part('preview')).toHaveAttribute('data-legal', 'true');
  const preview = await game.part('preview').boundingBox();
  await game.drop();
  await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, C4 across');
  expect(await game.placed('Carrier').boundingBox()).toEqual(preview);
});

test('an overlap or an overhang shows before the drop, and is refused with its reason', async ({
  game,
}) => {
  await game.drag(game.docked('Carrier'), 'C3');
  for (const [label, reason] of [
    ['C1', 'The Battleship would overlap the Aircraft Carrier.'],
    ['E8', 'The Battleship would hang over the edge.'],
  ]) {
    await game.carry(game.docked('Battleship'), label);
    await expect(game.part('preview')).toHaveAttribute('data-legal', 'false');
    await game.drop();
    await expect(game.part('status')).toHaveText(reason);
  }
  await expect(game.part('placed-ship')).toHaveCount(1);
});

test('a ship turned at the edge shifts, and keeps its direction when dragged', async ({ game }) => {
  await game.docked('Carrier').click();
  await game.square('own', 'J2').click();
  await game.button('Rotate').click();
  await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, F2 down');
  await game.drag(game.placed('Carrier'), 'D7', 0.5);
  await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, B7 down');
});

test('R turns a ship while it is being dragged, about the square by which it is held', async ({
  game,
  page,
}) => {
  await game.carry(game.docked('Carrier'), 'E5', 0.5);
  await page.keyboard.press('r');
  await expect
    .poll(async () => {
      const { width, height } = await game.part('ship-in-hand').boundingBox();
      return Math.round(height / width);
    })
    .toBe(5);
  await game.drop();
  await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, C5 down');
});

test('Random with a ship in hand, and then a click, leaves exactly the fleet', async ({
  game,
  page,
}) => {
  await game.docked('Submarine').click();
  await game.button('Random').click();
  const { x, y } = await game.pointOn(game.square('own', 'E5'));
  await page.mouse.click(x, y);
  await expect(game.part('placed-ship')).toHaveCount(5);
  await game.button('Clear').click();
  await expect(game.part('placed-ship')).toHaveCount(0);
});

test('Escape takes back a stray letter, and lets go of a ship', async ({ game, page }) => {
  await expect(game.square('own', 'A1')).toBeFocused();
  await game.type('a1\nc1\ne1\ng1\ni1');
  for (const key of ['d', 'Escape']) await page.keyboard.press(key);
  await game.type('e2');
  await expect(game.part('status')).toContainText('Move or rotate the Submarine');
  await page.keyboard.press('Escape');
  await expect(game.part('status')).toContainText('Your fleet is in place');
});

test('a half-placed fleet survives a reload', async ({ game, page }) => {
  await game.docked('Destroyer').click();
  await page.keyboard.press('r');
  await game.square('own', 'B2').click();
  await expect(game.placed('Destroyer')).toBeVisible();
  await page.reload();
  await expect(game.part('placed-ship')).toHaveAccessibleName('Destroyer, B2 down');
});

test.describe('zoomed to 150% in a short window', () => {
  test.use({ viewport: { width: 420, height: 460 }, deviceScaleFactor: 1.5 });

  test('the ship stays under the pointer in a scrolled page', async ({ game }) => {
    await game.page.getByRole('main').evaluate((main) => main.scrollTo(0, main.scrollHeight));
    await expect(game.part('status')).not.toBeInViewport();
    await game.carry(game.docked('Submarine'), 'H5', 0.5);
    const ship = await game.pointOn(game.part('ship-in-hand'));
    const square = await game.pointOn(game.square('own', 'H5'));
    expect(Math.hypot(ship.x - square.x, ship.y - square.y)).toBeLessThan(3);
    await game.drop();
    await expect(game.placed('Submarine')).toHaveAccessibleName('Submarine, H4 across');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('ships are dragged and tapped into place, and the small map swaps in', async ({ game }) => {
    const carrier = await game.pointOn(game.docked('Carrier').locator('bs-ship'));
    await game.swipe(carrier, await game.pointOn(game.square('own', 'B5')));
    await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, B3 across');
    await game.swipe(
      await game.pointOn(game.placed('Carrier')),
      await game.pointOn(game.square('own', 'F6')),
    );
    await expect(game.placed('Carrier')).toHaveAccessibleName('Aircraft Carrier, F4 across');
    await game.docked('Patrol').tap();
    await game.square('own', 'A1').tap();
    await expect(game.placed('Patrol')).toHaveAccessibleName('Patrol Boat, A1 across');

    await game.button('Random').tap();
    await game.ready();
    await game.button('Show your fleet').tap();
    await expect
      .poll(async () => (await game.square('own', 'A1').boundingBox()).width)
      .toBeGreaterThan(32);
  });

  test('Ready is in view on a small screen, and a zoomed chart pans under a held ship', async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await game.play('Grand');
    await expect(game.part('ready')).toBeInViewport({ ratio: 1 });
    await game.carry(game.docked('Carrier'), 'C5');
    await page.mouse.move(340, (await game.pointOn(game.square('own', 'C5'))).y);
    await expect(game.square('own', 'C15')).toBeInViewport();
  });

  test('under russian, the whole chart and Ready are in view, upright and on its side', async ({
    game,
    page,
  }) => {
    await game.play('Russian');
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [844, 340],
      [667, 320],
    ]) {
      await page.setViewportSize({ width, height });
      for (const part of [game.square('own', 'A1'), game.square('own', 'J10'), game.part('ready')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const overflow = (main) => main.scrollHeight - main.clientHeight;
      await expect.poll(() => page.getByRole('main').evaluate(overflow)).toBe(0);
    }
  });

  for (const [way, viewport, stroke] of [
    ['upright', { width: 360, height: 640 }, { x: -150, y: 0 }],
    ['on its side', { width: 640, height: 320 }, { x: 0, y: -70 }],
  ] as const) {
    test(`${way}, a swipe along the dock scrolls it, and one to the chart drags a ship`, async ({
      game,
      page,
    }) => {
      await game.play('Russian');
      await page.setViewportSize(viewport);
      const dock = page.getByRole('group', { name: 'Dock' });
      const first = await game.pointOn(game.docked('Battleship').locator('bs-ship'), 0.1);
      await game.swipe(first, await game.pointOn(game.square('own', 'B4')));
      await expect(game.placed('Battleship')).toHaveAccessibleName('Battleship, B4 across');

      const from = await game.pointOn(game.part('dock-ship').nth(2));
      await game.swipe(from, { x: from.x + stroke.x, y: from.y + stroke.y });
      await expect
        .poll(() => dock.evaluate(({ scrollLeft, scrollTop }) => scrollLeft + scrollTop))
        .toBeGreaterThan(20);
      await expect(game.part('status')).toContainText('Move or rotate the Battleship');
      await expect(game.part('placed-ship')).toHaveCount(1);
    });
  }

  test('with large text, every button stays on the screen', async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    for (const name of ['Rotate', 'Random', 'Clear', 'Layouts', 'Last layout', 'Ready'])
      await expect(game.button(name)).toBeInViewport({ ratio: 0.99 });
  });

  test('a swipe on open water scrolls the page', async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 460 });
    await game.swipe(
      await game.pointOn(game.square('own', 'I5')),
      await game.pointOn(game.square('own', 'A5')),
    );
    await expect(game.part('status')).not.toBeInViewport();
    await expect(game.part('placed-ship')).toHaveCount(0);
  });
});

test('the keyboard’s cursor shows over a ship, and only while the board has the focus', async ({
  game,
  page,
}) => {
  await game.drag(game.docked('Carrier'), 'B1');
  await expect(game.part('cursor')).toBeHidden();
  await game.square('own', 'A1').press('ArrowDown');
  const pixelsOf = async (part) => Object.values((await part.boundingBox()) ?? {}).map(Math.round);
  await expect
    .poll(() => pixelsOf(game.part('cursor')))
    .toEqual(await pixelsOf(game.square('own', 'B1')));
  await page.keyboard.press('Tab');
  await expect(game.part('cursor')).toBeHidden();
});
