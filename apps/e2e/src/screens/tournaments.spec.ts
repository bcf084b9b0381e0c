import { expect, test } from '../fixtures';
import { signUp } from '../set-up';
import { TournamentField } from '../tournament-field';
import { expectToFillScreen, expectToFit, LONG_NAMES } from './fit';

test.use({ serverFlags: ['--no-rate-limits'] });

const LONG_TITLE = 'The Wolfeschlegelsteinhausenbergerdorff Memorial Winter Cup';
const crowd = (count) => [
  ...LONG_NAMES.slice(1),
  ...Array.from({ length: count - 5 }, (_, at) => `Midshipman ${at + 6}`),
];

async function hosted(game, server, settings) {
  await signUp(game, LONG_NAMES[0]);
  return new TournamentField(game, server).open({ name: LONG_TITLE, ...settings });
}

test('the big screen takes a Swiss from an empty lobby to the podium', async ({
  game,
  page,
  server,
}) => {
  const field = await hosted(game, server, { format: 'swiss', rounds: 4, breakSeconds: 600 });
  await page.goto(`/tournaments/${field.id}/screen`);
  await expect(game.part('tournament-code')).toHaveText(field.code);
  await expect(game.button('Start the tournament')).toBeDisabled();
  await expectToFillScreen(page, 'screen-empty');
  await field.admit(crowd(12));
  await expect(game.part('arrivals')).toContainText('Midshipman 12');
  await expectToFit(page, 'screen-lobby');

  await game.button('Start the tournament').click();
  const pairings = await field.inPlay(6);
  await Promise.all(pairings.map((pairing) => field.skirmish(pairing, 8)));
  await field.decide(pairings.slice(4));
  await expect(game.part('round')).toHaveText('Round 1 of 4');
  await expect(game.part('tournament-code')).toHaveText(field.code);
  await expect(game.part('live-matches').locator('bs-small-board')).toHaveCount(8);
  await expect(game.part('live-matches')).not.toContainText('Guest ', { useInnerText: true });
  await expectToFillScreen(page, 'screen-swiss');
  await expect(game.part('places')).toHaveText('3 to 12 of 12');

  await field.decide(pairings.slice(0, 4));
  await expect(game.part('countdown')).toHaveText(/Next round in\s*(10:00|9:\d\d)/);
  await expect(game.part('qr-code')).toBeVisible();
  await expectToFillScreen(page, 'screen-break');
  await field.order('hold', { held: true });
  await expect(game.button('Go on')).toBeVisible();
  await page.route('**/overview*', (route) => route.abort());
  await expect(game.part('connection')).toHaveText('Connection lost. Reconnecting…');
  await expectToFillScreen(page, 'screen-held');
  await page.unroute('**/overview*');
  await game.button('Go on').click();
  await expect(game.part('countdown')).toBeVisible();

  await field.order('end');
  await expect(game.part('headline')).toHaveText(/ and others share the win!$/);
  await expectToFillScreen(page, 'screen-shared-podium');
  field.leave();
});

test('a knockout’s bracket fits, and ends on a podium that a profile shows', async ({
  game,
  page,
  server,
}) => {
  const field = await hosted(game, server, {
    format: 'knockout',
    thirdPlace: true,
    breakSeconds: 0,
  });
  await field.admit(crowd(18));
  await field.order('start');
  const first = await field.inPlay(2);
  await Promise.all(first.map((pairing) => field.skirmish(pairing, 6)));
  await page.goto(`/tournaments/${field.id}/screen`);
  await expect(game.part('live-matches').locator('bs-small-board')).toHaveCount(4);
  await expect(page.getByText(/^Part \d of 2$/)).toBeVisible();
  await expectToFillScreen(page, 'screen-bracket');

  await page.goto(`/tournaments/${field.id}`);
  await expect(game.part('bracket').getByRole('link', { name: /^Watch / })).toHaveCount(1);
  await expectToFit(page, 'tournament-bracket');
  await game.button('Further down the bracket').click();
  await expect(page.getByText('Part 2 of 2')).toBeVisible();

  await page.goto(`/tournaments/${field.id}/screen`);
  for (const count of [2, 8, 4, 2]) await field.decide(await field.inPlay(count));
  const last = await field.inPlay(2);
  await Promise.all(last.map((pairing) => field.skirmish(pairing, 6)));
  await expect(game.part('round')).toHaveText('Final');
  await expect(game.part('bracket')).toContainText('Third place');
  await expect(game.part('live-matches').locator('bs-small-board')).toHaveCount(4);
  await expectToFillScreen(page, 'screen-final');
  await field.decide(last);
  await expect(game.part('headline')).toHaveText(`${LONG_NAMES[1]} wins!`);
  await expectToFillScreen(page, 'screen-podium');

  await page.goto(`/tournaments/${field.id}`);
  await expect(
    game
      .part('bracket')
      .getByRole('link', { name: /^Replay / })
      .first(),
  ).toBeVisible();
  await expectToFit(page, 'tournament-podium');
  await game.button('Share').click();
  await expect(page.getByLabel('Link to the results')).toHaveValue(page.url());
  await expect(page.getByAltText('The tournament’s podium')).toHaveClass('drawn');
  await game.button('Close').click();
  await game.part('standings').getByRole('link', { name: LONG_NAMES[1] }).click();
  await expect(game.part('podiums')).toContainText(`${LONG_TITLE}1st of 18`);
  await expectToFit(page, 'profile-podiums');
  field.leave();
});

