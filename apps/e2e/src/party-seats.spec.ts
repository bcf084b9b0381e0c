import { expect, test } from './fixtures';
import { begin, board, confirm, crewOn, gather } from './party-room';
import { PartyTable } from './party-table';
import { fleetOf } from './people';

async function resign(phone) {
  await phone.button('Resign').tap();
  await confirm(phone, 'Resign');
}

test('a captain gets their seat back in another browser, once the screen allows it', async ({
  game: screen,
  another,
}) => {
  const { phones, arrive } = await gather(screen, another, ['Anne', 'Bob']);
  await begin(screen, phones);
  const fleet = await phones[0].boardOf('own');
  const [stranger, anne] = [await arrive(), await arrive()];
  const claims = [];
  for (const phone of [stranger, anne]) {
    await phone.page.getByText('Get your seat back').tap();
    await phone.button('I am Anne').tap();
    const number = await phone.part('request').locator('strong').innerText();
    claims.push(screen.part('claim').filter({ hasText: number }));
    await expect(phone.part('ocean').locator('bs-ship')).toHaveCount(0);
  }
  await claims[0].getByRole('button', { name: 'Refuse' }).click();
  await expect(stranger.part('closed')).toContainText('The shared screen has said no');
  await claims[1].getByRole('button', { name: 'Allow' }).click();

  await expect(anne.part('own-name')).toHaveText('Anne');
  await expect.poll(() => anne.boardOf('own')).toEqual(fleet);
  await expect(phones[0].part('closed')).toContainText('handed to another browser');
  for (const phone of [phones[0], stranger])
    await expect(phone.part('ocean').locator('bs-ship')).toHaveCount(0);
});

test('a sleeping phone keeps its place, and a newcomer starts the next round', async ({
  game: screen,
  another,
}) => {
  const { code, phones, arrive } = await gather(screen, another, ['Anne']);
  await begin(screen, phones);
  const sleeper = await arrive();
  await board(sleeper, 'anne', 'Join the next round');
  await expect(sleeper.page.getByRole('alert')).toContainText(
    'Somebody in this room has that name',
  );
  await board(sleeper, 'Mary', 'Join the next round');
  await expect(screen.part('waiting')).toContainText('Mary');
  await sleeper.page.goto('about:blank');
  await resign(phones[0]);
  await expect(screen.button('Rematch')).toBeVisible();
  await phones[0].page.goto('about:blank');

  const newcomer = await arrive();
  await board(newcomer, 'Fay', 'Join the next round');
  await newcomer.button('Start the next round').tap();
  await expect(crewOn(screen)).toContainText(['Anne', /Officer Blue.*1 win/, 'Mary', 'Fay']);
  await newcomer.button('Remove Officer Blue').tap();
  await newcomer.button('Add Officer').tap();
  await expect(crewOn(screen).nth(1)).toHaveText(/^\s*Officer Blue\s*AI\s*$/);
  await sleeper.page.goto(`/room/${code}`);
  await expect(sleeper.part('own-name')).toHaveText('Mary');
});

