import { answersTo, drillSquare, generatedAnswers, overhearDrills, runOut } from './drills';
import { playAgain, playOut, signIn } from './finished-match';
import { expect, test } from './fixtures';
import { cutOff, test as installed, visitOnce } from './installed-app';
import { expectToFit } from './screens/fit';
import { signUp } from './set-up';

test.beforeEach(({ page }) => overhearDrills(page));

test('my own worst shots come back with their reasons, and then generated ones', async ({
  game,
  page,
  server,
}) => {
  const { players } = await playOut(server, ['Anne', 'Ben'], { preset: 'classic' });
  await playAgain(players, { preset: 'tabletop' });
  await signIn(game, 'Ben');
  await expect.poll(async () => (await game.ask('GET', 'me/drills')).pending).toBe(0);
  const { drills } = await game.ask('GET', 'me/drills');
  expect(drills.length).toBeGreaterThan(1);
  const [first, second] = drills.map(answersTo);
  await page.goto('/learn');
  await page.getByRole('link', { name: new RegExp(`^Drills.*${drills.length} due$`) }).click();
  await expect(game.part('drill-kind')).toHaveText('Your match');
  await expect(game.part('drill-note')).toContainText(`${drills.length} drills are due`);

  await drillSquare(game, first.wrong).click();
  await expect(game.part('coach-words')).toContainText(`is better than ${first.wrong}.`);
  await expect(game.part('coach-words')).toContainText(/fits? over it .*in (one way|\d+ ways)/);
  await expect(drillSquare(game, first.right)).toHaveAccessibleName(/\d+%/);
  await expect(game.part('drill-chances')).toContainText(/In the match\s*[AB]\d/);
  await expect(game.part('drill-note')).toContainText('It comes back on');
  await expect(page.getByRole('link', { name: /^See move/ })).toHaveAttribute(
    'href',
    `/replay/${drills[0].matchId}?move=${drills[0].move}&as=1`,
  );
  await expectToFit(page, 'drill-answered', game.button('Next drill'));

  // By keyboard, and with the first reply lost.
  await page.evaluate(() => {
    const real = window.fetch;
    window.fetch = async (...request) => {
      const reply = await real(...request);
      if (!reply.url.endsWith('/drills/answers')) return reply;
      window.fetch = real;
      window.lostReply = await reply.json();
      throw new TypeError('Failed to fetch');
    };
  });
  await expect(game.button('Next drill')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.part('coach-board').locator(':focus')).toBeVisible();
  await page.keyboard.type(`${second.right.toLowerCase()}\n`);
  await expect(game.part('coach-words')).toContainText(`Right: no square beats ${second.right}.`);
  await expect(game.part('drill-note')).toContainText('will be sent when the server is back');
  await expect(game.part('drill-note')).toHaveText(/^\s*It comes back on/);
  expect(await page.evaluate(() => window.lostReply)).toMatchObject({ right: true, counted: true });
  expect(await game.ask('GET', 'me/drills')).toMatchObject({ due: drills.length - 2, later: 2 });

  for (let left = drills.length - 1; left > 0; left--) {
    await expect(game.part('drill-kind')).toHaveText('Your match');
    await page.getByRole('button', { name: /^(Next drill|Skip)$/ }).press('Enter');
    await expect(game.part('coach-board').locator(':focus')).toBeVisible();
  }
  await expect(game.part('drill-kind')).toHaveText('Generated');
});

test('a newcomer gets generated drills, and is not made a guest', async ({ game, page }) => {
  await page.goto('/learn/drills');
  const { right, taken } = await generatedAnswers(game, 0);
  await expect(game.part('drill-note')).toContainText('Finish a duel on this server');
  await drillSquare(game, taken).click();
  await expect(game.part('coach-words')).toContainText(`${taken} was already fired at`);
  await drillSquare(game, right).click();
  await expect(game.part('coach-words')).toContainText(`Right: no square beats ${right}.`);
  expect(await page.context().cookies()).toEqual([]);
});

installed(
  'a run made offline is timed fairly, is sent later, and stays its player’s own',
  async ({ game, page, context, server }) => {
    await signUp(game, 'Anne');
    await visitOnce(game);
    await cutOff(context, server);
    await page.clock.install();
    await page.goto('/learn/run');
    await expect.poll(() => page.evaluate(() => window.heard.drills.length)).toBe(3);
    await page.evaluate(() => (window.heard.isHeld = true));
    await game.button('Start').click();

    const answer = async (index, kind, points) => {
      await drillSquare(game, (await generatedAnswers(game, index))[kind]).click();
      await expect(game.part('run-points')).toHaveText(points);
      await page.clock.fastForward(3000);
    };
    await answer(0, 'wrong', '-1 point');
    await answer(1, 'right', '0 points');
    await answer(2, 'right', '1 point');

    await expect(page.getByText('Setting up a position…')).toBeVisible();
    const secondsLeft = async () => {
      const [minutes, seconds] = (await game.part('run-clock').textContent()).split(':');
      return 60 * minutes + Number(seconds);
    };
    const before = await secondsLeft();
    await page.clock.fastForward(20_000);
    expect(await secondsLeft()).toBe(before);
    await page.evaluate(() => {
      window.heard.isHeld = false;
      for (const deliver of window.heard.held) deliver();
    });
    await answer(3, 'right', '2 points');

    await runOut(game);
    await expect(game.part('run-card')).toContainText('A new best!');
    await expect(game.part('run-card')).toContainText('You got 3 right and 1 wrong.');
    await game.button('See mistakes').press('Enter');
    await expect(game.part('coach-words')).toContainText('is better than');
    await game.button('Back to the score').press('Enter');
    await expect(game.part('run-best')).toHaveText('2');

    await server.start();
    await context.setOffline(false);
    await page.goto('/');
    await expect.poll(async () => (await game.ask('GET', 'me/drills')).bestScore).toBe(2);

    await game.ask('DELETE', 'sessions/current');
    await signUp(game, 'Ben');
    await Promise.all([page.waitForResponse('**/api/me/drills'), page.goto('/learn/run')]);
    await expect(game.part('run-best')).toHaveText('');
    expect((await game.ask('GET', 'me/drills')).bestScore).toBeNull();
    await game.ask('DELETE', 'sessions/current');
    await signIn(game, 'Anne');
    await page.reload();
    await expect(game.part('run-best')).toHaveText('Your best score is 2.');
    await page.getByRole('link', { name: 'Back to Learn' }).click();
    await expect(page.getByRole('link', { name: /^Timed run/ })).toContainText('Best: 2');
  },
);
