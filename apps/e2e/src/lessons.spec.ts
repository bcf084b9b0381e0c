import { expect, PHONE, test } from './fixtures';
import { cutOff, test as installed, visitOnce } from './installed-app';
import { squareSelector } from './names';
import { expectToFit, fetchLongLanguages } from './screens/fit';

const link = (page, name) => page.getByRole('link', { name });
const square = (game, label) => game.part('coach-board').locator(squareSelector(label));
const expectSaid = (game, words) => expect(game.part('coach-words')).toContainText(words);

async function type(page, ...labels) {
  await expect(page.getByTestId('square-entry')).toBeAttached();
  for (const label of labels) {
    await page.keyboard.type(label);
    await page.keyboard.press('Enter');
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a newcomer wins the first lesson, wrong taps and all, and it counts nowhere', async ({
    game,
    page,
  }) => {
    await page.goto('/');
    await link(page, /Take a short lesson/).tap();
    await expectSaid(game, 'Tap the gold ring at B1 to hide your Submarine');
    await game.square('own', 'A5').tap();
    await expect(game.part('coach-words')).toHaveAttribute('data-tone', 'bad');
    await expectSaid(game, 'Tap the gold ring at B1');
    await game.square('own', 'D3').tap();
    await expectSaid(game, 'Now tap your Patrol Boat');
    await page.locator('.pointed-out').tap();
    // The usual berth is taken, so the ring is beside it.
    await expectSaid(game, 'Tap the gold ring at C3');
    await game.square('own', 'C3').tap();
    await expect(page.locator('.pointed-out')).toHaveText('Ready');
    await game.part('ready').tap();

    const fire = async (label, words) => {
      await square(game, label).tap();
      await expectSaid(game, `You are aiming at ${label}`);
      await game.part('fire').tap();
      await expectSaid(game, words);
    };
    await expectSaid(game, 'Tap the gold ring at D4 to aim');
    await fire('A1', 'That is a miss');
    await expect(game.part('reply')).toContainText('and missed');
    await square(game, 'A1').tap();
    await expectSaid(game, 'You have tried A1 already');
    await fire('B4', 'There is more of it next door: try B3');
    await expect(game.part('reply')).toContainText('They hit your');
    await expectToFit(page, 'lesson-first', game.part('fire'));
    await fire('C4', 'Go back to the burning ship: try B3');
    await fire('B3', 'keep to the line: try B2');
    await fire('B2', 'You sank their Submarine');
    await fire('D2', 'A hit');
    await fire('E2', 'You sank their last ship');
    await game.button('Finish').tap();
    await expect(game.part('lesson-ending')).toContainText('You sank their fleet in 7 shots');
    expect(await page.context().cookies()).toEqual([]);

    await page.goto('/learn');
    await expect(game.part('lesson').first()).toContainText('Done');
    await expect(game.part('lesson').nth(1)).toContainText('Next');
    await page.getByRole('navigation').getByRole('link', { name: 'Home' }).tap();
    await expect(game.part('hunt-card')).toBeVisible();
    await expect(game.part('lesson-offer')).toHaveCount(0);
  });
});

test('the offer ends once it is skipped or a match is begun, and Play and Help lead to Learn', async ({
  game,
  page,
  another,
}) => {
  await page.goto('/');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  await expect(otherTab.getByTestId('lesson-offer')).toBeVisible();
  await game.button('Skip the lesson').click();
  await expect(game.part('lesson-offer')).toHaveCount(0);
  await expect(otherTab.getByTestId('lesson-offer')).toHaveCount(0);

  await game.fromMenu('How to play');
  await link(page, 'Take a lesson').click();
  await expect(page.getByRole('main')).toContainText('0 of 5 done');
  await page.getByRole('navigation').getByRole('link', { name: 'Play' }).click();
  await link(page, 'Lessons and drills').click();
  await link(page, /^Parity/).click();
  await link(page, 'Skip').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Room to fit');

  const player = await another();
  await player.startBattle();
  await link(player.page, 'Home').click();
  await expect(player.part('resume')).toBeVisible();
  await expect(player.part('lesson-offer')).toHaveCount(0);
});

installed(
  'the played lessons work offline, by keyboard',
  async ({ game, page, context, server }) => {
    await visitOnce(game);
    await fetchLongLanguages(page);
    await cutOff(context, server);
    const press = async (name) => {
      await expect(page.locator(':focus')).toHaveText(name);
      await page.keyboard.press('Enter');
    };

    await page.goto('/learn/parity');
    await type(page, 'a1', 'a2');
    await expectSaid(game, 'already');
    await expect(game.part('tally')).toContainText('4 shots left');
    await type(page, 'd1', 'd3', 'd5', 'e2');
    await expectSaid(game, 'The Patrol Boat slipped through');
    await press('Try again');
    await game.button('Show me').press('Enter');
    await expectSaid(game, 'Fire at D1, D3, D5, E2 and E4');
    for (const pattern of ['d1 d3 d5 e2 e4', 'd6 e5 f1 f4', 'c6 d5 e4 f3']) {
      await type(page, ...pattern.split(' '));
      await expectSaid(game, 'had nowhere else to be');
      await press('Next');
    }
    await link(page, 'Next lesson: Room to fit').press('Enter');

    await type(page, 'a5');
    await expectSaid(game, 'The Battleship has no room to lie over A5');
    await type(page, 'e5');
    await press('Next');
    await expect(page.locator('[aria-live]', { hasText: 'Where is the Submarine' })).toBeAttached();
    await type(page, 'd3');
    await expectSaid(game, 'More cover another square');
    await type(page, 'd5');
    await expectSaid(game, 'Yes! 5 of the ship’s 6 places cover D5');
    await expectToFit(page, 'lesson-room', game.button('Next'));
    await press('Next');
    await type(page, 'c3');
    await press('Next');
    await link(page, 'Next lesson: The edges').press('Enter');
    await expectSaid(game, 'dropped anywhere');
    await link(page, 'Skip').press('Enter');

    await expectSaid(game, 'Hide your fleet from the captain');
    await type(page, 'a1', 'a6', 'h1', 'h7');
    // Unlike a click, a key press does not wait for its button to be enabled.
    await expect(game.part('ready')).toBeEnabled();
    await game.part('ready').press('Enter');
    await expectSaid(game, /Well hidden! It needs about \d+ shots/);
    await expect(game.part('reasons')).toContainText('the admiral soon notices');
    await expectToFit(page, 'lesson-hiding', game.button('Finish'));
    await game.button('Hide again').press('Enter');
    await expectSaid(game, 'Can you last longer than');
    await expect(game.part('placed-ship')).toHaveCount(4);

    await page.goto('/learn');
    await expect(page.getByRole('main')).toContainText('3 of 5 done');
  },
);
