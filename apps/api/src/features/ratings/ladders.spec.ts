import { leaderboardSchema, profileSchema } from '@battleship/contracts';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { verify } from '../../roof/operations/verify';

const server = useServer();
const CLASSIC = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };
const SPRINT = { preset: 'sprint', rated: true };
const againstAi = (level) => ({ ...CLASSIC, ai: [level] });
const accounts = (...names) => Promise.all(names.map((name) => server.account(name)));
const profile = async (player) => profileSchema.parse(await player.get(`players/${player.id}`));
const ratings = async (player) =>
  Object.fromEntries((await profile(player)).ladders.map(({ board, rating }) => [board, rating]));
const board = async (name) =>
  leaderboardSchema.parse((await server.request('GET', `leaderboards/${name}`)).body);
const names = async (name) =>
  (await board(name)).rows.map(({ player, rating }) => [player.name, rating]);

async function beats(winner, loser, request) {
  server.clock.advance(1);
  const players = await server.battle(request, [winner, loser]);
  // A hit fires again, so they do not always take turns.
  while (winner.match.wouldBeAborted) {
    const shooter = await until(() => players.find(({ isToMove }) => isToMove));
    const { version } = await shooter.send(shooter.aim());
    await until(() => players.every(({ match }) => match.version >= version));
  }
  await loser.send({ type: 'resign' });
  return winner.sees('MatchFinished');
}

describe('a person’s two ratings', () => {
  it('each move with their own duels, and have their own history and board', async () => {
    const [anne, mary] = await accounts('Anne', 'Mary');
    await beats(anne, mary, CLASSIC);
    await beats(mary, anne, SPRINT);
    await beats(anne, mary, { ...CLASSIC, preset: 'tabletop' });
    const chart = (...points) => points.map((rating) => ({ rating }));
    expect(await profile(anne)).toMatchObject({
      rating: 1575,
      ratings: chart(1500, 1541, 1575),
      ladders: [
        { board: 'rating', rating: 1575, played: 2, won: 2, ratings: chart(1500, 1541, 1575) },
        { board: 'sprint', rating: 1459, played: 1, won: 0, ratings: chart(1500, 1459) },
      ],
    });
    expect([await names('rating'), await names('sprint')]).toEqual([
      [
        ['Anne', 1575],
        ['Mary', 1425],
      ],
      [
        ['Mary', 1541],
        ['Anne', 1459],
      ],
    ]);
    const { matches } = await anne.get(`players/${anne.id}/matches`);
    expect(
      matches.map(({ preset, ratingChange, captains }) => [
        preset,
        ratingChange,
        captains[preset === 'sprint' ? 1 : 0].player.rating,
      ]),
    ).toEqual([
      ['tabletop', 34, 1575],
      ['sprint', -41, 1459],
      ['classic', 41, 1575],
    ]);
    expect(await server.faults()).toEqual([]);
  });

  it('settle apart', async () => {
    const [anne, ...rivals] = await accounts('Anne', 'Mary', 'Jack', 'Ned');
    for (let duel = 0; duel < 10; duel++) await beats(anne, rivals[duel % 3], SPRINT);
    const { ratings: changes } = await beats(anne, await server.account('Zoe'), CLASSIC);
    expect(Math.round(changes[0].change)).toBe(41);
    expect((await profile(anne)).ladders.map(({ provisional }) => provisional)).toEqual([
      true,
      false,
    ]);
  });

  it('are voided, restored and repaired apart', async () => {
    const [admin, anne, mary] = [await server.staff('Ada'), ...(await accounts('Anne', 'Mary'))];
    await beats(anne, mary, CLASSIC);
    await beats(mary, anne, SPRINT);
    await admin.act(`matches/${anne.matchId}/void`);
    expect([await ratings(anne), await names('sprint')]).toEqual([
      { rating: 1541, sprint: 1500 },
      [],
    ]);
    await admin.act(`matches/${anne.matchId}/unvoid`);
    expect(await ratings(anne)).toEqual({ rating: 1541, sprint: 1459 });

    await server.sql("UPDATE standings SET score = 9, deviation = 9 WHERE board = 'sprint'");
    expect(await server.faults()).toHaveLength(2);
    await verify(server.database, { repair: true });
    expect([await ratings(anne), await server.faults()]).toEqual([
      { rating: 1541, sprint: 1459 },
      [],
    ]);
  });

  it('are left as they were when a guest’s matches are merged in', async () => {
    const [anne, mary, guest] = [...(await accounts('Anne', 'Mary')), await server.guest()];
    await beats(anne, mary, SPRINT);
    await beats(guest, mary, SPRINT);
    await guest.request('POST', 'sessions', {
      name: 'Anne',
      password: PASSWORD,
      bringMatches: true,
    });
    expect([(await profile(anne)).stats.won, await ratings(anne), await server.faults()]).toEqual([
      2,
      { rating: 1500, sprint: 1541 },
      [],
    ]);
  });
});

