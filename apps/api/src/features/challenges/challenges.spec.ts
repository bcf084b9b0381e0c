import { audit, PRESETS } from '@battleship/engine';
import {
  challenge,
  CLOCKED,
  dismiss,
  noticesOf,
  outcome,
  RATED,
  send,
  stateOf,
  take,
} from '../../../testing/challenges';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
let anne, ben;
beforeEach(async () => {
  [anne, ben] = [await server.account('Anne'), await server.account('Ben')];
});

const openMatchesOf = async (player) => (await player.get('me/matches')).open.map(({ id }) => id);

/** Plays an accepted challenge until it counts, and has the second player resign. */
async function playOut(matchId, winner, loser) {
  const players = [winner, loser];
  for (const player of players) await player.watch(matchId);
  await Promise.all(players.map((player) => player.deploy()));
  for (const player of winner.isToMove ? players : players.toReversed()) {
    await until(() => player.isToMove);
    await player.send(player.aim());
  }
  await loser.send({ type: 'resign' });
  return winner.sees('MatchFinished');
}

describe('sending', () => {
  it('offers a duel under any rules, in the target’s inbox and in both lists', async () => {
    const rules = { size: 9, turn: 'salvo', fleet: [{ name: 'Sloop', length: 2 }] };
    const id = await challenge(anne, ben, { preset: 'classic', rules });
    const terms = {
      preset: 'classic',
      rules: { ...PRESETS.classic.rules, ...rules },
      rated: false,
    };
    const rated = { guest: false, rating: 1500, provisional: true };
    const shown = {
      id,
      state: 'standing',
      createdAt: server.clock.now(),
      from: { id: anne.id, name: 'Anne', ...rated },
      to: { id: ben.id, name: 'Ben', ...rated },
      terms,
      live: false,
    };
    expect(await anne.get('me/challenges')).toEqual({ incoming: [], outgoing: [shown] });
    expect(await ben.get('me/challenges')).toEqual({ incoming: [shown], outgoing: [] });
    expect((await ben.get('me/inbox')).items).toMatchObject([
      { type: 'challenge', challengeId: id, seen: false, player: { id: anne.id }, terms },
    ]);

    const { body } = await take(ben, id);
    expect((await ben.watch(body.id)).match.rules).toEqual(terms.rules);
  });

  it('refuses what could not be played, and makes nothing', async () => {
    const [guest, banned] = [await server.guest(), await server.account('Cleo')];
    await (await server.staff('Admin')).act(`players/${banned.id}/ban`, { until: null });
    const crowded = {
      size: 8,
      contact: 'forbidden',
      fleet: Array(12).fill({ name: 'A', length: 6 }),
    };
    const cases = [
      [anne, anne, undefined, '400 invalid-challenge'],
      [anne, guest, undefined, '400 invalid-challenge'],
      [anne, banned, undefined, '403 takes-no-challenges'],
      [anne, { id: 'nobody' }, undefined, '404 no-such-player'],
      [anne, ben, { preset: 'party' }, '400 invalid-challenge'],
      [anne, ben, { preset: 'classic', rules: crowded }, '400 too-crowded'],
      [anne, ben, { preset: 'classic', rated: true }, '400 cannot-be-rated'],
      [anne, ben, { ...RATED, rules: { clockSeconds: 45, size: 9 } }, '400 cannot-be-rated'],
      [anne, null, { preset: 'classic', player: ben.id }, '400 invalid-input'],
      [guest, ben, RATED, '403 account-needed'],
      [await anne.bot(), ben, undefined, '403 not-for-bots'],
    ];
    for (const [from, to, terms, expected] of cases)
      expect([terms, await outcome(send(from, to, terms))]).toEqual([terms, expected]);
    expect(await server.sql('SELECT id FROM challenges')).toEqual([]);
  });

  it('heeds who the target takes challenges from', async () => {
    const [guest, friend] = [await server.guest(), await server.account('Cleo')];
    await ben.request('PUT', `me/follows/${friend.id}`);
    const statuses = {};
    for (const challengers of ['anyone', 'accounts', 'followed', 'nobody']) {
      await ben.request('PUT', 'me/privacy', { challengers });
      const replies = await Promise.all([guest, anne, friend].map((from) => send(from, ben)));
      statuses[challengers] = replies.map(({ status }) => status);
    }
    expect(statuses).toEqual({
      anyone: [201, 201, 201],
      accounts: [403, 201, 201],
      followed: [403, 403, 201],
      nobody: [403, 403, 403],
    });
  });

  it('makes one challenge of a request that comes again, even after its answer', async () => {
    const request = { ...CLOCKED, commandId: 'one-command' };
    const ids = await Promise.all([1, 2, 3].map(() => challenge(anne, ben, request)));
    expect(await noticesOf(ben)).toEqual([['challenge', ids[0]]]);
    await take(ben, ids[0]);
    expect(new Set([...ids, await challenge(anne, ben, request)]).size).toBe(1);
    expect((await anne.get('me/challenges')).outgoing).toEqual([]);
  });

  it('keeps one sender to five places in an inbox, and to sixty tries an hour', async () => {
    const ids = [];
    while (ids.length < 5) ids.push(await challenge(anne, ben));
    expect(await outcome(send(anne, ben))).toBe('409 too-many-challenges');
    expect(await noticesOf(ben)).toHaveLength(5);
    for (const id of ids) await dismiss(anne, id);
    for (let sent = 5; sent < 60; sent++) await dismiss(anne, await challenge(anne, ben));
    expect(await outcome(send(anne, ben))).toBe('429 too-many-requests');
    expect(await noticesOf(ben)).toEqual([]);
    await challenge(anne, null);
    server.clock.advance(3600);
    await challenge(anne, ben);
  });

  it('lets fifty stand in all', async () => {
    for (let target = 0; target < 10; target++) {
      const rival = await server.account(`Rival ${'abcdefghjk'[target]}`);
      for (let sent = 0; sent < 5; sent++) await challenge(anne, rival);
    }
    expect(await outcome(send(anne, ben))).toBe('409 too-many-challenges');
  });
});

