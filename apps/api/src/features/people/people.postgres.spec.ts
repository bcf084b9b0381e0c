import { runCommand } from '../../../testing/command';
import { until, useServer } from '../../../testing/test-server';

const east = useServer();

it('shows who plays on another server, and keeps their signals from a blocker on this one', async () => {
  const west = await east.twin();
  const [anne, mary] = [await east.account('Anne'), await west.account('Mary')];
  await anne.request('PUT', `me/follows/${mary.id}`);
  const state = async () => (await anne.get('me/follows')).players[0].state;
  await mary.connect();
  await until(async () => (await state()) === 'online');
  await east.battle({ preset: 'classic' }, [anne, mary]);
  await until(async () => (await state()) === 'playing');

  const signal = (signal) => mary.socket.emitWithAck('signal', { matchId: mary.matchId, signal });
  await anne.request('PUT', `me/blocks/${mary.id}`);
  await signal('oops');
  expect(await mary.hears('signal')).toMatchObject({ signal: 'oops' });
  await anne.request('DELETE', `me/blocks/${mary.id}`);
  east.clock.advance(2);
  await signal('thanks');
  expect(await anne.hears('signal')).toMatchObject({ signal: 'thanks' });
});

describe('a copy from SQLite', () => {
  const old = useServer({ databaseUrl: null });

  it('has the follows, blocks and settings', async () => {
    const [anne, mary] = [await old.account('Anne'), await old.account('Mary')];
    await anne.request('PUT', `me/follows/${mary.id}`);
    await anne.request('PUT', `me/blocks/${(await old.guest()).id}`);
    await anne.request('PUT', 'me/privacy', { challengers: 'followed' });
    const seenBy = (player) =>
      Promise.all(
        ['me/follows', 'me/blocks', 'me/privacy', 'players?q=a'].map((path) => player.get(path)),
      );
    const before = await seenBy(anne);
    await old.running.stop();
    expect(await runCommand(['copy', `--data=${old.folder}`, east.dataFlag]).exited).toBe(0);
    expect(await seenBy(anne.at(east))).toEqual(before);
  });
});