test('the screen ends a pause and removes anybody, and past shots keep their captain', async ({
  game: screen,
  page,
  another,
}) => {
  const names = ['Anne', 'Bob', 'Cléo', 'Dan'];
  const { phones } = await gather(screen, another, names);
  await phones[0].button('Start battle').tap();
  await phones[0].button('Pause').tap();
  await expect(screen.part('headline')).toHaveText('Paused');
  await screen.button('Go on').click();
  await phones[3].part('ready').tap();
  await expect(crewOn(screen).last()).toContainText('Ready');
  await screen.button('Remove Dan').click();
  await confirm(screen, 'Remove');
  await expect(phones[3].part('closed')).toContainText('An AI has your fleet');
  await expect(phones[3].part('ocean').locator('bs-ship')).toHaveCount(0);

  for (const phone of phones.slice(0, 3)) await phone.part('ready').tap();
  await expect(screen.part('headline')).toHaveText(/ to fire$/);
  const first = names.indexOf((await screen.part('headline').innerText()).replace(' to fire', ''));
  const [second, third] = [(first + 1) % 3, (first + 2) % 3];
  // A hit keeps the turn, so that no AI fires meanwhile.
  await phones[first].part('rival-tab').filter({ hasText: names[third] }).tap();
  await phones[first].fire((await fleetOf(phones[third]))[0]);
  await phones[second].button('Pause').tap();
  await resign(phones[second]);
  await expect(phones[second].page.getByRole('main')).toContainText('You are out of this round');
  await expect(phones[second].page.getByRole('button', { name: /Pause|Go on/ })).toHaveCount(0);
  for (const seat of [second, first]) {
    await screen.button(`Remove ${names[seat]}`).click();
    await confirm(screen, 'Remove');
  }
  await expect(screen.part('lines')).toContainText(`takes over from ${names[first]}`);
  await expect(screen.part('lines')).toContainText(`${names[first]} hits ${names[third]}`);
  await expect(crewOn(screen).nth(second)).toContainText(`${names[second]}Resigned · Removed`);

  await resign(phones[third]);
  await page.getByRole('link', { name: 'Replay and review' }).click({ timeout: 90_000 });
  await expect(screen.part('captain-review')).toHaveCount(5);
  await expect(screen.part('captain-review').nth(first)).toContainText(names[first]);
  await page.getByRole('radio', { name: 'Moves' }).check();
  await screen.part('moves').getByRole('button').first().click();
  await expect(screen.part('moves').getByRole('button').first()).toContainText(names[first]);
  await expect(screen.part('caption')).toContainText(new RegExp(`^\\s*${names[first]} `));
});

test('a question about one captain lapses when another takes the seat', async ({
  game: screen,
  page,
  another,
}) => {
  const { phones, arrive } = await gather(screen, another, ['Cléo']);
  await screen.button('Remove Cléo').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await phones[0].button('Leave').tap();
  await confirm(phones[0], 'Leave');
  await board(await arrive(), 'Fay');
  await expect(crewOn(screen)).toContainText(['Fay']);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('phones are told of a new room, and Home lists, shows and closes open ones', async ({
  game: screen,
  page,
  another,
}) => {
  const { code, phones } = await gather(screen, another, ['Anne']);
  await begin(screen, phones);
  await resign(phones[0]);
  await screen.button('New room').click();
  await confirm(screen, 'New room');
  await expect(screen.part('room-code')).not.toHaveText(code);
  await expect(phones[0].part('closed')).toContainText('This room has been closed');
  await expect(phones[0].button('Rematch')).toHaveCount(0);

  const newest = await screen.ask('POST', 'matches', { preset: 'party' });
  const openList = async () => {
    await page.goto('/');
    await page.getByText('Your party rooms').click();
  };
  await openList();
  await screen.part('hosted').first().click();
  await expect(screen.part('room-code')).toHaveText(newest.code);
  await page.reload();
  await expect(screen.part('room-code')).toHaveText(newest.code);
  await openList();
  await screen.button('Close the 2 empty rooms').click();
  await expect(screen.part('hosted')).toHaveCount(0);
  expect((await screen.ask('GET', 'me/matches')).hosted).toEqual([]);
});

test('no button in a phone’s lobby moves as the room fills', async ({ game, another, server }) => {
  const table = new PartyTable(game, server);
  await table.open(another, 'Anne');
  await table.seat(['Anne']);
  const { phone } = table;
  const places = async () => {
    const boxes = [];
    for (const [width, height] of [
      [320, 568],
      [390, 664],
      [844, 390],
    ]) {
      await phone.page.setViewportSize({ width, height });
      for (const control of [
        phone.button('Add Admiral'),
        phone.page.getByRole('radio', { name: 'No clock' }),
        phone.button('Start battle'),
      ])
        boxes.push(Math.round((await control.boundingBox()).y));
    }
    return boxes;
  };
  const alone = await places();
  for (const name of ['Bob', 'Cléo', 'Dan', 'Eve', 'Fay']) await table.arrive(name);
  await expect(crewOn(phone)).toHaveCount(6);
  expect(await places()).toEqual(alone);
});
