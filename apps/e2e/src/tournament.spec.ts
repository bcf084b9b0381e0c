import { readFile } from 'node:fs/promises';
import { violationsOn } from './axe';
import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { scan } from './people';
import { signUp } from './set-up';

/** A skirmish's three gunboats, on A1, C1 and E1. */
const GUNBOATS = [0, 2, 4].map((row) => ({ row, col: 0, direction: 'across' }));

async function enter(server, code, names) {
  const players = [];
  for (const name of names) {
    const player = new HeadlessPlayer(server.url);
    await player.ask('POST', 'guests', { name });
    await player.ask('POST', 'tournaments/join', { code });
    players.push(player);
  }
  return players;
}

const matchOn = ({ page }) => /\/match\/(\w+)/.exec(page.url())?.[1];

async function pairingsInPlay(asker, id) {
  const { pairings } = await asker.ask('GET', `tournaments/${id}`);
  return pairings.filter(({ result }) => result === 'playing');
}

/** So that a slow machine does not have them forfeit. */
async function turnUp(people, pairings) {
  for (const { matchId, playerIds } of pairings)
    for (const person of people.filter(({ player }) => playerIds.includes(player.id)))
      await person.watch(matchId);
}

/** The browser sinks the rival's gunboats, while the rival fires at whatever is left of row B. */
async function winSkirmish(game, rival) {
  const id = matchOn(game);
  await rival.watch(id);
  await rival.deploy(id, GUNBOATS);
  await game.type('A1\nC1\nE1');
  await game.part('ready').click();
  await expect(game.part('turn')).toHaveText(/ turn$/);
  for (const [col, label] of ['A1', 'C1', 'E1'].entries()) {
    const events = await rival.watch(id);
    const { seat, version } = events.findLast(({ type }) => type === 'TurnStarted');
    const own = events.find(({ playerId, seat }) => playerId === rival.player.id && seat >= 0).seat;
    const squares = [{ row: 1, col }];
    if (seat === own)
      await rival.send(id, { type: 'fire', turn: version, target: 1 - own, squares });
    await expect(game.part('turn')).toHaveText('Your turn');
    await game.type(label);
    await expect(game.square('enemy', label)).toHaveAttribute('data-mark', /hit|sunk/);
  }
}

async function decide(host, name, winner) {
  const dialog = host.page.getByRole('dialog');
  await host.button('Decide a match').click();
  await dialog.getByRole('button', { name }).first().click();
  await expect(dialog.getByRole('button', { name: 'Decide' })).toBeDisabled();
  await dialog.getByRole('radio', { name: winner }).check();
  await dialog.getByRole('button', { name: 'Decide' }).click();
  await expect(host.page.getByText('The match is decided.')).toBeVisible();
}

