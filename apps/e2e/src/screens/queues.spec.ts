import { dealLayout, MatchLog, seededRandom } from '@battleship/engine';
import { randomFire } from '@battleship/engine/testing';
import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { seatDuel, signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

const CLASSIC = { preset: 'classic', rated: true, rules: { clockSeconds: 600 } };

async function beats(winner, loser, request) {
  const [id, random] = [await seatDuel(winner, loser, request), seededRandom(1)];
  const matchOf = async (player) => MatchLog.of(await player.watch(id)).match;
  for (const player of [winner, loser])
    await player.deploy(id, dealLayout((await matchOf(player)).rules, random));
  for (let match = await matchOf(winner); match.wouldBeAborted; match = await matchOf(winner))
    await [winner, loser][match.turn.seat].send(id, randomFire(match, random));
  await loser.send(id, { type: 'resign' });
}

test('the search and its offer fit, and cover no square', async ({ game, page, server }) => {
  test.slow();
  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[2]);
  await signUp(game, LONG_NAMES[0]);
  await page.goto('/quick');
  await expect(page.getByRole('main')).toContainText('Looking for a rival');
  await expectToFit(page, 'search');
  await game.button('Play the Officer meanwhile').click();
  await game.button('Random').click();
  await expectToFit(page, 'search-placing', game.part('ready'));
  await game.ready();
  await rival.seek();
  await expect(game.part('rival-offer')).toContainText(LONG_NAMES[2]);
  // First, since the offer stands for only a minute.
  for (const [width, height] of [
    [320, 568],
    [667, 320],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const strip = await page.getByRole('complementary', { name: 'Quick match' }).boundingBox();
    const board = await game.part('enemy-board').getByRole('grid').boundingBox();
    expect(strip.y + strip.height <= board.y || board.x + board.width <= strip.x).toBe(true);
  }
  await expectToFit(page, 'search-offer', game.part('fire'));
});

test('the ladders fit, with the AI levels in rank', async ({ game, page, server }) => {
  test.slow();
  const [people, bots] = [[], []];
  for (const at of [0, 1]) {
    people.push(await HeadlessPlayer.signUp(server.url, LONG_NAMES[at]));
    bots.push(await people[at].makeBot(LONG_NAMES[at + 2]));
  }
  await beats(people[0], people[1], CLASSIC);
  await beats(people[1], people[0], { ...CLASSIC, preset: 'sprint' });
  await beats(bots[0], bots[1], CLASSIC);

  await page.goto(`/players/${people[0].player.id}`);
  await expect(game.part('ladder-rating')).toHaveText(/Classic\s*1 won, 0 lost\s*1541\?/);
  await expect(game.part('ladder-sprint')).toHaveText(/Sprint\s*0 won, 1 lost\s*1459\?/);
  await expectToFit(page, 'profile-ladders');
  await game.part('ladder-sprint').getByRole('link').click();
  const lines = game.part('leaders').getByRole('listitem');
  await expect(lines).toContainText([LONG_NAMES[1], LONG_NAMES[0]]);
  await page.getByRole('main').getByRole('link', { name: 'Bots', exact: true }).click();
  await expect(lines).toHaveText([
    /Admiral.*1645/,
    /Captain.*1608/,
    /^1.*1541\?/,
    /Officer.*1500/,
    /^2.*1459\?/,
    /Recruit.*1199/,
  ]);
  await expectToFit(page, 'bots-ladder');
  await lines.getByRole('link', { name: LONG_NAMES[2] }).click();
  await expect(game.part('ladder-bots')).toHaveText(/1 won, 0 lost\s*1541\?/);
  await expect(game.part('history')).toContainText(/Won\s*\+41/);
  await expect(game.part('history')).not.toContainText('their bot');
});
