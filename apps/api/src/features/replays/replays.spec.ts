import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMatchFile, reviewSchema } from '@battleship/contracts';
import { SYSTEM } from '../../play/commands/contexts';
import { MatchesService } from '../../play/commands/matches.service';
import { expectOneLine, runCommand } from '../../../testing/command';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const SHORT = {
  preset: 'classic',
  rules: { size: 8, fleet: [{ name: 'Barge', length: 6 }] },
  ai: ['captain'],
};
const fetchPart = (player, part) => server.request('GET', `matches/${player.matchId}/${part}`);

async function finished() {
  const [player] = await server.battle(SHORT, [await server.account('Zoë')]);
  await player.fight();
  return player;
}

async function reviewOf(player) {
  const { body } = await until(() =>
    fetchPart(player, 'review').then((reply) => reply.status === 200 && reply),
  );
  return reviewSchema.parse(body);
}

it('serves no export, review or branch of a match in play, or of one that is reopened', async () => {
  const player = await finished();
  await reviewOf(player);
  const { version: toVersion } = await player.sees('TurnStarted');
  await server.running.app
    .get(MatchesService)
    .execute(player.matchId, SYSTEM, { type: 'rewind', toVersion });
  const branch = player.request('POST', `matches/${player.matchId}/branch`, {
    move: 0,
    seat: 1,
    level: 'recruit',
  });
  for (const reply of [
    await fetchPart(player, 'export'),
    await fetchPart(player, 'review'),
    await branch,
  ]) {
    expect(reply).toMatchObject({ status: 409, body: { code: 'not-finished' } });
  }
  await player.send({ type: 'resign' });
  expect((await reviewOf(player)).shots).toEqual([]);
});

it('reviews every shot for anybody, first answering 202, and the command agrees', async () => {
  const player = await finished();
  expect(await fetchPart(player, 'review')).toMatchObject({ status: 202, body: { progress: 0 } });
  const review = await reviewOf(player);
  const shots = player.events.filter(({ type }) => type === 'ShotFired');
  expect(review.shots).toMatchObject(shots.map(({ version, seat }) => ({ version, seat })));

  const { body: file, headers } = await fetchPart(player, 'export');
  expect([file.captains.map(({ name }) => name), headers.get('content-disposition')]).toEqual([
    ['Zoë', 'Captain'],
    expect.stringContaining('attachment'),
  ]);
  const path = join(server.folder, 'match.json');
  writeFileSync(path, JSON.stringify(file));
  const [json, text] = [runCommand(['review', path, '--json']), runCommand(['review', path])];
  expect([await json.exited, await text.exited]).toEqual([0, 0]);
  expect(JSON.parse(json.output)).toMatchObject(review);
  expect(text.output).toMatch(/Zoë\n {2}Accuracy[^]*seals and every result agree[^]* won/);

  writeFileSync(path, JSON.stringify(file).replace('"result":"miss"', '"result":"hit"'));
  await expectOneLine(runCommand(['review', path]), /match\.json: Move \d+: /);
  await expectOneLine(runCommand(['review', server.folder]), /Cannot read/);
});

it('lets anybody play on from a move, in a match that counts nowhere', async () => {
  const player = await finished();
  const other = await server.guest();
  const { status, body } = await other.request('POST', `matches/${player.matchId}/branch`, {
    move: 4,
    seat: 1,
    level: 'admiral',
  });
  expect([status, body.seat]).toEqual([201, 1]);
  await other.watch(body.id);
  expect(other.events[0].branchOfId).toBe(player.matchId);
  expect(other.events.filter(({ layout }) => layout).map(({ seat }) => seat)).toEqual([1]);
  await other.fight();
  expect((await other.get('me/matches')).stats.played).toBe(0);
});

it('keeps each use of a weapon once, through a restart, an export and a branch', async () => {
  const [player] = await server.battle({ preset: 'advanced', ai: ['recruit'] });
  const use = (weapon, more = {}) => ({
    ...player.aim(),
    squares: [{ row: 4, col: 4 }],
    weapon,
    ...more,
  });
  const left = () => player.match.weaponsOf(0).map((weapon) => weapon.left);
  expect(await player.send(use('cannon'))).toMatchObject({
    code: 'invalid-input',
    field: 'weapon',
  });
  expect(await player.send(use('torpedo', { direction: 'down' }))).toMatchObject({
    code: 'not-an-edge',
    message: 'A torpedo runs in from an end of its column. Aim at A5 or J5.',
  });
  const sonar = use('sonar', { commandId: 'sent-twice' });
  const reply = await player.send(sonar);
  await until(() => player.match.version > reply.version && player.isToMove);
  await server.restart();
  await player.watch();
  expect(await player.send(sonar)).toEqual(reply);
  expect(player.match.captain(0).usesBy).toEqual([4]);
  expect(player.match.captain(1).sector.soundings).toHaveLength(1);

  await player.send({ type: 'resign' });
  const { body: file } = await fetchPart(player, 'export');
  expect(readMatchFile(Buffer.from(JSON.stringify(file))).ok).toBe(true);
  const from = { move: 1, seat: 1, level: 'recruit' };
  const { body: branch } = await player.request('POST', `matches/${player.matchId}/branch`, from);
  await player.watch(branch.id);
  expect(player.isToMove).toBe(true);
  expect(left()).toEqual([2, 1, 2, 2, 2]);
});
