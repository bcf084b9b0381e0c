import { expect, test } from './fixtures';
import { BUTTON, PART, TEXT } from './names';

test('a newcomer drags a fleet into place, fights the AI to the end and plays again', async ({
  game,
  page,
}) => {
  const frames = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
  );
  await game.play();
  await expect(game.part(PART.ready)).toBeDisabled();
  for (const [index, label] of ['A1', 'C2', 'E3', 'G4', 'I5'].entries()) {
    await game.drag(game.part(PART.dockShip).nth(index), label);
  }
  await game.ready();
  await expect(game.square('own', 'C5')).toHaveAccessibleName('C5, Battleship');
  await expect(game.shipsOn('enemy')).toHaveCount(0);

  await game.exchange('E5');
  await expect(game.part(PART.status)).toContainText(
    /(Hit|Miss) at E5\.\s*They (hit|missed) at [A-J]\d+\./,
  );
  await game.chooseSettings('Instant', 'Fire on one click');
  await game.fightToTheEnd(([label]) => game.square('enemy', label).click());

  const won = (await game.part('enemy-afloat').innerText()).startsWith('0');
  await expect(game.part(PART.verdict)).toHaveText([TEXT.aiWins, TEXT.youWin][Number(won)]);
  await expect(game.shipsOn('enemy')).toHaveCount(5);
  const squares = await game.boardOf('enemy');
  const hits = squares.filter((text) => /hit|sunk/.test(text)).length;
  const shots = hits + squares.filter((text) => /miss/.test(text)).length;
  await expect(game.part('score').getByRole('row', { name: 'You' }).getByRole('cell')).toHaveText([
    `${shots}`,
    `${hits}`,
    `${Math.round((100 * hits) / shots)}%`,
  ]);

  const told = frames
    .flatMap((frame) => /\[\{"ok.*|\["events.*/.exec(frame) ?? [])
    .flatMap((json) => JSON.parse(json).at(-1).events ?? []);
  const withLayouts = told.filter((event) => JSON.stringify(event).includes('direction'));
  expect(new Set(withLayouts.map(({ type, seat }) => `${type} ${seat ?? ''}`))).toEqual(
    new Set(['FleetPlaced 0', 'MatchFinished ']),
  );

  const finished = page.url();
  await game.button(BUTTON.playAgain).click();
  await expect(game.part(PART.dockShip)).toHaveCount(5);
  await expect(game.part(PART.placedShip)).toHaveCount(0);
  await expect(page).not.toHaveURL(finished);
});

test('a square that was fired at is refused, and costs no turn', async ({ game }) => {
  await game.startBattle();
  await game.exchange('B7');
  await game.square('enemy', 'B7').click();
  await expect(game.part(PART.status)).toContainText('B7 was already fired at');
  await expect(game.part(PART.fire)).toBeDisabled();
  await expect(game.part(PART.turn)).toHaveText(TEXT.yourTurn);
});

test('a double click on Fire is one shot, under hit-again', async ({ game, page }) => {
  await game.startBattle('Russian');
  await game.square('enemy', 'C3').click();
  await game.part(PART.fire).dblclick();
  await expect(game.square('enemy', 'C3')).not.toHaveAttribute('data-mark', 'open');
  await page.reload();
  await expect(
    game.part('enemy-board').locator('[data-mark="hit"], [data-mark="miss"]'),
  ).toHaveCount(1);
});

test('shots typed faster than the server answers are all fired', async ({ game }) => {
  await game.startBattle();
  await game.type('e5\ne6\ne7\ne8');
  await expect(game.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(96);
});

test('a salvo is marked and unmarked before it is fired', async ({ game }) => {
  await game.startBattle('Salvo');
  for (const label of ['A1', 'J10', 'B2', 'J10']) await game.square('enemy', label).click();
  await expect(game.part(PART.fire)).toHaveText('Fire 2 of 5');
  await game.exchange('C3', 'D4', 'E5');
  await expect(game.part('enemy-board').locator('[data-mark="open"]')).toHaveCount(95);
});

test('Help opens in battle, and Restart and End game ask first', async ({ game, page }) => {
  await game.startBattle();
  await game.button('Help').click();
  await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText('Aircraft Carrier');
  await game.button('Close').click();

  await game.button('Restart').click();
  await game.button('Keep playing').click();
  await game.exchange('A1');
  await game.button('Restart').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restart' }).click();
  await game.button('Random').click();
  await game.ready();

  await game.endGame();
  await expect(game.part(PART.verdict)).toHaveText(TEXT.aiWins);
  await expect(game.shipsOn('enemy')).toHaveCount(5);
  await page.getByRole('link', { name: 'Exit' }).click();
  await expect(game.button(BUTTON.play)).toBeVisible();
  expect((await game.ask('GET', 'me/matches')).stats).toEqual({ played: 2, won: 0 });
});

for (const [width, height] of [
  [390, 844],
  [1280, 720],
  [1920, 1080],
]) {
  test(`the whole battle is in view at ${width} x ${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.startBattle();
    for (const name of ['enemy-board', 'own-board', 'status', 'fire']) {
      await expect(game.part(name)).toBeInViewport({ ratio: 1 });
    }
  });
}
