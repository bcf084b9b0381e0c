import { startedWith } from '../../../../testing/named-entrants';
import { useServer } from '../../../../testing/test-server';
import { verify } from '../../../roof/operations/verify';

const server = useServer();
let cup, pairing, matchId, anne, ben;

beforeEach(async () => {
  [anne, ben] = [await server.guest(), await server.guest()];
  const host = await server.account('Host');
  ({ cup, pairing, matchId } = await startedWith(server, host, { Anne: anne, Ben: ben }));
});

async function expectToBeMended(fault) {
  expect(await server.faults()).toEqual([expect.stringMatching(fault)]);
  expect((await verify(server.database, { repair: true })).faults).toEqual([]);
  expect(await server.faults()).toEqual([]);
}

function unprotectLog() {
  const trigger = server.databaseUrl ? 'no_change ON tournament_events' : 'no_update';
  return server.sql(`DROP TRIGGER tournament_events_${trigger}`);
}

it('finds every kind of wrong row, and repairs it', async () => {
  await cup.play(pairing, anne);
  await cup.finished();
  expect(await verify(server.database)).toMatchObject({ checked: { tournaments: 1 }, faults: [] });
  for (const [damage, fault] of [
    [
      "UPDATE tournaments SET phase = 'lobby'",
      /tournaments.phase is lobby, and should be finished/,
    ],
    ["UPDATE tournaments SET settings = '{}'", /tournaments.settings is/],
    [
      'UPDATE tournament_entrants SET podium = 1',
      /tournament_entrants.podium is 1, and should be 2/,
    ],
    ['DELETE FROM tournament_entrants', /tournament_entrants has 0 rows, and should have 2/],
    ['DELETE FROM tournament_matches', /tournament_matches has 0 rows, and should have 1/],
    ["UPDATE tournament_matches SET match_id = 'other'", /tournament_matches.matchId is other/],
    ['DELETE FROM tournaments', /tournaments has 0 rows, and should have 1/],
    [
      "INSERT INTO tournament_entrants (tournament_id, player_id, status) VALUES ('stray', 'x', 'active')",
      /stray has rows, but no log/,
    ],
  ]) {
    await server.sql(damage);
    await expectToBeMended(fault);
  }
});

it('gives a tournament the result, and the void, that it was never told of', async () => {
  await cup.begin(pairing);
  const losing = async (act) => {
    const [lose, keep] = server.databaseUrl
      ? [
          'RULE lose AS ON INSERT TO tournament_queue DO INSTEAD NOTHING',
          'RULE lose ON tournament_queue',
        ]
      : [
          'TRIGGER lose BEFORE INSERT ON tournament_queue BEGIN SELECT RAISE(IGNORE); END',
          'TRIGGER lose',
        ];
    await server.sql(`CREATE ${lose}`);
    await act();
    await server.sql(`DROP ${keep}`);
  };
  await losing(() => ben.send({ type: 'resign' }));
  await expectToBeMended(/pairing 1 has not been given its match’s result/);
  expect((await cup.finished()).winners).toMatchObject([{ name: 'Anne' }]);

  const admin = await server.staff('Admin');
  await losing(() => admin.act(`matches/${matchId}/void`));
  await expectToBeMended(/pairing 1 and its match disagree on being void/);
  await cup.when(({ pairings }) => pairings[0].result === 'void');
});

it('names a damaged log, and a result that is not its match’s, which it cannot repair', async () => {
  await cup.play(pairing, anne);
  await cup.finished();
  await unprotectLog();
  for (const [type, data, fault] of [
    [
      'PairingSettled',
      { pairingId: 1, result: 'forfeit', winnerId: anne.id },
      /pairing 1 has another result than its match/,
    ],
    ['PairingSettled', { pairingId: 1, result: 'played', winnerId: 'nobody' }, /is damaged/],
    ['TournamentStarted', 'unreadable', /is damaged: .*cannot be read/],
  ]) {
    await server.sql('UPDATE tournament_events SET data = $1 WHERE type = $2', [
      JSON.stringify(data),
      type,
    ]);
    const { faults } = await verify(server.database, { repair: true });
    expect(faults).toEqual([expect.stringMatching(fault)]);
  }
});
