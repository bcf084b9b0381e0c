import { useServer } from '../../../../testing/test-server';

const server = useServer();

it('marks the undo of a rewind in the audit, but not its redo', async () => {
  const admin = await server.staff('Admin');
  const [player] = await server.duel({ preset: 'classic' });
  let { version: toVersion } = await player.sees('TurnStarted');
  for (const reason of ['Rewind', 'Undo', 'Redo']) {
    const { length: before } = await player.storedEvents();
    await admin.act(`matches/${player.matchId}/rewind`, { reason, toVersion });
    toVersion = before;
  }
  const marks = async (query) =>
    (await admin.get(`admin/audit?${query}`)).rows.map(({ reason, undo }) => [reason, undo]);
  expect(await marks('order=asc')).toEqual([
    ['Rewind', undefined],
    ['Undo', true],
    ['Redo', undefined],
  ]);
  expect(await marks('q=undo')).toEqual([['Undo', true]]);
});
