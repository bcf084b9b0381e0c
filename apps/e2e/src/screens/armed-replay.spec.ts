import { replay, squaresOf } from '@battleship/engine';
import { signIn } from '../finished-match';
import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { expectToFit, LONG_NAMES } from './fit';

const use = (weapon, row, col, direction?) => ({ weapon, squares: [{ row, col }], direction });
const WINNING = [
  use('barrage', 1, 1),
  use('airstrike', 7, 7),
  use('torpedo', 1, 0, 'across'),
  use('sonar', 5, 6),
  use('strafe', 6, 1, 'across'),
];
const LOSING = [use('sonar', 5, 1), use('sonar', 2, 6)];

/**
 * Every fleet lies from the left edge, on every other row. Seat 0 makes its uses and then, like its
 * allies, fires only at ships. Seat 1 makes its own and then, like its allies, fires only at water.
 */
async function playArmed(server, names, request, lobby = []) {
  const players = await Promise.all(names.map((name) => HeadlessPlayer.signUp(server.url, name)));
  const [host] = players;
  const { id, code } = await host.ask('POST', 'matches', request);
  for (const player of players) await player.ask('POST', 'matches/join', { code });
  for (const player of players) await player.watch(id);
  for (const command of lobby) await host.send(id, command);
  const look = async () => replay(await host.watch(id));

  const { fleet } = (await look()).rules;
  const layout = fleet.map((_, ship) => ({ row: 2 * ship, col: 0, direction: 'across' }));
  for (const player of players) await player.deploy(id, layout);
  const ships = layout.flatMap((placement, ship) => squaresOf(placement, fleet[ship].length));
  const uses = [WINNING, LOSING].map((all) =>
    all.filter(({ weapon }) => fleet.some((ship) => ship.weapon === weapon)),
  );
  for (let match = await look(); match.turn; match = await look()) {
    const { seat, version: turn } = match.turn;
    const { seat: target, sector } = match.rivalsOf(seat).at(-1);
    const wanted = seat % 2 === 0 ? ships : sector.openSquares().filter(({ col }) => col > 4);
    const shot = { squares: [wanted.find((square) => sector.markAt(square) === 'open')] };
    await players[seat].send(id, { type: 'fire', turn, target, ...(uses[seat]?.shift() ?? shot) });
  }
  for (const player of players) player.leave();
  return { id, host };
}

const stepTo = (game, words) => game.part('moves').getByRole('button', { name: words }).click();

test('the use of a weapon is one move to replay, to try again and to play on from', async ({
  game,
  page,
  server,
}) => {
  const [winner, loser] = [LONG_NAMES[2], LONG_NAMES[0]];
  const { id } = await playArmed(server, [winner, loser], { preset: 'advanced' });
  await signIn(game, winner);
  await page.goto(`/match/${id}`);
  await expect(game.part('figures')).toContainText('Your accuracy was');
  await expectToFit(page, 'armed-result', game.part('play-again'));

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(game.part('captain-review').first()).toContainText(
    /5 uses: 9 hits, \d\.\d expected/,
  );
  await expect(game.part('seals')).toContainText('Fair play');
  await game.button('Try again').first().click();
  await expect(game.part('try-question')).toContainText('a barrage at B2, was worth');
  await game.button('Show the best').click();
  await expect(game.part('try-answer')).toContainText('nothing was better');
  await game.button('Next move').click();
  await game.button('Next move').click();
  await expect(game.part('try-question')).toContainText('a torpedo from B1 across');
  await page.getByRole('radio', { name: 'Down' }).check();
  await game.part('try-board').getByRole('gridcell', { name: /^C4,/ }).click();
  await expect(game.part('try-answer')).toContainText(/^A4 down: /);
  await expectToFit(page, 'armed-try-again', game.button('Show the best'));
  await game.button('Back to the replay').click();

  await page.getByRole('radio', { name: 'Moves' }).check();
  await stepTo(game, 'Barrage: 6 hits in 9 squares');
  await expect(game.part('caption')).toContainText(
    /barrage at B2 .*About 1\.\d hits were expected/,
  );
  await stepTo(game, 'Sonar: a contact');
  await expect(game.part('caption')).toContainText('The chance of a contact was about');
  await stepTo(game, 'Strafe: 3 hits in 3 squares');
  await expect(
    game.part('seat-1-weapons').getByRole('img', { name: /Strafe.*lost/ }),
  ).toBeVisible();
  await page.getByLabel('Heat map').check();
  await expectToFit(page, 'armed-replay', game.button('Play'));

  await game.button('Play on from here').click();
  await expect(page.getByRole('dialog')).toContainText('the weapons that it had left then');
  await game.button('Start').click();
  await expect(page).toHaveURL(/\/match\//);
  const branch = replay(
    (await game.ask('GET', `matches/${page.url().split('/').at(-1)}/events`)).events,
  );
  expect(branch.weaponsOf(0).map(({ left }) => left)).toEqual([1, 0, 1, 1, 2]);
});

test('a party in sides is told by side in its replay, a history and admin', async ({
  game,
  page,
  server,
}) => {
  const names = LONG_NAMES.slice(0, 4);
  const { id, host } = await playArmed(
    server,
    names,
    { preset: 'party', rules: { turn: 'alternate' } },
    [
      ...names.map((_, seat) => ({ type: 'setSide', seat, side: seat % 2 })),
      { type: 'setWeapons', on: true },
      { type: 'start' },
    ],
  );
  await signIn(game, names[2]);
  await page.goto(`/replay/${id}?move=2`);
  await expect(game.part('side-review')).toHaveText([/^Team Sun/, /^Team Moon/], {
    timeout: 40_000,
  });
  await expect(game.part('replay-verdict')).toHaveText(/^Team Sun won/);
  await expect(game.part('replay-about')).toContainText('With weapons');
  await expectToFit(page, 'sides-replay', game.button('Play'));

  await page.goto(`/players/${host.player.id}`);
  const row = page.getByRole('link', { name: /^Won with Team Sun/ });
  await expect(row).toHaveText(new RegExp(`Allies.*${names[2]}.*Rivals.*${names[1]}.*${names[3]}`));
  await row.scrollIntoViewIfNeeded();
  await expectToFit(page, 'sides-history');

  await server.grantAdmin(names[2]);
  await page.goto('/admin/matches');
  await expect(page.getByRole('row').last()).toHaveText(
    new RegExp(`${names[0]}\\s*${names[2]}\\s*won\\s*v\\s*${names[1]}\\s*${names[3]}`),
  );
  await page.goto(`/admin/matches/${id}`);
  const events = page.getByRole('group', { name: 'Events' });
  await expect(events).toContainText(`Team Sun (${names[0]}, ${names[2]}) and Team Moon`);
  await expect(events).toContainText(/Weapons switched on.*barrage at \w+ sinks.*Team Sun wins/);
  await events.getByRole('button', { name: 'barrage at' }).click();
});