test('a teacher runs a Swiss, and a pupil’s phone is taken from match to match', async ({
  game: host,
  page,
  another,
  server,
}) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/tournaments');
  await page.getByRole('link', { name: 'Host a tournament' }).click();
  await expect(page.getByText('Hosting needs an account')).toBeVisible();
  await signUp(host, 'Ms Okafor');
  await page.reload();

  await page.getByLabel('Name', { exact: true }).fill('7B <Friday> cup');
  await page.getByRole('radio', { name: /^Swiss/ }).check();
  await page.getByLabel('Players you expect').fill('4');
  await page.getByLabel('Rounds', { exact: true }).fill('5');
  await expect(host.part('estimate')).toContainText('6 players');
  await page.getByLabel('Seconds between rounds').fill('601');
  await expect(host.button('Create tournament')).toBeDisabled();
  await page.getByLabel('Seconds between rounds').fill('0');
  await host.button('Change the rules').click();
  await expect(dialog.getByRole('radio', { name: 'None' })).toHaveCount(0);
  await dialog.getByRole('radio', { name: /^Skirmish/ }).check();
  await dialog.getByRole('radio', { name: '2 min' }).check();
  await host.button('Use these rules').click();
  await expect(host.part('rules')).toContainText('120 seconds a turn');
  await host.button('Create tournament').click();

  const code = await host.part('room-code').innerText();
  const id = page.url().split('/').at(-1);
  expect(await scan(host)).toMatch(new RegExp(`^http://.+/join/${code}$`));
  const pupil = await another(PHONE);
  await pupil.page.goto(`/join/${code}`);
  await expect(pupil.page.getByRole('heading', { name: '7B <Friday> cup' })).toBeVisible();
  await pupil.page.getByLabel('Your name').fill('Léa');
  await pupil.button('Join').tap();
  await expect(pupil.part('own-place')).toHaveText('You are in, Léa');
  const others = await enter(server, code, ['Amir', 'Bodil', 'Cass']);
  const intruder = await another(PHONE);
  await intruder.ask('POST', 'guests', { name: 'Intruder' });
  await intruder.ask('POST', 'tournaments/join', { code });
  await intruder.page.goto(`/tournaments/${id}`);

  await host.button('Remove a player').click();
  await dialog.getByRole('button', { name: 'Intruder' }).click();
  await expect(dialog.getByRole('heading')).toHaveText('Remove Intruder?');
  await host.button('Remove').click();
  await expect(intruder.page.getByText('You were removed from this tournament')).toBeVisible();
  await intruder.page.close();
  await expect(host.part('facts')).toContainText('4 players');
  await expect(host.part('obstacle')).toContainText('6 players');
  await expect(host.button('Start')).toBeDisabled();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Rounds', { exact: true }).fill('3');
  await expect(host.part('estimate')).toHaveText(/About \d+ minutes, in 3 rounds/);
  await host.button('Save').click();

  // From Home, where the tournament waits, to the first match.
  await pupil.page.getByRole('navigation').getByRole('link', { name: 'Home' }).tap();
  await expect(pupil.part('tournament')).toContainText('7B <Friday> cup');
  await host.button('Start').click();
  await expect(pupil.part('tournament-caption')).toHaveText(/7B <Friday> cup\s*Round 1/);
  const first = matchOn(pupil);
  const round = await pairingsInPlay(host, id);
  const playersOf = (isOwn) => {
    const { playerIds } = round.find(({ matchId }) => (matchId === first) === isOwn);
    return others.filter(({ player }) => playerIds.includes(player.id));
  };
  const [[rival], [stuck]] = [playersOf(true), playersOf(false)];
  await decide(host, stuck.player.name, stuck.player.name);

  // The result stays for a moment, though the next round is ready at once.
  await winSkirmish(pupil, rival);
  await expect(pupil.part('verdict')).toHaveText('You Win!');
  await expect(pupil.part('tournament-caption')).toContainText('Round 2');
  const second = matchOn(pupil);
  await turnUp(others, await pairingsInPlay(host, id));

  // Back is not undone: the match is offered instead.
  await pupil.page.goBack();
  await expect(pupil.part('match-callout')).toBeVisible();
  await pupil.page.reload();
  await pupil.button('Go to it').tap();
  await expect(pupil.page).toHaveURL(new RegExp(second));

  await host.button('Pause between rounds').click();
  await expect(host.button('Go on')).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await decide(host, 'Léa', 'Léa');
  await expect(pupil.page.getByText('The host decided this match')).toBeVisible();
  await expect(pupil.part('meaning')).toHaveText('In the tournament, it is your win.');
  await expect(pupil.part('own-place')).toHaveText('You are 1st of 4');
  await expect(pupil.part('play-again')).toHaveCount(0);
  await expect(pupil.part('next-step')).toContainText('The host has paused');
  await expect(pupil.part('ruling')).toBeEmpty();

  // From watching the other match to the last round.
  await pupil.page.getByRole('link', { name: 'Watch a match' }).tap();
  await expect(pupil.part('headline')).toHaveText('Fleets are being placed');
  await host.button('Go on').click();
  const [other] = await pairingsInPlay(host, id);
  await host.ask('POST', `tournaments/${id}/decide`, { pairingId: other.id, winnerId: null });
  await expect(pupil.part('tournament-caption')).toContainText('Round 3');

  await host.button('End early').click();
  await host.button('End it').click();
  await expect(host.part('headline')).toContainText('Léa');
  await expect(pupil.page.getByText('The host ended the tournament')).toBeVisible();
  await expect(pupil.part('own-place')).toHaveText('You finished 1st of 4');
  const saved = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download results' }).click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain('Léa');

  await pupil.page.getByRole('main').getByRole('link', { name: 'Back to the tournament' }).tap();
  const played = pupil.part('pairings').getByRole('listitem').filter({ hasText: 'Round 1' });
  await played.getByRole('link', { name: 'Replay' }).tap();
  await expect(pupil.page).toHaveURL(new RegExp(`/replay/${first}`));
});

