import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { loseToAi } from './losses';
import { deploy, exchangeShots } from './people';
import { QuickDuel } from './quick-duel';
import { signUp } from './set-up';

const crew = (server, ...names) =>
  Promise.all(names.map((name) => HeadlessPlayer.signUp(server.url, name)));
const destroyer = (part) => (sector) => sector.ships.at(-1).squares[part];
const water = (sector) => sector.openSquares().find((square) => !sector.shipAt(square));

/** The squares of a small board of 10 x 10 whose middles lie under one of its shapes. */
const squaresUnder = (board, shape) =>
  board
    .locator(`.${shape}`)
    .evaluate((path) =>
      [...'ABCDEFGHIJ']
        .flatMap((letter, row) =>
          [...Array(10).keys()]
            .filter((col) => path.isPointInFill(new DOMPoint(col + 0.5, row + 0.5)))
            .map((col) => letter + (col + 1)),
        )
        .join(' '),
    );

test('a quick match is listed and rated, and shows on profiles and the leaderboard', async ({
  game,
  page,
  another,
}) => {
  const [other, onlooker] = [await another(), await another()];
  const [winner, loser] = ['<i>Ada</i>', '韩梅梅'];
  await signUp(game, winner);
  await signUp(other, loser);
  await page.goto('/');
  await game.wayToPlay('Classic');
  await other.page.goto('/quick');
  await expect(game.part('rival')).toHaveText(new RegExp(`^${loser}\\s*1500\\?$`));
  await exchangeShots(await deploy(game, other));
  await expect(game.part('clock')).toHaveText(/^0:[2-4]\d$/);

  await onlooker.page.goto('/watch');
  await onlooker.part('live-matches').getByRole('link', { name: winner }).click();
  await other.button('Resign').click();
  await other.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(game.part('rating-change')).toHaveText('Rating 1541 (+41).');
  await expect(onlooker.part('headline')).toHaveText(`${winner} wins`);

  await page.goto('/leaderboards');
  await expect(game.part('leaders').getByRole('link', { name: loser })).toContainText('1459?');
  await game.part('leaders').getByRole('link', { name: winner }).click();
  await expect(game.part('rating')).toHaveText('1541');
  await expect(page.getByRole('img', { name: 'From 1500 to 1541 over one duel' })).toBeVisible();
  await expect(game.part('history')).toContainText(
    new RegExp(`Won\\s*\\+41\\s*${loser}.*Rated Classic`),
  );
  await expect(game.part('hiding-map').getByRole('gridcell', { name: /, 100%$/ })).toHaveCount(17);

  await other.page.goto(page.url());
  await other.button('More').click();
  await expect(other.button('Report')).toBeVisible();
  await expect(other.part('hiding-map')).toHaveCount(0);
});

test('a quick match with nobody there can be cancelled, and offers the AI at once', async ({
  game,
  page,
}) => {
  await page.goto('/quick');
  await expect(page.getByRole('main')).toContainText('As a guest you play unrated');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await game.wayToPlay('Classic');
  await expect(page.getByRole('main')).toContainText('Looking for a rival');
  await game.button('Play the Officer meanwhile').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Classic · Officer');
});

test('a date is written as the reader’s locale writes it', async ({ game, page, another }) => {
  const { id } = await signUp(game, 'Ada');
  await page.goto(`/players/${id}`);
  await expect(page.getByRole('main')).toContainText(/At sea since \d+ [A-Z][a-z]+ \d{4}/);

  const hungarian = await another({ locale: 'hu-HU' });
  await hungarian.page.goto(page.url());
  await expect(hungarian.page.getByRole('main')).toContainText(/At sea since \d{4}\. \S+\. \d+\./);
});

