import { replay } from '@battleship/engine';
import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { PASSWORD, seatDuel, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

const RATED = { preset: 'classic', rated: true, bestOf: 3, rules: { clockSeconds: 600 } };
/** The five ships, each from the left of its own row. */
const LAYOUT = [0, 2, 4, 6, 8].map((row) => ({ row, col: 0, direction: 'across' }));
const FLEET = [5, 4, 3, 3, 2].flatMap((length, ship) =>
  Array.from({ length }, (_, col) => ({ row: 2 * ship, col })),
);
const WATER = [1, 3].flatMap((row) => Array.from({ length: 10 }, (_, col) => ({ row, col })));

/** Two accounts played through the API. The first is also signed in in the browser. */
async function captains(game, server) {
  await game.arriveWith({ pace: 'instant', muted: true });
  await signUp(game, LONG_NAMES[0]);
  const me = new HeadlessPlayer(server.url);
  await me.ask('POST', 'sessions', { name: LONG_NAMES[0], password: PASSWORD });
  return [me, await HeadlessPlayer.signUp(server.url, LONG_NAMES[2])];
}

/** Fires each seat's squares in turn, until the match ends or somebody runs out and resigns. */
async function play(players, squares) {
  const id = await seatDuel(players[0], players[1], RATED);
  for (const player of players) await player.watch(id);
  for (const player of players) await player.deploy(id, LAYOUT);
  for (;;) {
    const match = replay(await players[0].watch(id));
    if (!match.turn) return id;
    const { seat, version: turn } = match.turn;
    const square = squares[seat][match.captain(seat).shots];
    const shot = { type: 'fire', turn, target: 1 - seat, squares: [square] };
    await players[seat].send(id, square ? shot : { type: 'resign' });
  }
}

async function reviewOf(game, id) {
  const ask = () => game.ask('GET', `matches/${id}/review`);
  await expect.poll(ask).toHaveProperty('captains');
  return (await ask()).captains;
}

for (const [mood, squares, verdict, winner, favoured] of [
  ['won', [FLEET, WATER], 'You Win!', LONG_NAMES[0], 'you'],
  ['lost', [WATER, FLEET], 'Your Rival Wins!', LONG_NAMES[2], 'them'],
]) {
  test(`a duel that is ${mood} fits, and tells the review’s figures`, async ({
    game,
    page,
    server,
  }) => {
    const players = await captains(game, server);
    const id = await play(players, squares);
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto(`/match/${id}`);
    await expect(game.part('verdict')).toHaveText(verdict);
    await expect(game.part('winner')).toHaveText(`Victory to ${winner}`);
    await expect(game.part('scene')).toHaveAttribute('data-mood', mood);
    await expect(game.part('figures')).toContainText('accuracy');
    expect(asked.filter((url) => url.endsWith('/review'))).toEqual([]);

    const [own, theirs] = await reviewOf(game, id);
    const percent = ({ accuracy }) => `${Math.round(100 * accuracy)}%`;
    const luck = Math.abs(own.hits - own.expectedHits - (theirs.hits - theirs.expectedHits));
    await expect(game.part('figures')).toHaveText(
      `Your accuracy was ${percent(own)} to their ${percent(theirs)}, and luck favoured ${favoured} by ${Math.round(luck)} hits.`,
    );
    await expect(game.button('Share')).toBeVisible();
    await expectToFit(page, `result-${mood}`, game.part('play-again'));
    const exit = page.getByRole('link', { name: 'Exit' });
    for (const [width, height] of [
      [320, 568],
      [390, 844],
      [667, 375],
      [1100, 700],
    ]) {
      await page.setViewportSize({ width, height });
      const row = [game.button('Share'), game.button('Follow'), exit, game.button('More')];
      const tops = async () =>
        new Set(await Promise.all(row.map(async (one) => (await one.boundingBox()).y)));
      await expect.poll(async () => (await tops()).size, `rows at ${width}`).toBe(1);
    }
    for (const player of players) player.leave();
  });
}

test('an aborted duel fits, and has no figures and nothing to share', async ({
  game,
  page,
  server,
}) => {
  const players = await captains(game, server);
  await page.goto(`/match/${await play(players, [[], []])}`);
  await expect(game.part('verdict')).toHaveText('Aborted');
  await expect(game.part('scene')).toHaveAttribute('data-mood', 'undecided');
  await expect(game.part('figures').or(game.button('Share'))).toHaveCount(0);
  await expect(game.button('Report')).toHaveCount(0);
  await game.button('More').click();
  await expectToFit(page, 'result-aborted', game.button('Report'));
  for (const player of players) player.leave();
});

test('figures that come late move nothing, and none are made up', async ({
  game,
  page,
  server,
}) => {
  const players = await captains(game, server);
  const id = await play(players, [FLEET, WATER]);
  await page.setViewportSize({ width: 320, height: 568 });
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  await page.goto(`/match/${id}`);
  await expect(game.part('winner')).toContainText(LONG_NAMES[0]);
  await expect(game.part('figures')).toHaveText('Weighing aim and luck…');
  await expect(game.part('standing')).not.toBeEmpty();
  await page.evaluate(() => document.fonts.ready);
  const before = await game.part('play-again').boundingBox();
  release();
  await expect(game.part('figures')).toContainText('accuracy');
  expect(await game.part('play-again').boundingBox()).toEqual(before);

  await page.route('**/worker-*.js', (route) => route.abort());
  await page.reload();
  await expect(game.part('figures')).toHaveText('You hit with 17 of 17 shots.');

  await page.goto(`/match/${await play(players, [FLEET, WATER.slice(0, 2)])}`);
  await expect(game.part('figures')).toHaveText('Too few shots were fired to tell aim from luck.');
  for (const player of players) player.leave();
});
