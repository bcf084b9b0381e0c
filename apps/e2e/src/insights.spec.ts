import { playOut, signIn } from './finished-match';
import { expect, test } from './fixtures';
import { expectToFit } from './screens/fit';

const DAY_MS = 24 * 3600 * 1000;
/** Large enough that the loser fires the 25 shots that a habit is told from. */
const RULES = { fleet: [6, 5, 5, 4, 4, 3].map((length) => ({ name: 'Sloop', length })) };

test('my profile shows my review’s figures and my habit, whose moves open the replay', async ({
  game,
  page,
  server,
  another,
}) => {
  test.slow();
  const { id } = await playOut(server, ['Ada', 'Ben'], { preset: 'classic', rules: RULES });
  const { player } = await signIn(game, 'Ben');
  await page.goto(`/players/${player.id}`);
  await expect(game.part('picked-duel')).toHaveText(/^Duel 1 of 1, /);
  await expect(game.part('insights').getByRole('status')).toHaveText('');

  let review;
  await expect
    .poll(async () => (review = await game.ask('GET', `matches/${id}/review`)).captains)
    .toBeDefined();
  const { accuracy, hits, expectedHits } = review.captains[1];
  await expect(game.part('picked-accuracy')).toHaveText(`${Math.round(100 * accuracy)}%`);
  expect(Number(await game.part('picked-luck').textContent())).toBeCloseTo(hits - expectedHits, 1);
  await expect(game.part('hunting')).toContainText(/\d+%\s*\d+ moves with no hit to follow/);
  await expect(game.part('habit')).toHaveText(/^You .+, which wastes about [\d.]+ shots a duel\.$/);
  await game.part('habit-moves').scrollIntoViewIfNeeded();
  await expectToFit(page, 'insights');

  const stranger = await another();
  await stranger.page.goto(page.url());
  await expect(stranger.part('history')).toBeVisible();
  await expect(stranger.part('insights')).toHaveCount(0);

  const link = game.part('habit-moves').getByRole('link').first();
  const move = Number(
    await link
      .locator('strong')
      .textContent()
      .then((text) => text.slice(5)),
  );
  const { seat, hitChance, bestChance } = review.shots[move - 1];
  expect([seat, hitChance < bestChance]).toEqual([1, true]);
  await link.click();
  await expect(page).toHaveURL(`/replay/${id}?move=${move}&as=1`);
  await expect(page.getByRole('slider', { name: 'Move' })).toHaveValue(String(move));
});

test('insights fill in through a fault, and 500 duels are read by keyboard and pointer', async ({
  game,
  page,
  server,
}) => {
  await playOut(server, ['Ada', 'Ben']);
  const { player } = await signIn(game, 'Ben');
  const career = Array.from({ length: 500 }, (_, index) => ({
    matchId: `duel-${index + 1}`,
    seat: 0,
    finishedAt: Date.UTC(2025, 0, 1, 12) + index * DAY_MS,
    accuracy: 0.4 + index / 1250 + 0.1 * Math.sin(index),
    luck: 3 * Math.cos(index),
  }));
  const phase = { moves: 400, accuracy: 0.9 };
  const rest = { recent: 20, hunting: phase, finishing: phase, enoughMoves: true, habit: null };
  const having = (count) => ({
    json: { ...rest, pending: 500 - count, matches: career.slice(500 - count) },
  });
  let reply = having(3);
  await page.route('**/api/me/insights', (route) => route.fulfill(reply));
  await page.goto(`/players/${player.id}`);

  const status = game.part('insights').getByRole('status');
  const slider = page.getByRole('slider', { name: 'Accuracy, duel by duel' });
  await expect(status).toHaveText('Your duels are being reviewed.');
  await expect(game.part('insights')).toContainText('reviewed. 497 are still to come.');
  await slider.press('ArrowLeft');
  await expect(game.part('picked-duel')).toHaveText('Duel 2 of 3, 14 May 2026');
  reply = { status: 500, json: { code: 'server-fault', message: 'A fault.' } };
  await expect(status).toContainText('trying');
  reply = having(500);
  await expect(status).toHaveText('');
  await expect(game.part('picked-duel')).toHaveText('Duel 499 of 500, 14 May 2026');
  await expect(slider).toHaveValue('498');
  await expect(game.part('habit')).toContainText('No habit costs you enough');

  await slider.press('Home');
  await expect(slider).toHaveAttribute('aria-valuetext', 'Duel 1 of 500, 1 Jan 2025: 40%');
  await expect(game.part('picked-luck')).toHaveText('+3.0');
  await game.part('plot-luck').click();
  await expect(game.part('picked-duel')).toHaveText(/^Duel 2[45]\d of 500/);
  await expect(page.getByRole('link', { name: 'Open its replay' })).toHaveAttribute(
    'href',
    /^\/replay\/duel-2[45]\d$/,
  );
  await expect(page.getByRole('img', { name: /^Accuracy from 41% to 79% over 500/ })).toBeVisible();
});
