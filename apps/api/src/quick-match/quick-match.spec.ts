import { until, useHarbour } from '../testing/harbour';
import { pairUp } from './pair-up';

describe('pairing', () => {
  const seeker = (playerId, rating, since = 0) => ({ playerId, rating, since });
  const names = (seekers, seconds) =>
    pairUp(seekers, seconds * 1000).map((pair) => pair.map(({ playerId }) => playerId).join(''));

  it('takes the nearest rating', () => {
    expect(names([seeker('a', 1500), seeker('b', 1590), seeker('c', 1480)], 0)).toEqual(['ac']);
  });

  it('widens with waiting', () => {
    const far = [seeker('a', 1500), seeker('b', 1900)];
    expect([names(far, 11), names(far, 12)]).toEqual([[], ['ab']]);
  });

  it('pairs nobody with themselves, or twice', () => {
    const twice = [seeker('a', 1500), seeker('a', 1500)];
    expect(names(twice, 99)).toEqual([]);
    expect(names([...twice, seeker('b', 1500), seeker('c', 1500)], 99)).toEqual(['ab']);
  });
});

describe('the queue', () => {
  const harbour = useHarbour();
  const seek = async (sailor) => (await sailor.connect()).socket.emitWithAck('seek', {});

  it('opens a rated, listed classic duel with a 45 s clock for two accounts', async () => {
    const [anne, mary] = [await harbour.account('Anne'), await harbour.account('Mary')];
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
    const live = async () => (await harbour.request('GET', 'matches/live')).body.matches;
    expect(await live()).toMatchObject([{ id: matchId, rated: true }]);
    await anne.send({ type: 'resign' });
    expect(await live()).toEqual([]);
  });

  it('leaves a guest’s match unrated, and pairs nobody who has cancelled or gone', async () => {
    const [cancels, leaves, guest] = await Promise.all([0, 1, 2].map(() => harbour.guest()));
    await seek(cancels);
    await cancels.socket.emitWithAck('unseek', {});
    await seek(leaves);
    await leaves.request('DELETE', 'sessions/current');
    await until(() => leaves.socket.disconnected);
    const anne = await harbour.account('Anne');
    await seek(anne);
    await seek(guest);
    const { match } = await anne.watch((await anne.hears('paired')).matchId);
    expect([match.isRated, ...match.people.map(({ playerId }) => playerId)]).toEqual([
      false,
      anne.id,
      guest.id,
    ]);
  });

  it('pairs distant ratings once they have waited', async () => {
    const [anne, mary] = [await harbour.account('Anne'), await harbour.account('Mary')];
    for (let duel = 0; duel < 2; duel++) {
      await harbour.battle({ preset: 'classic', rated: true, rules: { clockSeconds: 45 } }, [
        anne,
        mary,
      ]);
      await mary.send({ type: 'resign' });
    }
    await seek(anne);
    await seek(mary);
    expect((await anne.get('me/matches')).open).toEqual([]);
    harbour.clock.advance(3);
    expect(await mary.hears('paired')).toEqual(await anne.hears('paired'));
  });
});
