import { isDeepStrictEqual } from 'node:util';
import { expect, PHONE, test } from './fixtures';
import { deploy, fleetOf, inFiringOrder, meet, passTurnTo, resign, scan } from './people';
import { signUp } from './set-up';
import { partsOf, wiretap } from './wiretap';

const SHIP = (name) => ({ name, length: 2 });

test('a friend is invited, plays as a guest, and both agree to a rematch', async ({
  game: host,
  page,
  another,
  baseURL,
}) => {
  const friend = await another(PHONE);
  await signUp(host, "O'Brien");
  await page.goto('/');
  await host.wayToPlay('Play a friend');
  await page.getByRole('radio', { name: /^Skirmish/ }).check();
  await host.button('Invite').click();
  const link = `${baseURL}/join/${await host.part('room-code').innerText()}`;
  await expect(page.getByLabel('Invitation link')).toHaveValue(link);
  expect(await scan(host)).toBe(link);
  await host.button('Copy').click();
  await expect(host.button('Copied')).toBeVisible();

  await friend.page.goto(link);
  await expect(friend.part('host')).toContainText("O'Brien");
  await expect(friend.part('rules')).toContainText(/Skirmish 8 × 8.*No clock/);
  expect((await friend.ask('GET', `invitations/${link.slice(-6)}`)).captains).toHaveLength(1);
  await friend.button('Play as a guest').tap();
  await expect(host.part('rival')).toHaveText(/Guest \d+\s*Guest/);
  await expect(host.part('rival-state')).toHaveText('Connected · Placing ships');
  await friend.button('Random').tap();
  await friend.part('ready').tap();
  await expect(host.part('rival-state')).toHaveText('Connected · Ready');
  await host.button('Random').click();
  await host.part('ready').click();

  const [first, second] = await inFiringOrder(host, friend);
  const [targets, replies] = [await fleetOf(second), await fleetOf(first)];
  for (const shot of [0, 1]) {
    await first.fire(targets[shot]);
    await second.fire(replies[shot]);
  }
  await first.fire(targets[2]);
  await expect(first.part('verdict')).toHaveText('You Win!');
  await expect(second.part('verdict')).toHaveText('Your Rival Wins!');

  await first.button('Rematch').click();
  await expect(first.button('Rematch offered')).toBeDisabled();
  await second.button('Accept rematch').click();
  await expect(first.part('series')).toHaveText('Score 1–0');
  expect((await deploy(first, second))[0]).toBe(second);
});

test('a clock runs out on a captain who is offline, whose late shot is dropped', async ({
  game,
  another,
}) => {
  const other = await another();
  await other.page.clock.setSystemTime(new Date('2001-01-01'));
  await meet(game, other, { preset: 'classic', rules: { clockSeconds: 12 } });
  await expect(other.part('clock')).toHaveText(/^(2:00|1:[45]\d)$/);
  const [away, stays] = await deploy(game, other);

  await away.page.context().setOffline(true);
  await away.square('enemy', 'J10').click();
  await away.part('fire').click();
  await expect(stays.part('status')).toContainText('Out of time.');
  await expect(stays.part('rival-state')).toContainText('Missed 1 of 3 turns');
  await stays.fire('A1');

  await away.page.context().setOffline(false);
  await expect(away.part('status')).toContainText('That shot was aimed in another turn');
  await expect(away.square('own', 'A1')).not.toHaveAttribute('data-mark', 'open');
  const { events } = await away.ask('GET', `matches/${away.page.url().slice(-16)}/events`);
  const shots = events.filter(({ type }) => type === 'ShotFired');
  expect(shots.filter(({ auto }) => !auto)).toMatchObject([{ square: { row: 0, col: 0 } }]);
});

test('a rival who is only at home is away, and is called when it is their turn', async ({
  game,
  another,
}) => {
  const other = await another();
  await meet(game, other);
  const [first, second] = await deploy(game, other);
  // This origin is not secure, and a test cannot put a tab behind another.
  await second.page.addInitScript(() => {
    window.notices = [];
    Object.defineProperty(window, 'isSecureContext', { value: true });
    Object.defineProperty(document, 'hidden', { value: true });
    window.Notification = class extends EventTarget {
      static permission = 'granted';
      constructor(_, { body }) {
        super();
        window.notices.push(body);
      }
    };
  });
  const heard = wiretap(second);
  await second.page.goto('/');
  await expect(first.part('rival-state')).toHaveText('Away');
  await expect(second.part('resume')).toContainText(/Guest \d+.*Classic/);
  await expect(second.part('resume')).not.toContainText('Your turn');
  // Home asks for its list a second time once it is listening.
  await expect.poll(async () => (await heard()).filter((reply) => reply?.open).length).toBe(2);

  await first.fire('C3');
  await expect(second.part('resume')).toContainText('Your turn');
  await expect(second.page).toHaveTitle('(1) Your turn · Battleship');
  expect(await second.page.evaluate(() => window.notices)).toEqual(['It is your turn.']);
  await second.part('resume').click();
  await expect(first.part('rival-state')).toHaveText('Connected');
});

