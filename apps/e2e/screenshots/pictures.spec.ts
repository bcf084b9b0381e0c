import { join } from 'node:path';
import { expect, test as base } from '../src/fixtures';
import { LABEL, PART } from '../src/names';
import { HeadlessPlayer } from '../src/headless-player';
import { becomeAdmin, PASSWORD, seatDuel } from '../src/set-up';
import { TournamentField } from '../src/tournament-field';
import { Table } from './table';

const test = base.extend<{ signUp: (...names: string[]) => Promise<HeadlessPlayer[]> }>({
  signUp: async ({ server }, use) => {
    const signedUp = [];
    await use(async (...names) => {
      const players = await Promise.all(
        names.map((name) => HeadlessPlayer.signUp(server.url, name)),
      );
      signedUp.push(...players);
      return players;
    });
    for (const player of signedUp) player.leave();
  },
});
test.use({ serverFlags: ['--no-rate-limits'] });

async function take({ page }, name) {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(__dirname, `../../../docs/${name}.png`) });
}

async function duel(players, shots?) {
  const table = new Table(await seatDuel(players[0], players[1]), players);
  await table.deploy();
  await table.play(shots);
  return table;
}

test('battle.png', async ({ game, page, signUp }) => {
  const [player] = await signUp('Horatio');
  const { id } = await player.ask('POST', 'matches', { preset: 'classic', ai: ['officer'] });
  const table = new Table(id, [player]);
  await table.deploy();
  await table.play(22);
  const { shot } = await table.next();
  const label = (await table.match()).chartOf(shot.target).label(shot.squares[0]);

  await game.arriveWith({ seenHints: ['battle'] });
  await game.ask('POST', 'sessions', { name: 'Horatio', password: PASSWORD });
  await page.goto(`/match/${id}`);
  await game.square('enemy', label).click();
  await expect(game.part(PART.fire)).toHaveText(`Fire at ${label}`);
  await take(game, 'battle');
});

test('party.png', async ({ game, page, signUp }) => {
  // Smaller than the others, because six tinted seas compress badly.
  await page.setViewportSize({ width: 1120, height: 630 });
  await page.goto('/party');
  const code = await game.part('room-code').innerText();
  await game.button('Turn on sound').click();
  const players = await signUp('Grace', 'Jack', 'Zoë', 'Sinbad', 'Ching', 'Nemo');
  let id;
  for (const player of players) ({ id } = await player.ask('POST', 'matches/join', { code }));
  await players[0].send(id, { type: 'start' });
  const table = new Table(id, players);
  await table.deploy();
  await table.play(85);
  const { player, shot } = await table.next();
  player.aim(id, shot.target, shot.squares[0]);
  await expect(page.getByRole('gridcell', { name: /aimed at$/ })).toBeVisible();
  await take(game, 'party');
});

test('replay.png', async ({ game, page, signUp }) => {
  const { id } = await duel(await signUp('Anne', 'Mary'));
  await page.goto(`/replay/${id}?move=36`);
  await page.getByLabel('Heat map').check();
  await expect(game.part('legend')).toContainText('Chance before this shot');
  await take(game, 'replay');
});

test('admin.png', async ({ game, page, signUp, server }) => {
  const table = await duel(await signUp('Drake', 'Cook'), 36);
  const { version: toVersion } = await table.match();
  await table.play(2);
  await becomeAdmin(game, server, 'Umpire');
  await game.ask('POST', `admin/matches/${table.id}/rewind`, { toVersion, reason: 'A misclick' });
  await table.play(2);

  await page.goto(`/admin/matches/${table.id}?as=all`);
  await expect(page.getByRole('group', { name: LABEL.events })).toContainText('Rewound to');
  await expect(page.locator('bs-ship')).toHaveCount(10);
  await take(game, 'admin');
});

test('lobby.png', async ({ game, page, signUp }) => {
  const [grace, jack, nemo] = await signUp('Grace', 'Jack', 'Nemo', 'Horatio');
  const bots = [await grace.makeBot('Barnacle'), await jack.makeBot('Sextant')];
  for (const bot of bots) await bot.comeOnline();
  await grace.challenge({ preset: 'salvo' });
  await jack.challenge({ preset: 'classic', rated: true, rules: { clockSeconds: 45 } });
  await nemo.seek('sprint');

  await game.ask('POST', 'sessions', { name: 'Horatio', password: PASSWORD });
  await page.goto('/play');
  await expect(game.part('challenges').getByRole('listitem')).toHaveCount(2);
  await expect(game.button('Challenge Sextant')).toBeVisible();
  await take(game, 'lobby');
  for (const bot of bots) bot.leave();
});

test('tournament.png', async ({ game, page, signUp, server }) => {
  const [host] = await signUp('Horatio');
  const field = new TournamentField(host, server);
  await field.open({ name: 'Year 9 Winter Cup', format: 'arena', minutes: 25, listed: true });
  await field.admit('Grace Jack Zoë Sinbad Ching Nemo Anne Mary Drake Ishmael'.split(' '));
  await field.order('start');
  for (let wave = 0; wave < 3; wave++) await field.decideWave(5);
  await Promise.all(
    (await field.inPlay(5)).map((pairing, at) => field.skirmish(pairing, 30 + 5 * at)),
  );
  await page.goto(`/tournaments/${field.id}/screen`);
  await expect(page.locator('bs-small-board')).toHaveCount(8);
  await take(game, 'tournament');
  field.leave();
});
