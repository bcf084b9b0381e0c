import { expect, test } from '../fixtures';
import { HeadlessPlayer } from '../headless-player';
import { battleAgainstAi, scriptedDuel } from '../scripted-duel';
import { signUp } from '../set-up';
import { expectToFit, LONG_NAMES } from './fit';

test.use({ hasTouch: true });

const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name });

test('a salvo against the AI fits, with its log, help and question', async ({ game, page }) => {
  await game.arriveWith({ pace: 'instant', gridSize: 12 });
  await battleAgainstAi(game, { preset: 'salvo', bestOf: 3 });
  await game.exchange('A1', 'B3', 'C5', 'D7', 'E9');
  await game.square('enemy', 'G4').click();
  await expectToFit(page, 'battle-salvo', game.part('fire'));

  for (const [action, picture, way] of [
    ['Battle log', 'battle-log', 'Close'],
    ['Help', 'battle-help', 'Close'],
    ['Restart', 'battle-restart', 'Keep playing'],
  ]) {
    await game.button(action).click();
    await expectToFit(page, picture, inDialog(page, way));
    await inDialog(page, way).click();
  }
});

test('a large board fits', async ({ game, page }) => {
  await battleAgainstAi(game, { preset: 'grand' });
  await game.exchange('C3');
  await expectToFit(page, 'battle-grand', game.part('fire'));
});

async function longNamedDuel(game, server) {
  await signUp(game, LONG_NAMES[0]);
  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[2]);
  const duel = await scriptedDuel(game, rival, { bestOf: 3, rules: { clockSeconds: 600 } });
  await duel.trade('I1 I2 C3 F5', 'I1 I2 A2 D6');
}

test('a duel between long names fits, and so does its loss of connection', async ({
  game,
  page,
  server,
}) => {
  await longNamedDuel(game, server);
  await game.square('enemy', 'C4').click();
  await expectToFit(page, 'battle-duel', game.part('fire'));

  await server.kill();
  await expect(game.part('connection')).toContainText('Connection lost');
  await expectToFit(page, 'battle-offline', game.part('fire'));
  await game.button('Play offline').click();
  await expect(page.getByRole('dialog')).toContainText('your clock runs');
  await expectToFit(page, 'battle-offline-offer', inDialog(page, 'Keep waiting'));
});

test('a duel with weapons fits, with its longest report and widest controls', async ({
  game,
  page,
  server,
}) => {
  await signUp(game, LONG_NAMES[0]);
  const rival = await HeadlessPlayer.signUp(server.url, LONG_NAMES[2]);
  const duel = await scriptedDuel(game, rival, {
    preset: 'advanced',
    rules: { clockSeconds: 600 },
  });
  await game.useWeapon('sonar', 'F4');
  await duel.answerWith('sonar', 'F8');
  await game.useWeapon('airstrike', 'B2');
  await game.aimWeapon('torpedo', 'F9');
  await duel.answerWith('barrage', 'H2');
  await expect(game.part('status')).toContainText('They sank your Destroyer and Patrol Boat');
  await expectToFit(page, 'battle-weapons', game.part('fire'));
});

test('an onlooker’s screen fits', async ({ game, page, another, server }) => {
  await longNamedDuel(game, server);
  const onlooker = await another();
  await onlooker.page.goto(page.url());
  await expect(onlooker.part('series-score')).toBeVisible();
  await expectToFit(onlooker.page, 'battle-onlooker');
});

test('a match’s notices fit', async ({ game, page, server }) => {
  const host = await HeadlessPlayer.signUp(server.url, LONG_NAMES[3]);
  const { id } = await host.ask('POST', 'matches', { preset: 'classic' });
  const home = page.getByRole('link', { name: 'Go home' });
  await page.goto(`/match/${id}`);
  await expect(page.getByRole('main')).toContainText('Waiting for a second captain');
  await expectToFit(page, 'match-waiting', home);

  await page.goto(`/match/${[...id].reverse().join('')}`);
  await expect(page.getByRole('main')).toContainText('This match cannot be shown');
  await expectToFit(page, 'match-refused', home);
  await expect(game.button('Resign')).toHaveCount(0);
  host.leave();
});