describe('accepting', () => {
  it('gives the same match each time, across restarts, and tells the sender', async () => {
    const id = await challenge(anne, ben);
    await server.restart();
    const replies = await Promise.all([take(ben, id), take(ben, id)]);
    await server.restart();
    replies.push(await take(ben, id));
    const [matchId, ...others] = await openMatchesOf(anne);
    expect(others).toEqual([]);
    for (const { status, body } of replies)
      expect([status, body]).toEqual([200, { id: matchId, seat: 1 }]);
    expect(await noticesOf(ben)).toEqual([]);
    expect((await anne.get('me/inbox')).items).toMatchObject([
      { type: 'challenge-accepted', challengeId: id, matchId, player: { id: ben.id } },
    ]);
    expect(await anne.get(`challenges/${id}`)).toMatchObject({
      state: 'accepted',
      match: { id: matchId, seat: 0 },
    });
  });

  it('makes one match of many who accept at once, and names it to nobody else', async () => {
    const id = await challenge(await server.guest(), null);
    const takers = [anne, ben, await server.guest(), await server.guest()];
    const outcomes = await Promise.all(takers.map((taker) => outcome(take(taker, id))));
    expect(outcomes.toSorted()).toEqual(['200', ...Array(3).fill('409 challenge-closed')]);
    expect(await server.sql('SELECT id FROM matches')).toHaveLength(1);
    const loser = takers[outcomes.indexOf('409 challenge-closed')];
    expect(await loser.get(`challenges/${id}`)).not.toHaveProperty('match');
  });

  it('is for the target alone, and never for the sender', async () => {
    const [id, open, other] = [
      await challenge(anne, ben),
      await challenge(anne, null),
      await server.guest(),
    ];
    for (const reply of [
      take(other, id),
      dismiss(other, id),
      other.request('GET', `challenges/${id}`),
    ])
      expect(await outcome(reply)).toBe('404 no-such-challenge');
    for (const own of [id, open])
      expect(await outcome(take(anne, own))).toBe('400 invalid-challenge');
    expect(await outcome(dismiss(other, open))).toBe('403 not-allowed');
    expect([await stateOf(anne, id), await stateOf(anne, open)]).toEqual(['standing', 'standing']);
  });

  it('holds both players to their limit of open matches', async () => {
    const [toBen, fromBen] = [await challenge(anne, ben), await challenge(ben, anne)];
    for (let count = 0; count < 100; count++) await anne.create({ preset: 'skirmish' });
    expect(await outcome(take(ben, toBen))).toBe('409 rival-busy');
    expect(await outcome(take(anne, fromBen))).toBe('409 too-many-matches');
    expect(await outcome(send(anne, null))).toBe('409 too-many-matches');
    expect(await stateOf(anne, toBen)).toBe('standing');
  });
});

