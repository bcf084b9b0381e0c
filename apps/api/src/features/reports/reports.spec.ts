import { useServer } from '../../../testing/test-server';

const server = useServer();

it('keeps a report with its reason, match and note', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  const report = { playerId: other.id, matchId: one.matchId, reason: 'stalling' };
  expect(
    (await one.request('POST', 'reports', { ...report, note: ' Slow.\r\n<b>Very</b>. ' })).status,
  ).toBe(201);
  expect((await one.get('me/export')).account.reports).toMatchObject([
    {
      player: { id: other.id },
      matchId: report.matchId,
      reason: 'stalling',
      note: 'Slow.\n<b>Very</b>.',
    },
  ]);
  expect((await other.get('me/export')).account.reports).toEqual([]);
});

it('refuses a report that makes no sense, and the twenty-first in a day', async () => {
  const [one, other] = [await server.guest(), await server.guest()];
  const file = async (more) =>
    (await one.request('POST', 'reports', { playerId: other.id, reason: 'name', ...more })).body
      .code;
  expect(await file({ playerId: one.id })).toBe('invalid-report');
  expect(await file({ playerId: 'nobody' })).toBe('no-such-player');
  expect(await file({ matchId: 'elsewhere' })).toBe('invalid-report');
  expect(await file({ note: '\u001b[2J' })).toBe('invalid-input');
  for (let report = 0; report < 20; report++) expect(await file({})).toBeUndefined();
  expect(await file({})).toBe('too-many-requests');
});
