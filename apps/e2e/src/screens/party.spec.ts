import { expect, test } from '../fixtures';
import { crewOn } from '../party-room';
import { PartyTable } from '../party-table';
import { expectToFit, LONG_NAMES } from './fit';

test('a party’s shared screen fits in the lobby and at the podium', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const table = new PartyTable(screen, server);
  await table.open(another, LONG_NAMES[0]);
  await table.seat(LONG_NAMES);
  await table.phone.page.close();
  await expect(crewOn(screen)).toContainText(LONG_NAMES);
  await expectToFit(page, 'party-lobby');

  await table.startUnhurried();
  await table.deploy();
  await table.fight();
  await expect(screen.part('award-sinking')).toContainText('ships sunk');
  await expectToFit(page, 'party-podium', screen.button('Rematch'));
  table.leave();
});

test('a party’s shared screen fits in battle and in a pause', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const table = new PartyTable(screen, server);
  await table.open(another, LONG_NAMES[0]);
  await table.seat(LONG_NAMES);
  await table.phone.page.close();
  await table.startUnhurried();
  await table.deploy();
  await table.arrive('Christabel Pankhurst');
  await table.fight((match) => match.afloat.length === 5);
  await expect(crewOn(screen).last()).toContainText('Sunk');
  await expectToFit(page, 'party-battle', screen.button('Pause'));
  await screen.button('Pause').click();
  await expect(screen.part('headline')).toHaveText('Paused');
  await expectToFit(page, 'party-pause', screen.button('Go on'));
  table.leave();
});

test('a party’s phone fits, with six long names', async ({ game: screen, another, server }) => {
  const table = new PartyTable(screen, server);
  await table.open(another, LONG_NAMES[0]);
  const { phone } = table;
  await screen.page.close();
  await expectToFit(phone.page, 'phone-join', phone.button('Join'));
  await table.seat(LONG_NAMES);
  await expect(crewOn(phone)).toContainText(LONG_NAMES);
  await expectToFit(phone.page, 'phone-lobby', phone.button('Start battle'));

  await table.startUnhurried();
  await expectToFit(phone.page, 'phone-placement', phone.part('ready'));
  await table.deploy();
  await table.fight((match) => match.afloat.length < 6 && match.turn.seat === 0);
  await expect(phone.part('turn')).toHaveText(/Your turn|Fire again/);
  await expectToFit(phone.page, 'phone-battle', phone.part('fire'));

  await table.fight();
  await expect(phone.part('award-sinking')).toContainText('ships sunk');
  await expectToFit(phone.page, 'phone-ending', phone.button('Rematch'));
  table.leave();
});
