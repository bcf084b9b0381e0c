import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { farFromUtc, fireInHunt, scout } from '../hunts';
import { signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

const { timezoneId, dateIn } = farFromUtc();
test.use({ timezoneId });

test('the Daily page and a hunt’s screens fit', async ({ game, page, server }) => {
  const today = dateIn(0);
  const { ships, water } = await scout(server, today);
  const link = (name) => page.getByRole('link', { name, exact: true });
  const others = [];
  for (const [at, misses] of [4, 15].entries()) {
    const other = await HeadlessPlayer.signUp(server.url, LONG_NAMES[at + 1]);
    await fireInHunt(other, today, [...water.slice(0, misses), ...ships]);
    others.push(other);
  }
  const hunter = await HeadlessPlayer.signUp(server.url, LONG_NAMES[4]);
  const watched = await fireInHunt(hunter, today, [...water.slice(40, 46), ...ships.slice(0, 7)]);

  await page.goto(`/match/${watched}`);
  await expectToFit(page, 'hunt-embargo', link('Play this hunt'));

  await signUp(game, LONG_NAMES[0]);
  for (const { player } of others) await game.ask('PUT', `me/follows/${player.id}`);
  await game.ask('POST', 'daily', { date: dateIn(-3) });
  await page.goto(`/daily/${today}`);
  await game.part('tally').waitFor();
  const misses = water.filter((_, at) => at % 6 === 0);
  await game.type([...misses, ...ships.slice(0, 7)].join('\n'));
  await expect(game.part('tally')).toContainText('7/17');
  await expectToFit(page, 'hunt-battle', game.part('fire'));

  await game.type(ships.slice(7).join('\n'));
  await expect(game.part('figures')).toContainText('%');
  await game.part('followed').waitFor();
  await expectToFit(page, 'hunt-result', game.button('Share'));

  await link('Replay').click();
  await game.part('summary').waitFor();
  await game.button('Last move').click();
  await expectToFit(page, 'hunt-replay', game.button('Play'));

  await page.goto(`/match/${watched}`);
  await game.part('headline').waitFor();
  await expectToFit(page, 'hunt-watch');

  await link('Back to Daily').click();
  await expectToFit(page, 'daily', link('See your result'));
});
