import { expect, PHONE, test } from './fixtures';
import { HeadlessPlayer } from './headless-player';
import { TournamentField } from './tournament-field';

test.use(PHONE);

test('a knockout tells a player their stage and score, and a replay names a forfeit', async ({
  game,
  page,
  server,
}) => {
  const host = await HeadlessPlayer.signUp(server.url, 'Anne');
  const settings = { name: 'Cup', format: 'knockout', bestOf: 3, thirdPlace: true };
  const field = await new TournamentField(host, server).open(settings);
  const { player } = await game.ask('POST', 'guests');
  await game.ask('POST', 'tournaments/join', { code: field.code, name: 'Léa' });
  await field.admit(['Amir', 'Bo', 'Cass']);
  await page.goto(`/tournaments/${field.id}`);
  await field.order('start');
  await field.turnUp(await field.inPlay(2));
  const ownPairing = async () =>
    (await field.inPlay(2)).find(({ playerIds }) => playerIds.includes(player.id));

  await expect(game.part('tournament-caption')).toContainText('Semi-finals, game 1');
  await field.decide([await ownPairing()]);
  await expect(game.part('tournament-caption')).toContainText('Semi-finals, game 2');
  await page.goto(`/tournaments/${field.id}`);
  await expect(game.part('own-place')).toHaveText('You are in the semi-finals');
  await expect(page.getByText('You 0, your rival 1, in a best of 3')).toBeVisible();

  await page.getByRole('link', { name: 'Go to your match' }).tap();
  await expect(game.part('ready')).toBeVisible();
  const { matchId } = await ownPairing();
  await game.button('Leave').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).tap();
  await expect(game.part('own-place')).toHaveText('You play for third place');

  await page.goto(`/replay/${matchId}`);
  await expect(game.part('replay-verdict')).toHaveText(/won by forfeit\.$/);
});
