import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { BUTTON, LINK, PART, TEXT } from './names';
import { deploy, fleetOf, meet } from './people';

const FLEET = [
  { name: 'Cutter', length: 3 },
  { name: 'Skiff', length: 2 },
];
const unaimed = (boards) =>
  boards.map((board) => board.map((square) => square.replace(', aimed at', '')));

/** A duel that the first to fire wins in seven shots, with their boards as they were after every move. */
async function playDuel(one, other) {
  const id = await meet(one, other, { preset: 'classic', rules: { size: 8, fleet: FLEET } });
  const [winner, loser] = await deploy(one, other);
  const seat = [one, other].indexOf(winner);
  const ships = await fleetOf(loser);
  const labels = (await loser.boardOf('own')).map((square) => square.split(',')[0]);
  const water = labels.filter((label) => !ships.includes(label));
  const shots = [ships[0], water[0], water.at(-1), ...ships.slice(1)];
  const look = async () => unaimed([await winner.boardOf('own'), await winner.boardOf('enemy')]);
  const seen = [await look()];
  for (const [turn, label] of shots.slice(0, -1).entries()) {
    await winner.fire(label);
    seen.push(await look());
    await loser.fire(labels[turn * 2 + 9 * (turn % 2)]);
    await expect(winner.part(PART.turn)).toHaveText(TEXT.yourTurn);
    seen.push(await look());
  }
  await winner.fire(shots.at(-1));
  await expect(winner.part(PART.verdict)).toHaveText(TEXT.youWin);
  return { id, winner, seat, seen };
}

test('a replay shows each board as it was in play, both ways, and is reviewed', async ({
  game,
  another,
}) => {
  const { id, winner, seat, seen } = await playDuel(game, await another());
  const { page } = winner;
  await expect(winner.part('seals')).toHaveText('Seals checked: nobody’s ships moved.');
  await page.getByRole('link', { name: LINK.review }).click();
  await expect(winner.part(PART.summary)).toContainText(/^Guest \d+ won/);
  await expect(winner.part('caption')).toContainText(/^Guest \d+ won/);
  await expect(page.locator('bs-board bs-ship')).toHaveCount(4);
  await page.getByLabel('Ships shown').selectOption(String(seat));

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const look = async () => [
    await winner.boardOf(`seat-${seat}`),
    await winner.boardOf(`seat-${1 - seat}`),
  ];
  for (const [move, boards] of seen.entries()) {
    await expect(winner.part(PART.move)).toHaveText(`${move} / 13`);
    expect(await look()).toEqual(boards);
    await page.keyboard.press('ArrowRight');
  }
  for (const [move, boards] of [...seen.entries()].reverse()) {
    await winner.button(BUTTON.back).click();
    await expect(winner.part(PART.move)).toHaveText(`${move} / 13`);
    expect(await look()).toEqual(boards);
  }
  await page.getByLabel('Speed').selectOption('8');
  await winner.button(BUTTON.play).click();
  await expect(winner.part('caption')).toContainText(/sinks .* chance was/);
  await expect(winner.part(PART.move)).toHaveText('13 / 13');
  expect(requests).toEqual([]);

  await page.getByRole('radio', { name: 'Moves' }).check();
  await page.keyboard.press('ArrowLeft');
  await expect(winner.part(PART.move)).toHaveText('12 / 13');
  await page.keyboard.press('End');
  await expect(winner.part('moves').getByRole('button', { name: 'Sank' }).last()).toHaveAttribute(
    'aria-current',
    'step',
  );
  await winner.part('moves').getByRole('button').nth(2).click();
  await expect(page).toHaveURL(`/replay/${id}?move=3&as=${seat}`);
  await page.reload();
  await expect.poll(look).toEqual(seen[3]);

  await page.getByLabel('Heat map').check();
  await expect(winner.part('legend')).toContainText(/0%\s+\d+%/);
  await expect(page.getByRole('gridcell', { name: /%, aimed at$/ })).toHaveCount(1);
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Moves' })).toBeChecked();
  await page.keyboard.press('ArrowLeft');
  await expect(winner.part(PART.move)).toHaveText('3 / 13');

  await winner.part('captain-review').nth(seat).getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('heading', { name: /^Try again: 1 of/ })).toBeFocused();
  await winner.type('z9');
  await expect(winner.part('try-answer')).toContainText('A to H');
  await winner.type('d4');
  await expect(winner.part('try-answer')).toContainText('D4');
  await winner.button('Show the best').click();
  await expect(winner.part('try-answer')).toHaveText(/^[A-H]\d: \d+%\. None was better\.$/);
  await winner.button('Back to the replay').click();

  await winner.button(BUTTON.next).click();
  await winner.button('Play on from here').click();
  await winner.button('Start').click();
  await expect(winner.part(PART.turn)).toHaveText(TEXT.yourTurn);
  expect([await winner.boardOf('own'), await winner.boardOf('enemy')]).toEqual(seen[4]);
});

test('an exported match opens from a file, unless it has been edited', async ({ game, page }) => {
  await game.startBattle();
  await game.exchange('A1');
  const id = page.url().slice(-16);
  expect((await game.ask('GET', `matches/${id}/review`)).code).toBe('not-finished');
  await game.endGame();
  await page.getByRole('link', { name: LINK.review }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export' }).click();
  const text = readFileSync(await (await download).path(), 'utf8');
  const summary = await game.part(PART.summary).innerText();

  await page.goto('/replay');
  const open = (buffer) =>
    page
      .getByLabel('A match that was exported')
      .setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer });
  await open(Buffer.from(text.replace(/"result":"\w+"/, '"result":"sunk"')));
  await expect(page.getByRole('alert')).toContainText('Move 1: ');
  await open(Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 4)}`, 'utf16le'));
  await expect(game.part(PART.move)).toHaveText('0 / 2');
  await expect(game.part(PART.summary)).toHaveText(summary);
});
