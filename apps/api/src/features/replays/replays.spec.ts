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

it('reviews a use as one move, over HTTP and in the command, and lists what sonar found', async () => {
  const fleet = [
    { name: 'Barge', length: 6, weapon: 'sonar' },
    { name: 'Skiff', length: 2, weapon: 'strafe' },
  ];
  const [first, second] = await server.battle({ preset: 'classic', rules: { size: 8, fleet } });
  const fire = async (player, aim) => {
    await until(() => player.isToMove);
    expect(await player.send({ ...player.aim(), ...aim })).toMatchObject({ ok: true });
  };
  const { seat, sector } = second.match.captainOf(second.id);
  const [square] = sector.ships[0].squares;
  await fire(first, { weapon: 'sonar', squares: [square] });
  await fire(second, { weapon: 'strafe', squares: [{ row: 3, col: 3 }], direction: 'down' });
  const { body: shown } = await server.request('GET', `matches/positions?ids=${first.matchId}`);
  const { sectors } = shown.matches[0].position;
  expect([sectors[seat].sonar, sectors[1 - seat].sonar]).toEqual([
    { clear: [], contacts: [square] },
    undefined,
  ]);

  await first.send({ type: 'resign' });
  const review = await reviewOf(first);
  expect(review.shots.map(({ use }) => use.weapon)).toEqual(['sonar', 'strafe']);
  const path = join(server.folder, 'match.json');
  writeFileSync(path, JSON.stringify((await fetchPart(first, 'export')).body));
  const text = runCommand(['review', path]);
  expect(await text.exited).toBe(0);
  expect(text.output).toMatch(/ contact .*\n +sonar: .*\n +2 +D4 .*\n +strafe down: hit \d of 3,/);
  expect(text.output).toContain('Weapons   1 used, for 0 hits against 0.0 expected');
});