test('an arena calls a player who is busy, asleep or offline, and leaves a pause alone', async ({
  game: host,
  another,
  server,
}) => {
  await signUp(host, 'Anne');
  const request = { name: 'Lunch arena', format: 'arena', preset: 'skirmish', listed: true };
  const { id, code } = await host.ask('POST', 'tournaments', {
    ...request,
    rules: { clockSeconds: 120 },
  });
  await host.ask('POST', 'tournaments/join', { code });
  const manage = (action, body?) => host.ask('POST', `tournaments/${id}/${action}`, body);
  const nextPairing = async () => {
    await expect.poll(() => pairingsInPlay(host, id)).toHaveLength(1);
    return (await pairingsInPlay(host, id))[0];
  };
  await host.page.goto(`/tournaments/${id}/screen`);

  const player = await another(PHONE);
  const { page } = player;
  await page.goto('/tournaments');
  await expect(player.part('public-tournaments')).toContainText('Lunch arena');
  await page.getByRole('link', { name: 'Join by code' }).tap();
  await page.getByLabel('Room code').fill(` ${code.toLowerCase()} `);
  await page.keyboard.press('Enter');
  await page.getByLabel('Your name').fill('Mary');
  await player.button('Join').tap();
  await expect(player.part('own-place')).toHaveText('You are in, Mary');

  // In another match, they are only called.
  const practice = await player.ask('POST', 'matches', { preset: 'classic', ai: ['recruit'] });
  await page.goto(`/match/${practice.id}`);
  await expect(player.part('ready')).toBeVisible();
  await manage('start');
  await expect(player.part('match-callout')).toContainText('Lunch arena');
  expect(matchOn(player)).toBe(practice.id);
  await player.button('Go to it').tap();
  await expect(player.part('tournament-caption')).toHaveText(
    /^Lunch arena\s*Time left\s*\d+:\d\d$/,
  );

  await manage('hold', { held: true });
  await player.button('Leave').tap();
  await expect(page.getByRole('dialog')).toContainText('You forfeit this match');
  await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).tap();
  await expect(player.part('verdict')).toHaveText('You forfeit');

  // Neither a reload nor the link ends a pause.
  await page.getByRole('main').getByRole('link', { name: 'Back to the tournament' }).tap();
  await player.button('Pause').tap();
  await expect(player.part('next-step')).toContainText('You are paused');
  await page.goto('/people');
  await expect(player.part('paused-callout')).toContainText('Lunch arena');
  await page.goto(`/join/${code}`);
  await expect(player.part('next-step')).toContainText('You are paused');
  await player.button('I’m back').tap();
  await expect(player.part('next-step')).toContainText('The host has paused');

  // Opening a match is turning up, so a phone that is asleep waits until it is woken.
  await player.button('Leave').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await player.setHidden(true);
  await manage('hold', { held: false });
  const asleep = await nextPairing();
  await expect(page).toHaveTitle(/Your tournament match is ready/);
  expect(matchOn(player)).toBeUndefined();
  await player.setHidden(false);
  await expect(page).toHaveURL(new RegExp(asleep.matchId));
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.getByRole('link', { name: 'Back to the tournament' }).tap();
  await page.getByRole('navigation').getByRole('link', { name: 'People' }).tap();
  await expect(player.part('match-callout')).toBeVisible();
  await server.kill();
  await page.context().setOffline(true);
  await server.start();
  await manage('decide', { pairingId: asleep.id, winnerId: asleep.playerIds[0] });
  const missed = await nextPairing();
  await page.context().setOffline(false);
  await expect(page).toHaveURL(new RegExp(missed.matchId));

  // The host was paired three times, with the big screen in this tab.
  await expect(host.page).toHaveURL(new RegExp(`/tournaments/${id}/screen$`));
});

test('a player whom two tournaments call is taken to one match, and offered the other', async ({
  game,
  page,
  server,
}) => {
  const host = await HeadlessPlayer.signUp(server.url, 'Anne');
  await signUp(game, 'Mary');
  for (const name of ['Morning cup', 'Evening cup']) {
    const { id, code } = await host.ask('POST', 'tournaments', { name, format: 'knockout' });
    for (const player of [host, game]) await player.ask('POST', 'tournaments/join', { code });
    await host.ask('POST', `tournaments/${id}/start`);
  }
  await page.goto('/people');
  await expect(game.part('tournament-caption')).toContainText('Evening cup');
  await expect(game.part('match-callout')).toContainText('Morning cup');
  await game.button('Go to it').click();
  await expect(game.part('tournament-caption')).toContainText('Morning cup');
});
