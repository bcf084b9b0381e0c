import { lobbyOf, startedWith } from '../../../../testing/named-entrants';
import { useServer } from '../../../../testing/test-server';
import { resultsFileName } from './results-csv';

describe('a server', () => {
  const server = useServer();

  it('gives the standings as CSV with names as text, and puts podiums on profiles', async () => {
    const host = await server.account('Host');
    const [winner, loser] = [await server.guest(), await server.guest()];
    const players = { '=1+1': winner, 'Zoë "Z", Jr': loser };
    const settings = { name: '../Кубок "7B"', format: 'swiss', rounds: 1 };
    const { cup, pairing } = await startedWith(server, host, players, settings);
    expect(await host.get(`players/${winner.id}/podiums`)).toEqual({ podiums: [], total: 0 });
    await cup.play(pairing, winner);
    const { finishedAt } = await cup.finished();

    const reply = await fetch(`${server.url}/api/tournaments/${cup.id}/results.csv`);
    expect(reply.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(decodeURIComponent(reply.headers.get('content-disposition'))).toMatch(
      /^attachment; .*battleship-Кубок-7B\.csv$/,
    );
    expect(
      Buffer.from(await reply.arrayBuffer())
        .toString()
        .split('\r\n'),
    ).toEqual([
      '\ufeff"rank","name","points","wins","losses","buchholz","sonneborn_berger","status","player_id"',
      `1,"'=1+1",1,1,0,0,0,"active","${winner.id}"`,
      `2,"Zoë ""Z"", Jr",0,0,1,1,0,"active","${loser.id}"`,
      '',
    ]);
    const { name, format } = settings;
    expect(await host.get(`players/${loser.id}/podiums`)).toEqual({
      podiums: [{ tournamentId: cup.id, name, format, rank: 2, playerCount: 2, finishedAt }],
      total: 1,
    });
    for (const path of ['tournaments/nothing/results.csv', 'players/nobody/podiums'])
      expect((await server.request('GET', path)).status).toBe(404);
  });

  it('lists public tournaments: running, open by their start, and finished for a week', async () => {
    const host = await server.account('Host');
    const players = { Anne: await server.guest(), Ben: await server.guest() };
    const { cup: over } = await startedWith(server, host, players, { name: 'Over', listed: true });
    await over.playOut();
    await startedWith(server, host, players, { name: 'Running', listed: true });
    const inHours = (hours) => server.clock.now() + hours * 3_600_000;
    for (const settings of [
      { name: 'Sooner', listed: true, startsAt: inHours(1) },
      { name: 'Whenever', listed: true },
      { name: 'Later', listed: true, startsAt: inHours(2) },
      { name: 'Private' },
    ])
      await lobbyOf(server, host, {}, settings);
    const listed = async () => (await server.request('GET', 'tournaments?page=9')).body;
    const { rows, page } = await listed();
    expect(rows.map(({ name }) => name)).toEqual([
      'Running',
      'Sooner',
      'Later',
      'Whenever',
      'Over',
    ]);
    expect([page, rows.at(-1).winners]).toMatchObject([1, [{ name: 'Anne' }]]);
    server.clock.advance(7 * 24 * 3600);
    expect((await listed()).rows.map(({ name }) => name)).not.toContain('Over');
  });
});

it.each([
  ['🏆', 'battleship.csv'],
  ['CON', 'battleship-CON.csv'],
  ['a\\b/c: "d".exe', 'battleship-a-b-c-d-exe.csv'],
  ['𠮷'.repeat(60), `battleship-${'𠮷'.repeat(49)}.csv`],
])('saves the results of %s under a safe name', (name, file) =>
  expect(resultsFileName(name)).toBe(file),
);
