import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

async function violationsOn(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [theme, width, height] of [
  ['night', 1280, 720],
  ['chart', 390, 844],
  ['contrast', 1280, 720],
]) {
  test(`no screen has an axe violation in ${theme}, at ${width} x ${height}`, async ({
    game,
    page,
  }) => {
    const found = [];
    const audit = async (screen) =>
      found.push(...(await violationsOn(page)).map((text) => `${screen}, ${text}`));
    const auditDialog = async (button, choice?) => {
      await game.button(button).click();
      await page.getByRole('dialog').waitFor();
      await choice?.check();
      await audit(button);
      await page.keyboard.press('Escape');
    };
    await page.setViewportSize({ width, height });
    await game.arriveWith({ theme, pace: 'instant' });
    await game.play('Russian');
    await game.square('own', 'B2').click();
    await audit('placement');
    await game.button('Random').click();
    await game.ready();
    await game.exchange('C3');
    await audit('battle');
    for (const button of ['Battle log', 'Settings', 'Help', 'Restart']) await auditDialog(button);
    await game.endGame();
    await audit('result');
    await game.button('Play again').click();
    await game.part('ready').waitFor();
    await page.getByRole('link', { name: 'Home' }).click();
    await game.part('resume').waitFor();
    await audit('home');
    await auditDialog('New game', page.getByRole('radio', { name: /^Custom/ }));
    await auditDialog('Sign up');
    expect(found).toEqual([]);
  });
}

test('a board is one tab stop, and each exchange is announced once and logged', async ({
  game,
  page,
}) => {
  await game.startBattle();
  await expect(
    page.getByRole('grid', { name: 'Enemy waters' }).locator('[tabindex="0"]'),
  ).toHaveCount(1);
  await expect(game.square('enemy', 'B7')).toHaveAccessibleName('B7, open');
  await expect(page).toHaveTitle('Your turn · Battleship');
  await page.evaluate(() => {
    window.spoken = [];
    for (const region of document.querySelectorAll(
      '[aria-live], [role="status"], [role="alert"]',
    )) {
      const listen = () => region.textContent.trim() && window.spoken.push(region.textContent);
      new MutationObserver(listen).observe(region, {
        childList: true,
        characterData: true,
        subtree: true,
      });
    }
  });
  const spoken = () => page.evaluate(() => window.spoken);
  for (const [index, label] of ['B7', 'E2'].entries()) {
    await game.exchange(label);
    await expect.poll(spoken).toHaveLength(index + 1);
  }
  const sentences = await spoken();
  expect(sentences[0]).toMatch(/^You (hit|missed) at B7; they (hit|missed) at [A-J]\d+\.$/);
  await game.button('Battle log').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(sentences.reverse());
});