test('a card follows its match through an outage, and stays to say who won', async ({
  game,
  page,
  server,
}) => {
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await page.goto('/watch');
  await expect(page.getByRole('heading', { name: 'All quiet at sea' })).toBeVisible();
  const duel = await QuickDuel.begin(...(await crew(server, 'Ada', 'Ben')));
  const [first, second] = [await duel.fire(destroyer(0)), await duel.fire(water)];
  const [one, other] = [first.player.name, second.player.name];
  const card = game.part('live-matches').getByRole('link');
  const board = (name) => card.getByRole('img', { name, exact: true });
  await expect(board(`${other}: 5 of 5 ships afloat, after 1 hit and 0 misses`)).toBeVisible({
    timeout: 15_000,
  });
  await expect(board(`${one}: 5 of 5 ships afloat, after 0 hits and 1 miss`)).toBeVisible();
  await expect(game.part('card-news')).toHaveText(`${one} to fire`);
  const box = await card.boundingBox();

  await page.route('**/api/matches/live*', (route) => route.abort());
  await expect(card).toContainText('Reconnecting…');
  await duel.fire(destroyer(1));
  await page.unrouteAll();
  const struck = board(`${other}: 4 of 5 ships afloat, after 2 hits and 0 misses`);
  await expect(struck).toBeVisible();
  expect(await squaresUnder(struck, 'wrecks')).toBe(other === 'Ada' ? 'J1 J2' : 'A9 A10');
  // A wreck is quiet, and the rest of the fleet is under the fog.
  expect(await squaresUnder(struck, 'flames')).toBe('');
  expect(await squaresUnder(struck, 'ships')).toBe('');
  expect((await squaresUnder(struck, 'fog')).split(' ')).toHaveLength(98);
  await expect(card).toContainText('Live');

  await duel.resign(second);
  await expect(game.part('card-news')).toHaveText(`${one} won`);
  expect(await card.boundingBox()).toEqual(box);
  await expect(card).toHaveAttribute('href', `/replay/${duel.id}`);
  expect(sockets).toEqual([]);
});

test('a new match takes the place of an old result, unless somebody is on that card', async ({
  game,
  page,
  server,
}) => {
  const players = await crew(server, 'Ada', 'Ben');
  const cards = game.part('live-matches').getByRole('link');
  const linksTo = (...addresses) =>
    expect(async () => {
      await page.clock.fastForward(5000);
      expect(await cards.evaluateAll((links) => links.map((link) => link.pathname))).toEqual(
        addresses,
      );
    }).toPass();
  const won = await (await QuickDuel.begin(...players)).skirmish(2);
  await page.clock.install();
  await page.goto('/watch');
  await cards.focus();
  await won.resign(players[0]);
  await linksTo(`/replay/${won.id}`);
  await page.clock.fastForward(60_000);

  const next = await QuickDuel.pair(...players);
  await linksTo(`/replay/${won.id}`, `/match/${next.id}`);
  await expect(cards.first()).toBeFocused();
  await cards.first().blur();
  const last = await QuickDuel.pair(...(await crew(server, 'Cleo', 'Dan')));
  await linksTo(`/match/${last.id}`, `/match/${next.id}`);
});

test('a profile shows form and final positions, and a page past the last is the last', async ({
  game,
  page,
  server,
}) => {
  const [ada, ben] = await crew(server, 'Wolfeschlegelsteinha', 'Ben');
  const duels = [];
  for (const loser of [ben, ada]) {
    duels.push(await (await QuickDuel.begin(ada, ben)).skirmish(2));
    await duels.at(-1).resign(loser);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`/players/${ada.player.id}?page=9`);
  await expect(page).toHaveURL(/\?page=1$/);
  await expect(game.part('history').getByRole('listitem')).toHaveText([/Lost/, /Won/]);
  await expect(page.getByRole('main')).not.toContainText('Page');
  const latest = game.part('history').getByRole('listitem').first().getByRole('img');
  await expect(latest.first()).toHaveAccessibleName(
    'Ben: 5 of 5 ships afloat, after 1 hit and 0 misses',
  );
  expect(await squaresUnder(latest.last(), 'ships')).toBe(
    'B2 B3 B4 B5 B6 D9 E3 E9 F3 F9 G3 G9 H5 H6 H7 J1 J2',
  );
  expect(await squaresUnder(latest.last(), 'flames')).toBe('J1');
  expect(await squaresUnder(latest.last(), 'fog')).toBe('');
  const lines = await page.locator('h1 bdi').evaluate((name) => name.getClientRects().length);
  expect(lines).toBe(1);

  const form = game.part('form').getByRole('link');
  await expect(form.first()).toHaveAccessibleName(/^Won, /);
  await expect(form.last()).toHaveAccessibleName(/^Lost, /);
  await form.first().click();
  await expect(page).toHaveURL(`/replay/${duels[0].id}`);
});

test('a long history is paged, from its heading', async ({ game, page, server }) => {
  const [ada] = await crew(server, 'Ada');
  for (let match = 0; match < 21; match++) await loseToAi(ada, 'recruit');
  await page.goto(`/players/${ada.player.id}?page=99999999`);
  await expect(page.getByRole('main')).toContainText('Page 2 of 2');
  await expect(game.part('history').getByRole('listitem')).toHaveCount(1);
  await expect(game.part('form').getByRole('link')).toHaveCount(10);
  await page.getByRole('link', { name: 'Newer' }).click();
  await expect(game.part('history').getByRole('img')).toHaveCount(40);
  await expect(page.getByRole('heading', { name: 'Matches' })).toBeFocused();
});
