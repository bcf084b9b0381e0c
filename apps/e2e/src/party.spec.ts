import { expect, PHONE, test } from './fixtures';
import { board, confirm, crewOn } from './party-room';
import { fleetOf, scan } from './people';
import { wiretap } from './wiretap';

const NAMES = ['Zoë', '李雷', '<b>x</b>'];

const tab = (phone, name) => phone.part('rival-tab').filter({ hasText: name });

async function whoseTurn(screen, phones) {
  await expect(screen.part('headline')).toHaveText(/ to fire$/);
  const first = NAMES.indexOf((await screen.part('headline').innerText()).replace(' to fire', ''));
  return phones
    .map((_, step) => (first + step) % phones.length)
    .map((at) => [phones[at], NAMES[at]]);
}

test('three phones and an AI play from the QR code to the rematch', async ({
  game: screen,
  page,
  another,
  baseURL,
}) => {
  const heard = wiretap(screen);
  await page.goto('/');
  await screen.wayToPlay('Party');
  const code = await screen.part('room-code').innerText();
  const link = await scan(screen);
  expect([link, code]).toEqual([`${baseURL}/join/${code}`, expect.stringMatching(/^[A-Z]{4}$/)]);

  const phones = [await another(PHONE), await another(PHONE), await another(PHONE)];
  for (const phone of phones) {
    await phone.page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push(pattern.length > 1 ? 'turn' : 'hit');
    });
  }
  for (const phone of phones.slice(0, 2)) await phone.page.goto(link);
  await phones[2].page.goto('/join');
  await expect(phones[2].page.getByLabel('Room code')).toBeFocused();
  await phones[2].page.getByLabel('Room code').fill(` ${code.toLowerCase()} `);
  await phones[2].button('Find the match').tap();
  await expect(phones[2].page.getByLabel('Your captain’s name')).toBeFocused();
  await board(phones[0], NAMES[0]);
  await expect(crewOn(screen)).toHaveCount(1);
  await board(phones[1], 'ZOË');
  await expect(phones[1].page.getByRole('alert')).toContainText(
    'Somebody in this room has that name',
  );
  expect((await phones[1].ask('GET', 'me')).player.name).toMatch(/^Guest /);
  for (const at of [1, 2]) {
    await board(phones[at], NAMES[at]);
    await expect(crewOn(screen)).toHaveCount(at + 1);
  }
  await expect.poll(async () => (await phones[1].ask('GET', 'me')).player.name).toBe(NAMES[1]);
  await phones[1].button('Add Admiral').tap();
  await phones[2].page.getByRole('radio', { name: 'No clock' }).tap();
  await expect(crewOn(screen)).toContainText([...NAMES, 'Admiral Yellow']);
  await expect(page.getByRole('main')).toContainText('No clock.');

  await phones[0].button('Start battle').tap();
  await phones[0].button('Shuffle').tap();
  for (const phone of phones.slice(0, 2)) await phone.part('ready').tap();
  await expect(crewOn(screen)).toContainText(['Ready', 'Ready', 'Placing ships', 'Ready']);
  await expect(screen.part('ocean').locator('bs-ship')).toHaveCount(0);
  await phones[2].part('ready').tap();

  const [[hunter, hunterName], [prey, preyName], [third]] = await whoseTurn(screen, phones);
  const [targets, spared] = [await fleetOf(prey), await fleetOf(third)];
  const onScreen = (label) => screen.part('ocean').locator(`[data-square="${label}"]`);
  await tab(hunter, preyName).tap();
  await hunter.square('enemy', targets[0]).tap();
  await expect(onScreen(targets[0])).toHaveAccessibleName(/aimed at$/);
  await tab(hunter, 'Admiral').tap();
  await expect(onScreen(targets[0])).toHaveAccessibleName(/open$/);
  await tab(hunter, preyName).tap();
  await hunter.square('enemy', targets[0]).tap();
  await hunter.part('fire').tap();
  await expect(screen.part('lines')).toContainText(
    `${hunterName} hits ${preyName} at ${targets[0]}`,
  );
  await expect(screen.part('headline')).toHaveText(`${hunterName} fires again`);
  await expect.poll(() => prey.page.evaluate(() => window.buzzes)).toEqual(['hit']);
  expect(await hunter.page.evaluate(() => window.buzzes)).toEqual(['turn']);

  await third.button('Pause').tap();
  await expect(screen.part('headline')).toHaveText('Paused');
  await prey.button('Go on').tap();
  await expect(hunter.part('turn')).toHaveText('Fire again');
  for (const label of targets.slice(1, -1)) await hunter.fire(label);
  await hunter.square('enemy', targets.at(-1)).tap();
  await hunter.part('fire').tap();
  await expect(tab(hunter, preyName)).toBeDisabled();
  await expect(prey.page.getByRole('main')).toContainText('You are out of this round');
  await third.button('Resign').tap();
  await confirm(third, 'Resign');
  await expect(onScreen(spared[0])).toHaveAccessibleName(`${spared[0]}, open`);
  expect(JSON.stringify(await heard())).not.toMatch(/layout|salt/);

  await hunter.button('Resign').tap();
  await confirm(hunter, 'Resign');
  await expect(screen.part('headline')).toHaveText('Admiral Yellow wins!');
  await expect(crewOn(screen)).toContainText(['Admiral Yellow', hunterName, '', preyName]);
  await expect(screen.part('ocean').locator('bs-ship')).toHaveCount(16);

  await prey.page.setViewportSize({ width: 844, height: 390 });
  await expect(prey.button('Rematch')).toBeInViewport({ ratio: 1 });
  await prey.button('Rematch').tap();
  await expect(screen.part('room-code')).toHaveText(code);
  await expect(crewOn(screen)).toContainText([...NAMES, /Admiral Yellow.*1 win/]);
  await expect(hunter.button('Start battle')).toBeVisible();
  await prey.page.getByRole('radio', { name: '60 s' }).tap();
  await expect(crewOn(prey).last()).toBeInViewport({ ratio: 1 });
  await expect(prey.page.getByRole('heading', { name: /^Captains/ })).toBeInViewport({ ratio: 1 });
});

