import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { translatePage } from './page-translator';
import { scriptedDuel } from './scripted-duel';
import { signUp } from './set-up';

test('a duel goes on under the browser’s translator', async ({ game, page, server }) => {
  await game.arriveWith({ pace: 'instant' });
  await signUp(game, 'Anne');
  const rival = await HeadlessPlayer.signUp(server.url, 'Rival');
  const { id, answer } = await scriptedDuel(game, rival);
  await page.evaluate(translatePage);
  await expect(game.part('turn')).toHaveText('YOUR TURN');

  for (const square of ['B1', 'B2', 'B3']) {
    await game.square('enemy', square).click();
    await expect(game.part('fire')).toHaveText(`FIRE AT ${square}`);
    await game.part('fire').click();
    await expect(game.part('turn')).toHaveText('THEIR TURN');
    await answer(square);
    await expect(game.part('status')).toHaveText(
      `YOUR TURNMISS AT ${square}.THEY MISSED AT ${square}.`,
    );
  }
  await expect(game.part('rival').locator('bdi')).toHaveText('Rival');

  // A sentence in several parts, which come and go beside one another.
  await rival.send(id, { type: 'resign' });
  await expect(game.part('verdict')).toHaveText('YOU WIN!');
  await page.getByRole('link', { name: 'REVIEW' }).click();
  await expect(game.part('summary')).toBeVisible();
  await page.getByLabel('HEAT MAP').check();
  const legend = game.part('legend');
  for (let round = 0; round < 2; round++) {
    await page.keyboard.press('End');
    await expect(legend).toHaveText(
      /^CHANCE BEFORE THIS SHOT: [\d%\s]+$|^[\d%\s]+CHANCE BEFORE THIS SHOT: [\d%\s]+$/,
    );
    await page.keyboard.press('Home');
    await expect(legend).toHaveText('STEP TO A SHOT TO SEE ITS CHANCES.');
  }

  // The two come to rest: the page does not undo what the translator has done.
  const workInTenFrames = () =>
    page.evaluate(async () => {
      const before = Number(document.body.dataset.translated);
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return Number(document.body.dataset.translated) - before;
    });
  await expect.poll(workInTenFrames).toBe(0);
});