test('signals reach a rival until muted, and a rival can be reported', async ({
  game,
  page,
  another,
}) => {
  const other = await another();
  await signUp(other, '=1+1');
  await meet(game, other);
  const choose = async (who, name) => {
    await who.button('Signal or report').click();
    await who.page.getByRole('menu').getByText(name).click();
  };
  await choose(other, 'Mute their signals');
  await choose(other, 'Good shot');
  await expect(game.part('rival-state')).toHaveText('“Good shot”');
  await choose(game, 'Thanks');
  await expect(game.part('rival-state')).toHaveText('You: “Thanks”');
  expect(await other.part('rival-state').innerText()).not.toContain('Thanks');

  await choose(game, 'Report this player');
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('Report =1+1');
  await page.getByRole('radio', { name: 'Stalling' }).check();
  await page.getByLabel('What happened?').fill('Never places.');
  await game.button('Send report').click();
  await expect(page.getByRole('dialog')).toContainText('Report sent');
  expect((await game.ask('GET', 'me/export')).account.reports).toMatchObject([
    { reason: 'stalling', note: 'Never places.' },
  ]);
});

test('neither the rival nor an onlooker is sent a hidden square', async ({ game, another }) => {
  const [rival, onlooker] = [await another(), await another()];
  const taps = [wiretap(rival), wiretap(onlooker)];
  const id = await meet(game, rival, {
    preset: 'classic',
    rules: { fleet: ['A', 'B', 'C'].map(SHIP), turn: 'hit-again' },
  });
  await onlooker.page.goto(`/match/${id}`);
  await expect(onlooker.part('headline')).toHaveText('Fleets are being placed');
  await passTurnTo(rival, await deploy(game, rival));

  // Ship A is sunk, and ship B only hit.
  const squares = await game.boardOf('own');
  const shipSquares = (name) =>
    squares.filter((text) => text.endsWith(`, ${name}`)).map((text) => text.split(',')[0]);
  const fired = [...shipSquares('A'), shipSquares('B')[0]];
  for (const label of fired) await rival.fire(label);
  await expect(onlooker.square('seat-0', fired[2])).toHaveAttribute('data-mark', 'hit');
  await expect(onlooker.page.locator('bs-board bs-ship')).toHaveCount(1);
  for (const watcher of [rival, onlooker]) {
    await watcher.page.reload();
    await watcher.page.getByRole('grid').first().waitFor();
    for (const path of [`matches/${id}/events`, `matches/${id}/room`, 'me/matches', 'me/export'])
      await watcher.ask('GET', path);
  }

  const label = ({ row, col }) => `${'ABCDEFGHIJ'[row]}${col + 1}`;
  for (const [seat, received] of [
    [1, await taps[0]()],
    [null, await taps[1]()],
  ]) {
    const parts = partsOf(received);
    const aboutOthers = parts.filter(
      ({ type, ...event }) =>
        (type === 'FleetPlaced' && event.seat === seat) ||
        (type === 'ShotFired' && event.target === 1),
    );
    // Their own fleet also comes back to them as their last layout.
    const own = aboutOthers.find(({ type }) => type === 'FleetPlaced')?.layout;
    const ownAgain = parts.filter((part) => part.deployedAt && isDeepStrictEqual(part.layout, own));
    const excused = new Set([...aboutOthers, ...ownAgain].flatMap(partsOf));
    const told = parts.filter((part) => !excused.has(part));
    expect(new Set(told.filter((part) => 'row' in part).map(label))).toEqual(new Set(fired));
    expect(
      told.filter((part) => ['layout', 'layouts', 'salts', 'cells'].some((key) => key in part)),
    ).toEqual([]);
    expect(told.filter(({ result, ship }) => result === 'hit' && ship !== undefined)).toEqual([]);
  }

  // Each must have fired for the duel to have a winner.
  await passTurnTo(game, [rival]);
  await game.fire('J10');
  await resign(game);
  await expect(onlooker.part('headline')).toHaveText(/^Guest \d+ wins$/);
  await expect(onlooker.page.locator('bs-board bs-ship')).toHaveCount(6);
});