describe('the bots’ ladder', () => {
  async function bots() {
    const [anne, mary] = await accounts('Anne', 'Mary');
    return [await server.bot(anne, 'Tin'), await server.bot(mary, 'Brass'), anne, mary];
  }

  it('rates bots of two owners under any preset, apart from people, among the AI levels', async () => {
    const [tin, brass] = await bots();
    await beats(tin, brass, SPRINT);
    expect([await names('bots'), await names('sprint'), await names('rating')]).toEqual([
      [
        ['Tin', 1541],
        ['Brass', 1459],
      ],
      [],
      [],
    ]);
    expect((await board('bots')).levels).toEqual([
      { level: 'admiral', rating: 1645 },
      { level: 'captain', rating: 1608 },
      { level: 'officer', rating: 1500 },
      { level: 'recruit', rating: 1199 },
    ]);
    expect(await profile(tin)).toMatchObject({
      rating: 1541,
      owner: { name: 'Anne' },
      stats: { played: 1, won: 1 },
      form: [{ result: 'won' }],
      ladders: [{ board: 'bots', rating: 1541 }],
    });
    expect((await tin.get(`players/${tin.id}/matches`)).matches).toMatchObject([
      {
        rated: true,
        ratingChange: 41,
        captains: [{ bot: true, player: { rating: 1541 } }, { player: { rating: 1459 } }],
      },
    ]);
    expect([(await tin.get('me/matches')).stats, await server.faults()]).toEqual([
      { played: 1, won: 1 },
      [],
    ]);
  });

  it('rates a rematch, and gives back what a void duel moved', async () => {
    const [tin, brass] = await bots();
    await beats(tin, brass, CLASSIC);
    await (await server.staff('Ada')).act(`matches/${tin.matchId}/void`);
    expect([await ratings(tin), await names('bots')]).toEqual([{ bots: 1500 }, []]);
    for (const bot of [tin, brass]) await bot.send({ type: 'rematch' });
    expect((await tin.get('me/matches')).open).toMatchObject([{ rated: true }]);
  });

  it('rates nobody against a bot of the same owner, a person or a token', async () => {
    const [tin, , anne, mary] = await bots();
    for (const rival of [await server.bot(anne, 'Zinc'), mary, await mary.bot()]) {
      const { code } = await tin.create(CLASSIC);
      expect((await rival.get(`invitations/${code}`)).rated).toBe(false);
      expect((await beats(tin, rival, CLASSIC)).ratings).toBeUndefined();
    }
    expect([await names('bots'), await names('rating'), (await profile(tin)).stats.won]).toEqual([
      [],
      [],
      3,
    ]);
  });

  it('tells another owner’s bot that an invitation is rated', async () => {
    const [tin, brass] = await bots();
    const { code } = await tin.create(CLASSIC);
    expect((await brass.get(`invitations/${code}`)).rated).toBe(true);
  });

  it('moves a bot’s rating against an AI, and never the AI’s', async () => {
    const [tin] = await bots();
    await server.battle(againstAi('admiral'), [tin]);
    await tin.send({ type: 'resign' });
    const [own, ai] = (await tin.sees('MatchFinished')).ratings;
    // A spread of √(150² + 2 × 5² + 2 × 125²) = 232 gave it a chance of 0.349: 0.349 × (150² + 5²) / 232.
    expect([Math.round(own.change), ai]).toEqual([
      -34,
      { before: 1645, change: 0, deviationChange: 0 },
    ]);
    expect([await names('bots'), await names('admiral'), await server.faults()]).toEqual([
      [['Tin', 1466]],
      [],
      [],
    ]);
  });

  it('refuses a rated match against the AI to a person and a token, and under other rules', async () => {
    const [tin, , anne] = await bots();
    const request = againstAi('recruit');
    const refusals = [
      await anne.create(request),
      await (await anne.bot()).create(request),
      await tin.create({ ...request, preset: 'skirmish' }),
      await tin.create({ ...request, rules: { clockSeconds: 45, turn: 'hit-again' } }),
      await tin.create({ ...request, rules: { clockSeconds: 45, size: 8 } }),
      await tin.create({ ...request, rules: {} }),
    ];
    expect(refusals.map(({ code }) => code)).toEqual(Array(6).fill('cannot-be-rated'));
    expect([(await anne.get('me/matches')).open, await server.faults()]).toEqual([[], []]);
  });

  it('counts walking away from an AI as a defeat, whoever was to fire, and however often it looks in', async () => {
    const [tin, brass] = await bots();
    for (const bot of [tin, brass]) {
      await server.battle(againstAi('officer'), [bot]);
      await bot.unwatch();
    }
    await brass.send(brass.aim());
    server.clock.advance(14 * 60);
    await (await tin.watch()).unwatch();
    server.clock.advance(61);
    await until(async () => (await names('bots')).length === 2);
    expect((await board('bots')).rows).toMatchObject([
      { played: 1, won: 0 },
      { played: 1, won: 0 },
    ]);
  });

  it('rates five duels a day against one level, or one bot', async () => {
    const [tin, brass] = await bots();
    for (let duel = 0; duel < 6; duel++) {
      await tin.create(againstAi('recruit'));
      await brass.join((await tin.create(CLASSIC)).code);
    }
    await tin.create(againstAi('officer'));
    const { open } = await tin.get('me/matches');
    const rated = (level) => open.filter(({ rated, ai }) => rated && ai[0] === level).length;
    expect([rated('recruit'), rated(undefined), rated('officer')]).toEqual([5, 5, 1]);
  });
});