test('hosting, the list and a lobby fit, empty and full', async ({ game, page, server }) => {
  await signUp(game, LONG_NAMES[0]);
  await page.goto('/tournaments');
  const host = page.getByRole('link', { name: 'Host a tournament' });
  await expectToFit(page, 'tournaments-empty', host);
  await host.click();
  await game.button('Create tournament').waitFor();
  await expectToFit(page, 'tournament-new');

  const field = new TournamentField(game, server);
  for (const format of ['round-robin', 'knockout', 'swiss'])
    await field.open({ name: LONG_TITLE, format, listed: true, startsAt: Date.now() + 3_600_000 });
  await field.admit(crowd(40));
  await page.goto('/tournaments');
  await expect(page.getByText('40 players').first()).toBeVisible();
  await expectToFit(page, 'tournaments');
  await page.goto(`/tournaments/${field.id}`);
  await expect(game.part('standings').getByRole('rowheader')).toHaveCount(40);
  await expectToFit(page, 'tournament-lobby');
  await page.goto(`/tournaments/${field.id}/screen`);
  await expect(game.part('countdown')).toHaveText(/Starts in\s*5\d:\d\d/);
  await expectToFillScreen(page, 'screen-crowd');
  await field.order('end');
  await expect(page.getByRole('heading', { name: 'This tournament was cancelled' })).toBeVisible();
});

test('an arena fits a player’s phone and the big screen', async ({
  game,
  page,
  server,
  another,
}) => {
  const field = await hosted(game, server, { format: 'arena', minutes: 40 });
  await field.admit(crowd(6));
  await field.order('start');
  for (let wave = 0; wave < 2; wave++) await field.decideWave(3);
  await Promise.all((await field.inPlay(3)).map((pairing) => field.skirmish(pairing, 6)));
  await page.goto(`/tournaments/${field.id}/screen`);
  await expect(game.part('countdown')).toHaveText(/Time left\s*(40:00|3\d:\d\d)/);
  await expect(page.getByRole('img', { name: /^2 wins running/ }).first()).toBeVisible();
  await expect(game.part('live-matches').locator('bs-small-board')).toHaveCount(6);
  await expectToFillScreen(page, 'screen-arena');
  await page.goto('/api/health');

  const phone = await another();
  await phone.page.goto(`/join/${field.code}`);
  await phone.page.getByRole('textbox', { name: /name/i }).fill('Christabel Pankhurst');
  const join = phone.page.getByRole('button', { name: /^Join/ });
  await expectToFit(phone.page, 'tournament-join', join);
  await join.click();
  await expect(phone.part('standings')).toContainText('Christabel Pankhurst');
  await expect(phone.part('live-matches')).toBeVisible();
  await expectToFit(phone.page, 'tournament-arena');

  await field.admit(['Horatio Hornblower']);
  await phone.part('ready').waitFor();
  await field.turnUp(await field.inPlay());
  await expectToFit(phone.page, 'tournament-match', phone.part('ready'));
  const { id } = (await phone.ask('GET', 'me')).player;
  // Or the next match would take the phone away from its result.
  await field.order('hold', { held: true });
  await field.decide((await field.inPlay()).filter(({ playerIds }) => playerIds.includes(id)));
  const back = phone.page.getByText('Back to the tournament');
  await back.waitFor();
  await expectToFit(phone.page, 'tournament-result', back);
  field.leave();
});