test('a party outlives reloads and a restart, and a late arrival joins the next round', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  await page.goto('/party');
  const code = await screen.part('room-code').innerText();
  const [phone, late] = [await another(PHONE), await another(PHONE)];
  await phone.page.goto(`/join/${code}`);
  await board(phone, 'Anne');
  await phone.button('Start battle').tap();
  await expect(crewOn(screen)).toContainText(['Anne', 'Officer Blue']);
  await phone.button('Back to the lobby').tap();
  await confirm(phone, 'Go back');
  await phone.button('Start battle').tap();
  await phone.part('ready').tap();

  await late.page.goto(`/join/${code}`);
  await expect(late.part('closed')).toContainText('This round has begun without you');
  await board(late, 'Mary', 'Join the next round');
  await expect(screen.part('waiting')).toContainText('Mary');
  await expect(late.part('headline')).toHaveText('Anne to fire');

  const own = await phone.boardOf('own');
  await Promise.all([screen, phone, late].map(({ page }) => page.reload()));
  await expect.poll(() => phone.boardOf('own')).toEqual(own);
  await server.kill();
  await expect(screen.part('connection')).toContainText('Connection lost');
  await server.start();
  await expect(screen.part('connection')).toBeEmpty();
  await phone.fire('K1');
  await expect(screen.part('lines')).toContainText(/Anne \w+ Officer Blue at K1/);

  await screen.button('Remove Anne').click();
  await confirm(screen, 'Remove');
  await expect(screen.part('headline')).toHaveText('The AIs fight it out');
  await expect(phone.part('closed')).toContainText('An AI has your fleet');
  await expect(screen.part('headline')).toHaveText(/^Officer \w+ wins!$/, { timeout: 60_000 });
  await expect(phone.part('closed')).toContainText('This round is over');
  await screen.button('Rematch').click();
  await expect(late.part('own-name')).toHaveText('Mary');

  await screen.button('Lock room').click();
  await expect(phone.part('closed')).toContainText('The room is locked');
  await screen.button('Hide code').click();
  await expect(page.getByRole('main')).not.toContainText(code);
  expect((await screen.ask('GET', `invitations/${code}`)).closed.code).toBe('room-locked');
});

test('a browser that is too old says so', async ({ game }) => {
  await game.page.addInitScript(() => delete AbortSignal.timeout);
  await game.page.goto('/party');
  await expect(game.page.getByRole('alert').first()).toContainText('This browser is too old');
});
