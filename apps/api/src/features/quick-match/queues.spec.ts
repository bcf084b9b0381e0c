import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { Peers } from '../../ground/peers/peers';
import { searching } from './searching';
import { SeekQueue } from './seek-queue';
import { SeekRow } from './seek.entity';

const server = useServer();
const accounts = (...names) => Promise.all(names.map((name) => server.account(name)));
const seek = async (player, queue?) =>
  (await player.connect()).socket.emitWithAck('seek', { queue });
const counts = async () =>
  searching(server.database.read, await server.running.app.get(Peers).liveIds());
const block = (player, other) => player.request('PUT', `me/blocks/${other.id}`);

it('opens a rated sprint, with 10 s a turn and two minutes to place, for two in that queue', async () => {
  const [anne, mary, jack] = await accounts('Anne', 'Mary', 'Jack');
  await seek(anne, 'sprint');
  await seek(anne.at(server), 'sprint');
  await seek(jack);
  expect(await counts()).toEqual({ classic: 1, sprint: 1 });
  await seek(mary, 'sprint');
  const { matchId } = await mary.hears('paired');
  expect(await counts()).toEqual({ classic: 1, sprint: 0 });

  for (const player of [anne, mary]) await player.watch(matchId);
  await until(() => !anne.match.awaitsArrival);
  const { preset, isRated, rules, deadline, clockStartedAt } = anne.match;
  expect([preset, isRated, deadline - clockStartedAt]).toEqual(['sprint', true, 120_000]);
  expect([rules.size, rules.fleet.map(({ length }) => length), rules.turn]).toEqual([
    8,
    [4, 3, 3, 2],
    'hit-again',
  ]);
  await Promise.all([anne.deploy(), mary.deploy()]);
  const turn = await anne.sees('TurnStarted');
  expect(turn.deadline - turn.at).toBe(10_000);
});

it('refuses a queue that there is not, and takes no message at all for classic', async () => {
  const guest = await server.guest();
  expect(await seek(guest, 'party')).toMatchObject({ code: 'invalid-input', field: 'queue' });
  expect(await guest.socket.emitWithAck('seek')).toEqual({ ok: true });
  expect(await counts()).toEqual({ classic: 1, sprint: 0 });
});

it('moves a socket that asks for the other queue, also straight after cancelling', async () => {
  const guest = await server.guest();
  await seek(guest);
  await guest.socket.emitWithAck('seek', { queue: 'sprint' });
  expect(await counts()).toEqual({ classic: 0, sprint: 1 });
  guest.socket.emit('unseek', {});
  await guest.socket.emitWithAck('seek', { queue: 'classic' });
  expect([await counts(), guest.all('searchEnded')]).toEqual([{ classic: 1, sprint: 0 }, []]);
});

it('gives one match to a player who searches in both queues, and tells both tabs', async () => {
  const [anne, mary, jack] = await accounts('Anne', 'Mary', 'Jack');
  const tab = anne.at(server);
  await Promise.all([seek(anne), seek(tab, 'sprint')]);
  await Promise.all([seek(mary), seek(jack, 'sprint')]);
  expect(await tab.hears('paired')).toEqual(await anne.hears('paired'));
  const { classic, sprint } = await counts();
  expect([(await anne.get('me/matches')).open.length, classic + sprint]).toEqual([1, 1]);
});

it('pairs each queue by its own rating', async () => {
  const [anne, mary] = await accounts('Anne', 'Mary');
  for (let duel = 0; duel < 2; duel++) {
    await server.duel({ preset: 'classic', rated: true, rules: { clockSeconds: 45 } }, [
      anne,
      mary,
    ]);
    await mary.send({ type: 'resign' });
  }
  await Promise.all([seek(anne), seek(mary)]);
  expect(await counts()).toEqual({ classic: 2, sprint: 0 });
  for (const { socket } of [anne, mary]) await socket.emitWithAck('seek', { queue: 'sprint' });
  expect((await anne.get('me/matches')).open).toMatchObject([{ preset: 'sprint' }]);
});

it.each(['first', 'second'])(
  'never pairs two of whom the %s has blocked the other',
  async (who) => {
    const [anne, mary, jack] = await accounts('Anne', 'Mary', 'Jack');
    await (who === 'first' ? block(anne, mary) : block(mary, anne));
    await seek(anne);
    server.clock.advance(1);
    expect([await seek(mary), await counts()]).toEqual([{ ok: true }, { classic: 2, sprint: 0 }]);
    await seek(jack);
    expect(await anne.hears('paired')).toEqual(await jack.hears('paired'));
    expect(mary.heard).toEqual([]);
  },
);

it('looks for a block again in the write that pairs', async () => {
  const [anne, mary] = await accounts('Anne', 'Mary');
  await block(mary, anne);
  await Promise.all([seek(anne), seek(mary)]);
  // As a round would that had chosen them just before the block.
  await server.running.app.get(SeekQueue).open(...(await server.database.read.find(SeekRow)));
  expect([(await anne.get('me/matches')).open, await counts()]).toEqual([
    [],
    { classic: 2, sprint: 0 },
  ]);
});

it('rates the duel of a guest who signed up while searching', async () => {
  const [guest, mary] = [await server.guest(), await server.account('Mary')];
  await seek(guest);
  await guest.request('POST', 'accounts', { name: 'Anne', password: PASSWORD });
  await seek(mary);
  expect((await mary.get('me/matches')).open).toMatchObject([{ rated: true }]);
});

it('goes on while the player has a clocked match against the AI', async () => {
  const [anne, mary] = await accounts('Anne', 'Mary');
  const tab = anne.at(server);
  await seek(tab);
  await server.battle({ preset: 'sprint', ai: ['officer'] }, [anne]);
  await seek(mary);
  expect(await tab.hears('paired')).toEqual(await mary.hears('paired'));
});

it('takes a player who is banned or erased out of the queue', async () => {
  const [admin, anne, mary] = [await server.staff('Ada'), ...(await accounts('Anne', 'Mary'))];
  await Promise.all([seek(anne), seek(mary, 'sprint')]);
  await admin.act(`players/${anne.id}/ban`);
  await mary.request('DELETE', 'me', { password: PASSWORD });
  expect(await server.database.read.count(SeekRow)).toBe(0);
});

it('keeps bots out', async () => {
  const anne = await server.account('Anne');
  for (const bot of [await anne.bot(), await server.bot(anne, 'Tin Anne')])
    expect((await seek(bot, 'sprint')).code).toBe('not-for-bots');
});
