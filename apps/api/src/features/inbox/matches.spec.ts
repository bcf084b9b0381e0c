import { following, inboxOf, wonWhileAway } from '../../../testing/inbox';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const CLOCKED = { preset: 'classic', rules: { clockSeconds: 30 } };
let anne, ben;
beforeEach(async () => ([anne, ben] = [await server.account('Anne'), await server.guest()]));

describe('a result', () => {
  it('reaches the captain who was away, live, and is seen once they open the match', async () => {
    const phone = await following(anne, server);
    const matchId = await wonWhileAway(server, anne, ben);
    await phone.hears('inbox');
    expect([await inboxOf(anne), await inboxOf(ben)]).toEqual([
      [
        {
          id: expect.any(String),
          type: 'result',
          at: server.clock.now(),
          seen: false,
          matchId,
          player: { id: ben.id, name: expect.any(String), guest: true },
          result: { outcome: 'won', cause: 'resigned', party: false, counts: true },
        },
      ],
      [],
    ]);
    await anne.watch();
    await until(() => phone.all('inbox').length === 2);
    expect(await inboxOf(anne)).toMatchObject([{ seen: true }]);
  });

  it('is no news to one who saw it, or who ended it from afar', async () => {
    await server.duel({ preset: 'classic' }, [anne, ben]);
    await ben.unwatch();
    await ben.send({ type: 'resign' });
    expect([await inboxOf(anne), await inboxOf(ben)]).toEqual([[], []]);
  });

  it('tells of an abort', async () => {
    await server.battle({ preset: 'classic' }, [anne, ben]);
    await anne.unwatch();
    await ben.send({ type: 'resign' });
    expect(await inboxOf(anne)).toMatchObject([{ result: { outcome: 'aborted', counts: false } }]);
  });

  it('tells of a defeat by the clock', async () => {
    const [away, present] = await server.duel(CLOCKED, [anne, ben]);
    await away.unwatch();
    await server.asTimePasses(
      (async () => {
        while (!present.match.outcome) {
          const { version } = present.match;
          if (present.isToMove) await present.send(present.aim());
          else server.clock.advance(30);
          await until(() => present.match.version > version);
        }
      })(),
    );
    expect(await inboxOf(away)).toMatchObject([{ result: { outcome: 'lost', cause: 'timeouts' } }]);
  });

  it('tells both of a duel that was abandoned', async () => {
    const [toMove, other] = await server.duel({ preset: 'classic' }, [anne, ben]);
    for (const player of [anne, ben]) await player.unwatch();
    server.clock.advance(8 * 24 * 60 * 60);
    await server.asTimePasses(until(async () => (await inboxOf(anne)).length > 0));
    expect([await inboxOf(toMove), await inboxOf(other)]).toMatchObject([
      [{ result: { outcome: 'lost', cause: 'abandoned' } }],
      [{ result: { outcome: 'won', cause: 'abandoned' } }],
    ]);
  });

  it('tells of a party, but not those who walked out of it', async () => {
    const [winner, leaver, last] = await server.battle({ preset: 'party' }, 3);
    await leaver.send({ type: 'resign' });
    for (const player of [winner, leaver]) await player.unwatch();
    await last.send({ type: 'resign' });
    const [item] = await inboxOf(winner);
    expect([item.result, item.player, await inboxOf(leaver)]).toEqual([
      { outcome: 'won', party: true, counts: true },
      undefined,
      [],
    ]);
  });

  it('calls a rival’s ban a resignation', async () => {
    await server.duel({ preset: 'classic' }, [anne, ben]);
    await anne.unwatch();
    await (await server.staff('Admin')).act(`players/${ben.id}/ban`);
    const items = await inboxOf(anne);
    expect(items).toMatchObject([{ result: { outcome: 'won', cause: 'resigned' } }]);
    expect(JSON.stringify(items)).not.toMatch(/"ban|For the test|Admin/);
  });

  it('does not pile up for the owner of a token', async () => {
    await wonWhileAway(server, await anne.bot(), ben);
    await ben.send({ type: 'rematch' });
    expect(await inboxOf(anne)).toEqual([]);
  });

  it('follows a void, and goes with a rewind', async () => {
    const admin = await server.staff('Admin');
    const matchId = await wonWhileAway(server, anne, ben);
    await admin.act(`matches/${matchId}/void`);
    expect(await inboxOf(anne, 'result')).toMatchObject([{ result: { counts: false } }]);
    await admin.act(`matches/${matchId}/unvoid`);
    expect(await inboxOf(anne, 'result')).toMatchObject([{ result: { counts: true } }]);
    await admin.act(`matches/${matchId}/rewind`, { toVersion: anne.match.version });
    expect(await inboxOf(anne)).toMatchObject([{ type: 'ruling', ruling: 'rewound' }]);
  });
});

it('gives a bot’s own account offers of a rematch, and no results or rulings', async () => {
  const bot = await server.bot(anne, 'Gunner');
  const matchId = await wonWhileAway(server, bot, ben);
  await ben.send({ type: 'rematch' });
  await (await server.staff('Admin')).act(`matches/${matchId}/void`);
  expect([await inboxOf(bot), await inboxOf(anne)]).toMatchObject([
    [{ type: 'rematch', matchId }],
    [],
  ]);
});

describe('an offer of a rematch', () => {
  const offers = () => inboxOf(anne, 'rematch');
  let matchId;
  beforeEach(async () => {
    matchId = await wonWhileAway(server, anne, ben, CLOCKED);
    await ben.send({ type: 'rematch' });
  });

  it('reaches the rival once, and outlives a restart', async () => {
    await ben.send({ type: 'rematch' });
    await server.restart();
    expect([await inboxOf(anne), await inboxOf(ben)]).toMatchObject([
      [{ type: 'rematch', matchId, seen: false, player: { id: ben.id } }, { type: 'result' }],
      [],
    ]);
  });

  it('goes with a block, after which no other comes, and its maker is none the wiser', async () => {
    await anne.request('PUT', `me/blocks/${ben.id}`);
    expect(await offers()).toEqual([]);
    await ben.send({ type: 'withdrawRematch' });
    expect([(await ben.send({ type: 'rematch' })).ok, await offers()]).toEqual([true, []]);
  });

  it('is withdrawn when its maker blocks the rival, who can then draw them into nothing', async () => {
    await ben.request('PUT', `me/blocks/${anne.id}`);
    server.clock.advance(1);
    expect(await ben.sees('RematchWithdrawn')).not.toHaveProperty('lapsed');
    expect(await offers()).toEqual([]);
    await anne.send({ type: 'rematch' });
    expect([(await ben.get('me/matches')).open, await inboxOf(ben)]).toEqual([[], []]);
  });

  it.each([
    ['withdrawn', () => ben.send({ type: 'withdrawRematch' })],
    ['taken', () => anne.send({ type: 'rematch' })],
    [
      'lapsed',
      () => {
        server.clock.advance(60);
        return server.asTimePasses(ben.sees('RematchWithdrawn'));
      },
    ],
    [
      'rewound',
      async () =>
        (await server.staff('Admin')).act(`matches/${matchId}/rewind`, {
          toVersion: anne.match.version,
        }),
    ],
    ['a banned player’s', async () => (await server.staff('Admin')).act(`players/${ben.id}/ban`)],
  ])('goes when it is %s', async (_, end) => {
    expect(await offers()).toHaveLength(1);
    await end();
    expect(await offers()).toEqual([]);
  });
});
