import { until, useServer } from '../../../testing/test-server';
import { pairUp } from './pair-up';

describe('pairing', () => {
  const seeker = (playerId, rating, queue = 'classic') => ({ playerId, rating, queue, since: 0 });
  const names = (seekers, seconds, areKeptApart = () => false) =>
    pairUp(seekers, seconds * 1000, areKeptApart).map((pair) =>
      pair.map(({ playerId }) => playerId).join(''),
    );

  it('takes the nearest rating', () => {
    expect(names([seeker('a', 1500), seeker('b', 1590), seeker('c', 1480)], 0)).toEqual(['ac']);
  });

  it('widens with waiting', () => {
    const far = [seeker('a', 1500), seeker('b', 1900)];
    expect([names(far, 11), names(far, 12)]).toEqual([[], ['ab']]);
  });

  it('keeps to one queue, and pairs one who is in both once', () => {
    const apart = [seeker('a', 1500), seeker('b', 1500, 'sprint')];
    expect(names(apart, 99)).toEqual([]);
    expect(names([...apart, seeker('a', 1500, 'sprint'), seeker('c', 1500)], 99)).toEqual(['ac']);
  });

  it('passes over a nearer rival from whom the seeker is kept apart', () => {
    const three = [seeker('a', 1500), seeker('b', 1500), seeker('c', 1590)];
    expect(names(three, 0, (one, other) => one + other === 'ab')).toEqual(['ac']);
  });

  it('pairs nobody with themselves, or twice', () => {
    const twice = [seeker('a', 1500), seeker('a', 1500)];
    expect(names(twice, 99)).toEqual([]);
    expect(names([...twice, seeker('b', 1500), seeker('c', 1500)], 99)).toEqual(['ab']);
  });
});

describe('the queue', () => {
  const server = useServer();
  const seek = async (player) => (await player.connect()).socket.emitWithAck('seek', {});

  it('opens a rated, listed classic duel with a 45 s clock for two accounts', async () => {
    const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
    await Promise.all([seek(anne), seek(mary)]);
    const { matchId } = await anne.hears('paired');
    expect(await mary.hears('paired')).toEqual({ matchId });
    expect((await anne.watch(matchId)).match).toMatchObject({
      preset: 'classic',
      phase: 'placement',
      isRated: true,
      rules: { clockSeconds: 45 },
    });

    await anne.create({ preset: 'classic' });
    const live = async () => (await server.request('GET', 'matches/live')).body.matches;
    expect(await live()).toMatchObject([{ id: matchId, rated: true }]);
    await anne.send({ type: 'resign' });
    expect(await live()).toEqual([]);
  });

  it('leaves a guest’s match unrated, and pairs nobody who has cancelled or gone', async () => {
    const [cancels, leaves, guest] = await Promise.all([0, 1, 2].map(() => server.guest()));
    await seek(cancels);
    await cancels.socket.emitWithAck('unseek', {});
    await seek(leaves);
    await leaves.request('DELETE', 'sessions/current');
    await until(() => leaves.socket.disconnected);
    const anne = await server.account('Anne');
    await seek(anne);
    await seek(guest);
    const { match } = await anne.watch((await anne.hears('paired')).matchId);
    expect([match.isRated, ...match.people.map(({ playerId }) => playerId)]).toEqual([
      false,
      anne.id,
      guest.id,
    ]);
  });

  async function paired() {
    const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
    await Promise.all([seek(anne), seek(mary)]);
    return [anne, mary, (await anne.hears('paired')).matchId];
  }

  it('takes one who was paired as their connection failed to that match', async () => {
    const [anne, mary, matchId] = await paired();
    await anne.watch(matchId);
    const back = mary.at(server);
    await seek(back);
    expect(await back.hears('paired')).toEqual({ matchId });
  });

  it('aborts a match that a rival never opens, and holds that against them alone', async () => {
    const [anne, mary, matchId] = await paired();
    await anne.watch(matchId);
    server.clock.advance(60);
    expect(await anne.sees('MatchFinished')).toMatchObject({
      aborted: true,
      leavers: [anne.match.viewerFor(mary.id)],
    });
    expect([(await mary.get('me/matches')).open, await server.faults()]).toEqual([[], []]);
  });

  it('makes one who aborts again and again wait longer each time', async () => {
    const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
    const waits = [];
    for (let duel = 0; duel < 4; duel++) {
      const [one, other] = [anne.at(server), mary.at(server)];
      const { message = '' } = await seek(other);
      waits.push(Number(/in (\d+) s/.exec(message)?.[1] ?? 0));
      server.clock.advance(waits.at(-1));
      expect([await seek(other), await seek(one)]).toEqual([{ ok: true }, { ok: true }]);
      await other.send({ type: 'resign', matchId: (await one.hears('paired')).matchId });
    }
    expect(waits).toEqual([0, 0, 30, 60]);
  });

  it('ends the search of one who starts a clocked duel, and keeps them out while it runs', async () => {
    const [anne, mary, jack] = await Promise.all(
      ['Anne', 'Mary', 'Jack'].map((name) => server.account(name)),
    );
    const tab = anne.at(server);
    await seek(tab);
    await server.battle({ preset: 'classic', rules: { clockSeconds: 45 } }, [anne, mary]);
    await seek(jack);
    expect((await tab.hears('searchEnded')).code).toBe('in-a-duel');
    expect([(await seek(tab)).code, (await jack.get('me/matches')).open]).toEqual([
      'in-a-duel',
      [],
    ]);
  });

  it('ends it too when a duel that stood still is taken up again', async () => {
    const [one, other] = await server.battle({ preset: 'classic', rules: { clockSeconds: 45 } });
    await Promise.all([one.unwatch(), other.unwatch()]);
    server.clock.advance(60);
    expect(await seek(one)).toEqual({ ok: true });
    await other.watch();
    expect((await server.asTimePasses(one.hears('searchEnded'))).code).toBe('in-a-duel');
  });

  it('pairs distant ratings once they have waited', async () => {
    const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
    for (let duel = 0; duel < 2; duel++) {
      await server.duel({ preset: 'classic', rated: true, rules: { clockSeconds: 45 } }, [
        anne,
        mary,
      ]);
      await mary.send({ type: 'resign' });
    }
    await seek(anne);
    await seek(mary);
    expect((await anne.get('me/matches')).open).toEqual([]);
    server.clock.advance(3);
    expect(await mary.hears('paired')).toEqual(await anne.hears('paired'));
  });
});