describe('withdrawing and declining', () => {
  it('ends it once, and tells the sender of a refusal alone', async () => {
    const [withdrawn, declined] = [await challenge(anne, ben), await challenge(anne, ben)];
    for (const [player, id] of [
      [anne, withdrawn],
      [ben, declined],
      [anne, declined],
      [ben, declined],
      [ben, withdrawn],
    ])
      expect(await dismiss(player, id)).toMatchObject({ status: 200, body: {} });
    expect([await stateOf(anne, withdrawn), await stateOf(anne, declined)]).toEqual([
      'withdrawn',
      'declined',
    ]);
    expect([await noticesOf(anne), await noticesOf(ben)]).toEqual([
      [['challenge-declined', declined]],
      [],
    ]);
    for (const id of [withdrawn, declined])
      expect(await outcome(take(ben, id))).toBe('409 challenge-closed');
  });

  it('either comes before an acceptance, or says that it came too late', async () => {
    const id = await challenge(anne, ben);
    expect([
      ['200', '409 already-accepted'],
      ['409 challenge-closed', '200'],
    ]).toContainEqual(await Promise.all([outcome(take(ben, id)), outcome(dismiss(anne, id))]));
    const taken = await challenge(anne, ben);
    const { body } = await take(ben, taken);
    for (const player of [anne, ben])
      expect(await outcome(dismiss(player, taken))).toBe('409 already-accepted');
    expect((await take(ben, taken)).body).toEqual(body);
    expect(await noticesOf(anne)).toContainEqual(['challenge-accepted', taken]);
  });
});

describe('a clocked duel', () => {
  it('waits a minute for both captains, unlisted, and is aborted against one who never comes', async () => {
    const { body } = await take(ben, await challenge(anne, ben, CLOCKED));
    await ben.watch(body.id);
    expect(ben.match).toMatchObject({ awaitsArrival: true, deadline: server.clock.now() + 60_000 });
    expect((await ben.get('matches/live')).matches).toEqual([]);
    server.clock.advance(66);
    await ben.sees('MatchFinished');
    expect(ben.match.outcome).toMatchObject({ wasAborted: true, leavers: [0] });
  });

  it('has a rematch that is likewise aborted against one who only looked in', async () => {
    await playOut((await take(ben, await challenge(anne, ben, RATED))).body.id, anne, ben);
    for (const player of [anne, ben]) await player.send({ type: 'rematch' });
    const { matchId } = await ben.sees('RematchStarted');
    for (const player of [anne, ben]) await player.watch(matchId);
    await until(() => !ben.match.awaitsArrival);
    await anne.unwatch();
    server.clock.advance(120);
    await until(() => ben.match.phase !== 'placement');
    expect(ben.match.outcome).toMatchObject({ wasAborted: true, leavers: [0] });
    expect(audit(await ben.storedEvents())).toBeNull();
  });

  it('withdraws both captains’ other live challenges, and leaves those that can wait', async () => {
    const cleo = await server.account('Cleo');
    const live = [
      [anne, await challenge(anne, null)],
      [ben, await challenge(ben, cleo, CLOCKED)],
    ];
    const slow = await challenge(anne, cleo);
    await take(ben, await challenge(anne, ben, CLOCKED));
    for (const [sender, id] of live) expect(await stateOf(sender, id)).toBe('withdrawn');
    expect(await noticesOf(cleo)).toEqual([['challenge', slow]]);
    expect(await outcome(take(cleo, slow))).toBe('200');
  });

  it('does so however the duel began, though not for one against the AI', async () => {
    const id = await challenge(anne, null);
    await anne.create({ ...CLOCKED, ai: ['recruit'] });
    expect(await stateOf(anne, id)).toBe('standing');
    await server.battle(CLOCKED, [anne, ben]);
    expect(await stateOf(anne, id)).toBe('withdrawn');
  });

  it('is a person’s only one, even if they accept two at once', async () => {
    const cleo = await server.account('Cleo');
    const ids = [await challenge(anne, cleo, CLOCKED), await challenge(ben, cleo, CLOCKED)];
    const outcomes = await Promise.all(ids.map((id) => outcome(take(cleo, id))));
    expect(outcomes.toSorted()).toEqual(['200', '409 in-a-duel']);
    expect(await outcome(send(cleo, null, CLOCKED))).toBe('409 in-a-duel');
  });

  it('does not draw in a sender whose other duel has been taken up again', async () => {
    const { id: matchId, code } = await anne.create(CLOCKED);
    await ben.join(code);
    const id = await challenge(anne, null, CLOCKED);
    await Promise.all([anne, ben].map((player) => player.watch(matchId)));
    await anne.sees('ClockStarted');
    expect(await outcome(take(await server.guest(), id))).toBe('409 rival-busy');
  });

  it('is one of many for a bot', async () => {
    const bot = await server.bot(await server.account('Cleo'), 'Kraken');
    const own = await challenge(bot, null, CLOCKED);
    for (const person of [anne, ben])
      expect(await outcome(take(bot, await challenge(person, bot, CLOCKED)))).toBe('200');
    expect(await stateOf(bot, own)).toBe('standing');
  });
});

