import { expect, test } from '../fixtures';
import { crewOn } from '../party-room';
import { PartyTable } from '../party-table';
import { expectToFillScreen, expectToFit, LONG_NAMES } from './fit';

/** Six long names with weapons, each on the side that is given for their seat. */
async function seatInSides(table, another, sides) {
  await table.open(another, LONG_NAMES[0]);
  await table.seat(LONG_NAMES.slice(0, sides.length));
  const [host] = table.players;
  await host.send(table.id, { type: 'setWeapons', on: true });
  for (const [seat, side] of sides.entries())
    await host.send(table.id, { type: 'setSide', seat, side });
}

test('a party’s shared screen fits with three sides and weapons', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const table = new PartyTable(screen, server);
  await seatInSides(table, another, [0, 1, 2, 0, 1, 2]);
  await table.phone.page.close();
  await table.startUnhurried();
  await table.deploy();
  await table.fight((match) => match.afloat.length < 6 && match.turn.seat === 0);
  await expect(screen.part('headline')).toContainText(LONG_NAMES[0]);
  table.players[0].aim(table.id, 1, { row: 3, col: 3 }, { weapon: 'barrage' });
  await expect(screen.part('ocean').locator('[data-in-reach]')).toHaveCount(9);
  await expectToFit(page, 'sides-battle', screen.button('Pause'));

  await table.fight();
  await expect(screen.part('award-sinking')).toContainText('ships sunk');
  await expectToFit(page, 'sides-podium', screen.button('Rematch'));
  table.leave();
});

test('a party’s lobby fills a television with three sides', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const table = new PartyTable(screen, server);
  await seatInSides(table, another, [0, 1, 2, 0, 1, 2]);
  await table.phone.page.close();
  await expect(screen.part('side-2').getByRole('listitem')).toHaveCount(2);
  await expectToFillScreen(page, 'sides-lobby');
  table.leave();
});

test('a party’s phone fits with four allies and weapons', async ({
  game: screen,
  another,
  server,
}) => {
  const table = new PartyTable(screen, server);
  await seatInSides(table, another, [0, 0, 0, 0, 0, 1]);
  const { phone } = table;
  await screen.page.close();
  await expect(crewOn(phone).last()).toContainText('Team Moon');
  await expectToFit(phone.page, 'sides-phone-lobby', phone.button('Start battle'));

  await table.startUnhurried();
  await table.deploy({ except: 0 });
  await expectToFit(phone.page, 'sides-phone-placement', phone.part('ready'));
  await phone.part('ready').tap();
  await expect(phone.part('turn')).toBeVisible();
  await table.fight((match) => match.turn.seat === 0);
  const open = (await table.match()).captain(5).sector.openSquares();
  for (const seat of [1, 2, 3, 4]) table.players[seat].suggest(table.id, 5, open.at(-9 * seat));
  await expect(phone.part('offer')).toHaveCount(4);
  await expectToFit(phone.page, 'sides-phone-battle', phone.part('fire'));
  table.leave();
});
