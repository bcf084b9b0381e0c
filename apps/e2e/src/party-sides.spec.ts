import { dealLayout, replay, seededRandom } from '@battleship/engine';
import { expect, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { crewOn, gather } from './party-room';
import { fleetOf } from './people';
import { wiretap } from './wiretap';

const NAMES = ['Anne', 'Ben'];
const CLEO = 2;

const crewOf = (screen, side) => screen.part(`side-${side}`).getByRole('listitem');
const scoreOn = (game) =>
  game
    .part('side-score')
    .getByRole('listitem')
    .evaluateAll((sides) => sides.map((side) => side.ariaLabel));

test('two allies with weapons beat a rival, and one goes on suggesting once sunk', async ({
  game: screen,
  page,
  another,
  server,
}) => {
  const heard = wiretap(screen);
  await screen.arriveWith({ pace: 'instant', muted: true });
  const { code, phones } = await gather(screen, another, NAMES);
  const { id } = await screen.ask('GET', `invitations/${code}`);
  const cleo = new HeadlessPlayer(server.url);
  await cleo.ask('POST', 'guests');
  await cleo.ask('POST', 'parties/wait', { code, name: 'Cléo' });
  const match = async () => replay(await cleo.watch(id));
  await match();
  await expect(crewOn(phones[0])).toHaveCount(3);

  await phones[0].page.getByRole('radio', { name: 'Two' }).tap();
  await expect(crewOf(screen, 0)).toContainText(['Anne', 'Cléo']);
  const bensSide = phones[1].page.getByRole('group', { name: 'Side of Ben' });
  await bensSide.getByRole('button', { name: 'Team Sun' }).tap();
  await expect(page.getByRole('main')).toContainText('Everybody is on one side.');
  await expect(phones[0].button('Start battle')).toBeDisabled();
  await screen.button('Move Cléo to Team Moon').click();
  await expect(crewOf(screen, 1)).toContainText(['Cléo']);
  await phones[1].page.getByRole('radio', { name: 'On', exact: true }).tap();
  await expect(page.getByRole('main')).toContainText('Weapons are on.');

  await phones[0].button('Start battle').tap();
  await phones[1].part('ready').tap();
  await expect(phones[1].button('Last layout')).toHaveCount(0);
  await phones[0].button('Your allies’ fleets').tap();
  await expect(phones[0].page.getByRole('dialog')).toContainText('Ready');
  expect(await phones[0].boardOf('seat-1')).toEqual(await phones[1].boardOf('own'));
  await phones[0].button('Close').tap();
  await phones[0].part('ready').tap();
  await cleo.deploy(id, dealLayout((await match()).rules, seededRandom(1)));
  await expect(screen.part('headline')).toHaveText(/ to fire$/);
  for (const phone of phones) await expect(phone.part('ally-tab')).toBeVisible();
  const fleets = [await fleetOf(phones[0]), await fleetOf(phones[1])];

  /** Cléo fires at one of that captain's ships, or at their open water. */
  const cleoFires = async (target, hits) => {
    const now = await match();
    const isShip = (square) => fleets[target].includes(now.chartOf(target).label(square));
    const open = now.captain(target).sector.openSquares();
    const squares = [open.find((square) => isShip(square) === hits)];
    await cleo.send(id, { type: 'fire', turn: now.turn.version, target, squares });
  };
  while ((await match()).turn.seat === CLEO) await cleoFires(0, false);
  const { turn, rules } = await match();
  const [moverSeat, adviserSeat] = [turn.seat, 1 - turn.seat];
  const [mover, adviser] = [phones[moverSeat], phones[adviserSeat]];
  const inCleosWaters = (row, col) => match().then((now) => now.chartOf(CLEO).label({ row, col }));
  const [first, second] = [await inCleosWaters(1, 1), await inCleosWaters(rules.size - 2, 4)];

  const aimedOnScreen = screen.part('ocean').getByRole('gridcell', { name: /aimed at$/ });
  await mover.square('enemy', second).tap();
  await expect(aimedOnScreen).toHaveCount(1);
  await mover.part('ally-tab').tap();
  await expect(aimedOnScreen).toHaveCount(0);
  await expect(mover.shipsOn('enemy')).toHaveCount(rules.fleet.length);
  await expect(mover.part('fire')).toHaveCount(0);
  await adviser.square('enemy', second).tap();
  await adviser.square('enemy', first).tap();
  await mover.button(`${NAMES[adviserSeat]} suggests ${first}`).tap();
  await expect(mover.part('offer')).toHaveCount(1);
  await expect(mover.part('fire')).toHaveText(new RegExp(first));
  await mover.part('weapon-sonar').tap();
  await expect(screen.part('ocean').locator('[data-in-reach]')).toHaveCount(9);
  await expect(page.getByRole('main')).toContainText('Aiming the sonar');
  await mover.part('fire').tap();
  await expect(screen.part('headline')).toHaveText('Cléo to fire');
  await expect(screen.part('ocean').locator('[data-in-reach]')).toHaveCount(0);
  await expect(
    crewOn(screen)
      .nth(moverSeat)
      .getByRole('img', { name: /^Sonar, 2/ }),
  ).toBeVisible();
  await adviser.page.reload();
  await adviser.button(`Withdraw ${first}`).tap();
  await expect(mover.part('offer')).toHaveCount(0);

  while ((await match()).captain(adviserSeat).isAfloat) await cleoFires(adviserSeat, true);
  await cleoFires(moverSeat, false);
  await expect(adviser.part('turn')).toHaveText('Sunk');
  await adviser.square('enemy', second).tap();
  await expect(mover.part('offer')).toHaveCount(1);
  await mover.page.reload();
  await mover.button(`${NAMES[adviserSeat]} suggests ${second}`).tap();
  await mover.part('fire').tap();
  await expect(screen.part('lines')).toContainText(`Cléo at ${second}`);
  await expect(adviser.part('offer')).toHaveCount(0);
  expect(JSON.stringify(await heard())).not.toMatch(/suggest|layout/);

  await cleo.send(id, { type: 'resign' });
  await expect(screen.part('headline')).toHaveText('Team Sun wins!');
  await expect(screen.part('podium')).toHaveText(/1\s*Team Sun\s*2\s*Team Moon/);
  await expect(adviser.part('own-result')).toContainText('You won with Team Sun.');
  await mover.button('Rematch').tap();
  await expect(adviser.button('Start battle')).toBeVisible();
  await expect.poll(() => scoreOn(adviser)).toEqual(['Team Sun, 1 round', 'Team Moon, 0 rounds']);
  await expect(crewOn(screen)).toContainText([/Anne.*1 win/, /Ben.*1 win/, 'Cléo']);

  // As rivals, neither starts from the fleet that the other has seen, or is offered it.
  await page.getByRole('radio', { name: 'None' }).click();
  await expect(adviser.part('side-score')).toHaveCount(0);
  await adviser.button('Start battle').tap();
  await expect(adviser.part('ready')).toBeEnabled();
  expect(await fleetOf(adviser)).not.toEqual(fleets[adviserSeat]);
  expect((await adviser.ask('GET', 'me/layouts')).last).toEqual([]);
  cleo.leave();
});
