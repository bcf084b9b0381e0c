import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { crewOn } from './party-room';
import { PartyTable } from './party-table';
import { becomeAdmin } from './set-up';

const NAMES = ['Anne', 'Bob', 'Cléo'];

async function inBattle(screen, another, server, names = NAMES) {
  const table = new PartyTable(screen, server);
  await table.open(another, names[0]);
  await table.seat(names);
  await table.players[0].send(table.id, { type: 'start' });
  await table.deploy();
  await expect(screen.part('headline')).toHaveText(/ to fire$/);
  return table;
}

const fontSize = (locator) =>
  locator.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));

test('every screen has the same podium and awards, and a rematch keeps the names', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const table = await inBattle(screen, another, server);
  const { phone, id } = table;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await phone.page.route('**/review', (route) => held.then(() => route.continue()));
  await table.fight();
  await expect(phone.part('own-result')).toHaveText('You came 1st of 3.Judging the round…');
  const before = await phone.part('captains').boundingBox();
  release();

  const onlooker = await another();
  await onlooker.page.goto(`/match/${id}`);
  await expect(screen.part('award-sinking')).toContainText('ships sunk');
  const { captains } = await screen.ask('GET', `matches/${id}/review`);
  // Who fires first is the server's dice, so two may be level, and share an award.
  const bestBy = (figureOf) => {
    const best = Math.max(...captains.map(figureOf));
    const level = captains.filter((captain) => figureOf(captain) === best);
    return { best, names: level.map(({ seat }) => NAMES[seat]).join('') };
  };
  const luck = bestBy(({ hits, expectedHits }) => Number((hits - expectedHits).toFixed(1)));
  const aim = bestBy(({ accuracy }) => Math.round(100 * accuracy));
  for (const game of [screen, phone, onlooker]) {
    await expect(game.part('headline')).toHaveText('Anne wins!');
    await expect(game.part('podium').locator('bdi')).toHaveText(NAMES);
    await expect(game.part('award-luck')).toHaveText(
      `Luckiest${luck.names}${luck.best.toFixed(1)} hits more than expected`,
    );
    await expect(game.part('award-aim')).toHaveText(`Best aim${aim.names}${aim.best}% accuracy`);
    await expect(game.button('Share')).toBeVisible();
  }
  await expect(phone.part('own-result')).toContainText(/Your awards?: .*Ship sinker\./);
  expect(await phone.part('captains').boundingBox()).toEqual(before);

  // The new round's names never come, so these can only be the ones that were kept.
  await page.route('**/room', () => undefined);
  await screen.button('Rematch').click();
  await expect(page.getByRole('heading', { name: 'Bring your phones' })).toBeVisible();
  await expect(crewOn(screen).locator('bdi')).toHaveText(NAMES);
  table.leave();
});

test('a round that staff end has no podium and no awards', async ({
  game: screen,
  another,
  server,
}) => {
  const table = await inBattle(screen, another, server);
  await table.fight((match) => match.afloat.length === 2);
  const admin = new HeadlessPlayer(server.url);
  await becomeAdmin(admin, server, 'Grace');
  await admin.ask('POST', `admin/matches/${table.id}/end`, { reason: 'The hall is closing.' });
  for (const game of [screen, table.phone]) {
    await expect(game.part('headline')).toHaveText('No contest');
    await expect(game.part('scene')).toHaveAttribute('data-mood', 'undecided');
    await expect(game.page.getByTestId(/podium|award-|own-result/)).toHaveCount(0);
    await expect(game.part('ocean')).toBeVisible();
  }
  table.leave();
});

test('the shared screen grows with a television, and says loudly that it is offline', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const table = await inBattle(screen, another, server);
  const labels = [screen.button('Pause'), screen.part('headline'), crewOn(screen).first()];
  const sizesAt = async (width, height) => {
    await page.setViewportSize({ width, height });
    return Promise.all(labels.map(fontSize));
  };
  const [large, usual] = [await sizesAt(3840, 2160), await sizesAt(1920, 1080)];
  for (const [at, size] of large.entries()) expect(size).toBeCloseTo(2 * usual[at], 0);

  await expect(screen.part('clock')).toBeVisible();
  await server.kill();
  await expect(screen.part('connection')).toContainText('Connection lost');
  expect(await fontSize(screen.part('connection').locator('p'))).toBeGreaterThanOrEqual(48);
  await expect(screen.part('clock')).toHaveCount(0);
  await server.start();
  for (const player of table.players) await player.watch(table.id);
  await expect(screen.part('clock')).toBeVisible();
  table.leave();
});

for (const [names, size] of [
  [['Anne', 'Bob'], 10],
  [[...NAMES, 'Dan', 'Eve', 'Fay'], 8],
]) {
  test(`a phone aims at squares of 28 px in a party of ${names.length}`, async ({
    game: screen,
    another,
    server,
  }) => {
    const table = await inBattle(screen, another, server, names);
    const { phone } = table;
    const squares = phone.part('enemy-board').getByRole('gridcell');
    await expect(squares).toHaveCount(size ** 2);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [390, 844],
      [844, 390],
    ]) {
      await phone.page.setViewportSize({ width, height });
      const side = async () => (await squares.last().boundingBox()).width;
      await expect.poll(side, `${width} x ${height}`).toBeGreaterThanOrEqual(28);
      for (const part of [squares.last(), phone.part('fire'), phone.part('rival-tab').last()])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    table.leave();
  });
}
