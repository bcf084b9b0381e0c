import { readFileSync } from 'node:fs';
import { playOut, signIn } from './finished-match';
import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { BUTTON, LINK, PART, TEXT } from './names';
import { deploy, fleetOf, meet } from './people';
import { becomeAdmin } from './set-up';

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
  await expect(winner.part('seals')).toHaveText('Fair play: no ship moved during the battle.');
  await page.getByRole('link', { name: LINK.review }).click();
  await expect(winner.part(PART.summary)).toContainText(/^Guest \d+ won/);
  await expect(winner.part('replay-verdict')).toContainText(/^Guest \d+ won/);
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
  await expect(winner.part('try-answer')).toHaveText(/^[A-H]\d: \d+%\. None was better: .+\.$/);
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

test('a file’s replay opens another, with nothing left of the first', async ({
  game,
  page,
  server,
}) => {
  const exported = async (names) => {
    const { id } = await playOut(server, names);
    const buffer = Buffer.from(JSON.stringify(await game.ask('GET', `matches/${id}/export`)));
    return { name: 'match.json', mimeType: 'application/json', buffer };
  };
  const [first, second] = [await exported(['Anne', 'Ben']), await exported(['Cleo', 'Dan'])];
  await page.goto('/replay');
  await page.getByLabel('A match that was exported').setInputFiles(first);
  await expect(game.part(PART.summary)).toContainText('Anne won');
  await page.keyboard.press('End');

  const asking = page.waitForEvent('filechooser');
  await game.button('Open another').press('Enter');
  await (await asking).setFiles(second);
  await expect(game.part(PART.summary)).toContainText('Cleo won');
  await expect(game.part(PART.move)).toHaveText(/^0 \//);
});

test('on a phone the verdict stays in view, and a captain’s own board comes second', async ({
  another,
  server,
}) => {
  const { id } = await playOut(server, ['Anne', 'Ben']);
  const phone = await another(PHONE);
  const boards = phone.page.locator('bs-position-view h2 bdi');
  for (const [name, order] of [
    ['Anne', ['Ben', 'Anne']],
    ['Ben', ['Anne', 'Ben']],
  ]) {
    await signIn(phone, name);
    await phone.page.goto(`/replay/${id}?move=3`);
    await expect(boards).toHaveText(order);
    await expect(phone.part('replay-verdict')).toHaveText(/^Anne won.+/);
    await expect(phone.part('replay-verdict')).toBeInViewport({ ratio: 1 });
  }
  await expect(phone.part('captain-review').locator('bs-face')).toHaveCount(2);
  await expect(phone.page.locator('bs-seat-colour')).toHaveCount(0);
});

test('Try again says that a hit was lucky, and shows the ships that were left', async ({
  game,
  page,
  server,
}) => {
  const { id } = await playOut(server, ['Anne', 'Ben']);
  await page.goto(`/replay/${id}`);
  // Ben fired along the top row, where Anne's Skiff lay from A2.
  await game.part('captain-review').filter({ hasText: 'Ben' }).getByRole('button').click();
  const question = game.part('try-question');
  await expect(question).toHaveText(
    /missed at A1, where the chance was 4%\. Another square had 10%/,
  );
  await expect(game.part('try-fleet').getByRole('img')).toHaveCount(2);
  await game.button('Next shot').click();
  await expect(question).toHaveText(
    /hit at A2, but by luck: the chance was \d%\. Another square had 1\d%/,
  );
});

test('a rated match is no longer called rated once it is voided, or rewound', async ({
  game,
  page,
  server,
}) => {
  const admin = new HeadlessPlayer(server.url);
  await becomeAdmin(admin, server, 'Warden');
  const { id } = await playOut(server, ['Anne', 'Ben'], {
    preset: 'classic',
    rated: true,
    rules: { clockSeconds: 45 },
  });
  const rule = (verb, body) =>
    admin.ask('POST', `admin/matches/${id}/${verb}`, { reason: 'A test', ...body });
  const expectAbout = async (text) => {
    await page.goto(`/replay/${id}`);
    await expect(game.part('replay-about')).toHaveText(text);
  };
  await expectAbout(/^Rated Classic/);
  await rule('void');
  await expectAbout(/^Classic .* Voided$/);
  await rule('unvoid');

  const { events } = await admin.ask('GET', `matches/${id}/events`);
  await rule('rewind', {
    toVersion: events.findLast(({ type }) => type === 'TurnStarted').version,
  });
  const ben = new HeadlessPlayer(server.url);
  await signIn(ben, 'Ben');
  await ben.send(id, { type: 'resign' });
  ben.leave();
  await expectAbout(/^Classic .* Rewound$/);
});
