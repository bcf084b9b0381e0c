import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reviewSchema } from '@battleship/contracts';
import { SYSTEM } from '../matches/contexts';
import { MatchesService } from '../matches/matches.service';
import { expectOneLine, runCommand } from '../testing/command';
import { until, useHarbour } from '../testing/harbour';

const harbour = useHarbour();
const SHORT = {
  preset: 'classic',
  rules: { size: 8, fleet: [{ name: 'Barge', length: 6 }] },
  ai: ['captain'],
};
const fetchPart = (sailor, part) => harbour.request('GET', `matches/${sailor.matchId}/${part}`);

async function finished() {
  const [sailor] = await harbour.battle(SHORT, [await harbour.account('Zoë')]);
  await sailor.fight();
  return sailor;
}

async function reviewOf(sailor) {
  const { body } = await until(() =>
    fetchPart(sailor, 'review').then((reply) => reply.status === 200 && reply),
  );
  return reviewSchema.parse(body);
}

it('serves no export, review or branch of a match in play, or of one that is reopened', async () => {
  const sailor = await finished();
  await reviewOf(sailor);
  const { version: toVersion } = await sailor.sees('TurnStarted');
  await harbour.server.app
    .get(MatchesService)
    .execute(sailor.matchId, SYSTEM, { type: 'rewind', toVersion });
  const branch = sailor.request('POST', `matches/${sailor.matchId}/branch`, {
    move: 0,
    seat: 1,
    level: 'recruit',
  });
  for (const reply of [
    await fetchPart(sailor, 'export'),
    await fetchPart(sailor, 'review'),
    await branch,
  ]) {
    expect(reply).toMatchObject({ status: 409, body: { code: 'not-finished' } });
  }
  await sailor.send({ type: 'resign' });
  expect((await reviewOf(sailor)).shots).toEqual([]);
});

it('reviews every shot for anybody, first answering 202, and the command agrees', async () => {
  const sailor = await finished();
  expect(await fetchPart(sailor, 'review')).toMatchObject({ status: 202, body: { progress: 0 } });
  const review = await reviewOf(sailor);
  const shots = sailor.events.filter(({ type }) => type === 'ShotFired');
  expect(review.shots).toMatchObject(shots.map(({ version, seat }) => ({ version, seat })));

  const { body: file, headers } = await fetchPart(sailor, 'export');
  expect([file.captains.map(({ name }) => name), headers.get('content-disposition')]).toEqual([
    ['Zoë', 'Captain'],
    expect.stringContaining('attachment'),
  ]);
  const path = join(harbour.folder, 'match.json');
  writeFileSync(path, JSON.stringify(file));
  const [json, text] = [runCommand(['review', path, '--json']), runCommand(['review', path])];
  expect([await json.exited, await text.exited]).toEqual([0, 0]);
  expect(JSON.parse(json.output)).toMatchObject(review);
  expect(text.output).toMatch(/Zoë\n {2}Accuracy[^]*seals and every result agree[^]* won/);

  writeFileSync(path, JSON.stringify(file).replace('"result":"miss"', '"result":"hit"'));
  await expectOneLine(runCommand(['review', path]), /match\.json: Move \d+: /);
  await expectOneLine(runCommand(['review', harbour.folder]), /Cannot read/);
});

it('lets anybody play on from a move, in a match that counts nowhere', async () => {
  const sailor = await finished();
  const other = await harbour.guest();
  const { status, body } = await other.request('POST', `matches/${sailor.matchId}/branch`, {
    move: 4,
    seat: 1,
    level: 'admiral',
  });
  expect([status, body.seat]).toEqual([201, 1]);
  await other.watch(body.id);
  expect(other.events[0].branchOfId).toBe(sailor.matchId);
  expect(other.events.filter(({ layout }) => layout).map(({ seat }) => seat)).toEqual([1]);
  await other.fight();
  expect((await other.get('me/matches')).stats.played).toBe(0);
});
