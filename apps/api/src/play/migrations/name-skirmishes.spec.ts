import { useServer } from '../../../testing/test-server';

const server = useServer();
const gunboats = (count) => Array(count).fill({ name: 'Gunboat', length: 1 });

it('calls a skirmish of four a skirmish, also one that was stored as custom, but does not rate it', async () => {
  const anne = await server.account('Anne');
  const ids = [];
  for (const rules of [{ fleet: gunboats(4) }, { fleet: gunboats(4), turn: 'salvo' }])
    ids.push((await anne.create({ preset: 'skirmish', ai: ['recruit'], rules })).id);
  const areCustom = async () => {
    const { open } = await anne.get('me/matches');
    return ids.map((id) => open.find((match) => match.id === id).custom);
  };
  expect(await areCustom()).toEqual([false, true]);

  await server.sql('UPDATE matches SET custom = TRUE');
  await server.sql("DELETE FROM migrations WHERE name = 'NameSkirmishes1798700110000'");
  await server.restart();
  expect([await areCustom(), await server.faults()]).toEqual([[false, true], []]);

  const rules = { fleet: gunboats(4), clockSeconds: 45 };
  expect((await anne.create({ preset: 'skirmish', rated: true, rules })).code).toBe(
    'cannot-be-rated',
  );
});