describe('ratings', () => {
  it('move five times a day between two accounts, who are told of the sixth beforehand', async () => {
    for (let duel = 0; duel < 5; duel++) {
      const { body } = await take(ben, await challenge(anne, ben, RATED));
      expect((await playOut(body.id, anne, ben)).ratings[0].change).toBeGreaterThan(0);
    }
    expect(audit(await anne.storedEvents())).toBeNull();
    const [id, open] = [await challenge(anne, ben, RATED), await challenge(anne, null, RATED)];
    const told = { terms: { rated: false, pastDailyLimit: true } };
    expect((await ben.get('me/inbox')).items.find((item) => item.challengeId === id)).toMatchObject(
      told,
    );
    expect(await anne.get(`challenges/${id}`)).toMatchObject(told);
    expect(await ben.get(`challenges/${open}`)).toMatchObject(told);
    expect((await (await server.account('Cleo')).get(`challenges/${open}`)).terms.rated).toBe(true);
    await ben.watch((await take(ben, id)).body.id);
    expect(ben.match.isRated).toBe(false);
    expect(await anne.get(`challenges/${id}`)).toMatchObject({ state: 'accepted', ...told });
    expect((await anne.get('me/inbox')).items[0]).toMatchObject({ challengeId: id, ...told });
    expect(await server.faults()).toEqual([]);
  });

  it('are for two people or two owners’ bots, and a challenge says so', async () => {
    const [kraken, squid] = [await server.bot(anne, 'Kraken'), await server.bot(anne, 'Squid')];
    const shark = await server.bot(ben, 'Shark');
    for (const [from, to, rated] of [
      [ben, kraken, false],
      [kraken, squid, false],
      [kraken, shark, true],
    ]) {
      const id = await challenge(from, to, RATED);
      expect((await to.get(`challenges/${id}`)).terms.rated).toBe(rated);
      await to.watch((await take(to, id)).body.id);
      expect(to.match.isRated).toBe(rated);
    }
    const open = await challenge(anne, null, RATED);
    expect(await outcome(take(shark, open))).toBe('400 cannot-be-rated');
    expect(await outcome(take(await server.guest(), open))).toBe('403 account-needed');
  });
});

describe('a block', () => {
  const block = (player, other) => player.request('PUT', `me/blocks/${other.id}`);

  it('keeps a challenge from the blocker for good, while it stands for its sender', async () => {
    const before = await challenge(anne, ben);
    await block(ben, anne);
    const after = await challenge(anne, ben);
    await ben.request('DELETE', `me/blocks/${anne.id}`);
    expect([await noticesOf(ben), (await ben.get('me/challenges')).incoming]).toEqual([[], []]);
    for (const id of [before, after]) {
      expect(await outcome(take(ben, id))).toBe('404 no-such-challenge');
      expect(await stateOf(anne, id)).toBe('standing');
    }
    expect((await ben.get('me/export')).account.challenges).toEqual([]);
    expect(await noticesOf(anne)).toEqual([]);
    server.clock.advance(7 * 86_400);
    await until(async () => (await noticesOf(anne)).length === 2);
    expect(await noticesOf(anne)).toContainEqual(['challenge-lapsed', after]);
  });

  it('keeps away those of the blocked player’s bots too', async () => {
    const bot = await server.bot(anne, 'Barnacle');
    const before = await challenge(bot, ben);
    await block(ben, anne);
    const after = await challenge(bot, ben, { preset: 'salvo' });
    expect((await ben.get('me/inbox')).items).toEqual([]);
    expect((await ben.get('me/challenges')).incoming).toEqual([]);
    for (const id of [before, after]) expect(await stateOf(bot, id)).toBe('standing');
  });

  it('withdraws the blocker’s own, and lets them send no more', async () => {
    const id = await challenge(anne, ben);
    await block(anne, ben);
    expect([await stateOf(anne, id), await noticesOf(ben)]).toEqual(['withdrawn', []]);
    expect(await outcome(send(anne, ben))).toBe('400 invalid-challenge');
  });

  it('makes open challenges between the two read as withdrawn', async () => {
    const [annes, bens, gone] = [
      await challenge(anne, null),
      await challenge(ben, null),
      await challenge(anne, null),
    ];
    await dismiss(anne, gone);
    const { status, body } = await take(ben, gone);
    await block(anne, ben);
    for (const [player, own, other] of [
      [anne, annes, bens],
      [ben, bens, annes],
    ]) {
      expect(await take(player, other)).toMatchObject({ status, body });
      expect(await stateOf(player, other)).toBe('withdrawn');
      expect((await player.get('lobby')).challenges.map(({ id }) => id)).toEqual([own]);
    }
    expect((await server.request('GET', 'lobby')).body.challenges).toHaveLength(2);
  });
});
