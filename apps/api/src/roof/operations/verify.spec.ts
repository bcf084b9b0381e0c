import { join } from 'node:path';
import { expectOneLine, runCommand } from '../../../testing/command';
import { useServer } from '../../../testing/test-server';

const server = useServer();

async function battleshipVerify(...flags) {
  const run = runCommand(['verify', server.dataFlag, ...flags]);
  return [await run.exited, run.output];
}

async function finishedMatch() {
  const players = [await server.account('Anne'), await server.account('Ben')];
  const [first] = await server.duel(
    { preset: 'classic', rules: { clockSeconds: 45 }, rated: true },
    players,
  );
  await first.send({ type: 'resign' });
  return first.matchId;
}

it('finds every kind of wrong read model, and repairs it beside a running server', async () => {
  await finishedMatch();
  expect(await battleshipVerify()).toEqual([0, expect.stringContaining('Matches: 1.')]);
  for (const [damage, fault] of [
    ['UPDATE players SET rating = 2000', /players.rating is 2000/],
    ['UPDATE standings SET score = score + 1', /standings.score is/],
    ["UPDATE seats SET result = 'won'", /seats.result is won, and should be lost/],
    ['DELETE FROM seats WHERE seat = 1', /seats has 1 rows, and should have 2/],
    ["UPDATE matches SET id = 'stray'", /stray has rows, but no log/],
  ]) {
    await server.sql(damage);
    expect(await server.faults()).toContainEqual(expect.stringMatching(fault));
  }
  expect(await battleshipVerify()).toEqual([1, expect.stringContaining('--repair')]);
  expect(await battleshipVerify('--repair')).toEqual([0, expect.stringContaining('Repaired')]);
  expect(await server.faults()).toEqual([]);
  expect((await server.request('GET', 'leaderboards/rating')).body.rows).toMatchObject([
    { rating: 1541 },
    { rating: 1459 },
  ]);
});

it('names a damaged log, which it cannot repair', async () => {
  const id = await finishedMatch();
  await server.unprotectEvents();
  await server.sql("UPDATE events SET data = '{' WHERE version = 3");
  expect(await battleshipVerify('--repair')).toEqual([
    1,
    expect.stringContaining(`match ${id} is damaged`),
  ]);
});

it('makes no database where there is none', () =>
  expectOneLine(runCommand(['verify', '--data', join(server.folder, 'typo')]), /no database in/));
