import { PASSWORD, until, useServer } from '../../../testing/test-server';

const server = useServer();
const CLASSIC = { preset: 'classic' };
let anne, mary;
beforeEach(
  async () => ([anne, mary] = [await server.account('Anne'), await server.account('Mary')]),
);

const versus = async (one, other) =>
  (await server.request('GET', `players/${one.id}/versus/${other.id}`)).body;

async function beat(winner, loser, request = CLASSIC) {
  await server.duel(request, [winner, loser]);
  await loser.send({ type: 'resign' });
}

it('counts the duels between two players, from the side of the first', async () => {
  expect(await versus(anne, mary)).toEqual({ won: 0, lost: 0 });
  await beat(anne, mary);
  await beat(anne, mary, { preset: 'salvo' });
  await beat(mary, anne);
  await beat(anne, await server.guest());
  expect(await versus(anne, mary)).toEqual({ won: 2, lost: 1 });
  expect(await versus(mary, anne)).toEqual({ won: 1, lost: 2 });
  expect(await versus(anne, anne)).toEqual({ won: 0, lost: 0 });
});

it('leaves out what is unfinished, aborted, void or rewound, and a party of two', async () => {
  const admin = await server.staff('Admin');
  await server.duel(CLASSIC, [anne, mary]);
  await server.battle(CLASSIC, [anne, mary]);
  await mary.send({ type: 'resign' });

  await server.duel(CLASSIC, [anne, mary]);
  const toVersion = mary.match.version;
  await mary.send({ type: 'resign' });
  expect(await versus(anne, mary)).toEqual({ won: 1, lost: 0 });
  await admin.act(`matches/${mary.matchId}/rewind`, { toVersion });
  expect((await mary.send({ type: 'resign' })).ok).toBe(true);

  await beat(anne, mary);
  await admin.act(`matches/${mary.matchId}/void`);

  await server.battle({ preset: 'party' }, [anne, mary]);
  await mary.send({ type: 'resign' });
  await until(() => anne.match.outcome?.counts);
  expect(await versus(anne, mary)).toEqual({ won: 0, lost: 0 });
});

it('leaves out a seat that a token took, and gives a bot’s account its own', async () => {
  await beat(await anne.bot(), mary);
  const bot = await server.bot(anne, 'Automaton');
  await beat(bot, mary);
  expect([await versus(anne, mary), await versus(mary, anne)]).toEqual([
    { won: 0, lost: 0 },
    { won: 0, lost: 0 },
  ]);
  expect([await versus(bot, mary), await versus(mary, bot)]).toEqual([
    { won: 1, lost: 0 },
    { won: 0, lost: 1 },
  ]);
});

it('follows a guest into an account, and knows nobody who has left', async () => {
  const guest = await server.guest();
  await beat(guest, mary);
  await beat(anne, mary);
  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  expect(await versus(anne, mary)).toEqual({ won: 2, lost: 0 });
  expect(await versus(mary, guest)).toEqual({ won: 0, lost: 2 });
  await mary.request('DELETE', 'me', { password: PASSWORD });
  for (const other of [mary, { id: 'nobody' }])
    expect((await versus(anne, other)).code).toBe('no-such-player');
});
