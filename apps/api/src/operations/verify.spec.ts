import { join } from 'node:path';
import { expectOneLine, runCommand } from '../testing/command';
import { useHarbour } from '../testing/harbour';

const harbour = useHarbour();

async function battleshipVerify(...flags) {
  const run = runCommand(['verify', harbour.dataFlag, ...flags]);
  return [await run.exited, run.output];
}

async function finishedMatch() {
  const sailors = [await harbour.account('Anne'), await harbour.account('Ben')];
  const [first] = await harbour.duel(
    { preset: 'classic', rules: { clockSeconds: 45 }, rated: true },
    sailors,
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
    await harbour.sql(damage);
    expect(await harbour.faults()).toContainEqual(expect.stringMatching(fault));
  }
  expect(await battleshipVerify()).toEqual([1, expect.stringContaining('--repair')]);
  expect(await battleshipVerify('--repair')).toEqual([0, expect.stringContaining('Repaired')]);
  expect(await harbour.faults()).toEqual([]);
  expect((await harbour.request('GET', 'leaderboards/rating')).body.rows).toMatchObject([
    { rating: 1541 },
    { rating: 1459 },
  ]);
});

it('names a damaged log, which it cannot repair', async () => {
  const id = await finishedMatch();
  await harbour.unprotectEvents();
  await harbour.sql("UPDATE events SET data = '{' WHERE version = 3");
  expect(await battleshipVerify('--repair')).toEqual([
    1,
    expect.stringContaining(`match ${id} is damaged`),
  ]);
});

it('makes no database where there is none', () =>
  expectOneLine(runCommand(['verify', '--data', join(harbour.folder, 'typo')]), /no database in/));
