import { outcome } from '../../../testing/challenges';
import { useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';
import { CAPACITY } from '../../ground/capacity';

const server = useServer();
const ARENA = { format: 'arena' };

it('bounds how many a host sets up in a day, counting those that they call off', async () => {
  const host = await server.account('Anne');
  const first = await hostTournament(server, ARENA, 0, host);
  await first.act('end');
  // Copies of its row stand for the rest, which would take seconds to set up.
  const columns =
    'name, search_key, host_id, format, phase, listed, settings, player_count, created_at, finished_at';
  for (let count = 2; count < CAPACITY.newTournamentsInADay; count++)
    await server.sql(
      `INSERT INTO tournaments (id, ${columns}) SELECT $1, ${columns} FROM tournaments WHERE id = $2`,
      [`copy-${count}`, first.id],
    );
  const create = () => outcome(host.request('POST', 'tournaments', { name: 'Cup', ...ARENA }));
  expect(await create()).toMatch(/^201/);
  expect(await create()).toBe('429 too-many-requests');
  server.clock.advance(24 * 3600);
  expect(await create()).toMatch(/^201/);
});

it('bounds how many a player is in, whichever way they come back to one', async () => {
  const player = await server.guest();
  const left = await hostTournament(server, ARENA, [player, await server.guest()]);
  await left.start();
  await left.act('leave', {}, player);
  const hosts = [left.host, await server.account('Ben')];
  const entered = [];
  for (let count = 0; count < CAPACITY.openTournamentsOfPlayer; count++)
    entered.push(await hostTournament(server, ARENA, [player], hosts[count % 2]));

  const another = await hostTournament(server, ARENA, 0, left.host);
  const comeBack = () => outcome(left.act('pause', { paused: false }, player));
  expect(await outcome(another.join(player))).toBe('409 too-many-tournaments');
  expect((await another.state()).standings).toEqual([]);
  expect(await outcome(left.join(player))).toBe('409 too-many-tournaments');
  expect(await comeBack()).toBe('409 too-many-tournaments');
  expect(await outcome(entered[0].join(player))).toBe('200');

  await entered[0].act('leave', {}, player);
  expect(await comeBack()).toBe('200');
});
