import { HttpClient, SocketClient } from 'battleship/client';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();

it('gives each of a player’s tournament matches once, whether it waits already or comes later', async () => {
  const clientOf = async (name) => {
    const { id, token } = await server.account(name);
    return { id, token, http: new HttpClient({ url: server.url, token }) };
  };
  const [anne, ...rivals] = [
    await clientOf('Anne'),
    await clientOf('Mary'),
    await clientOf('Grace'),
    await clientOf('Jeanne'),
  ];
  const settings = { name: 'Cup', format: 'round-robin', breakSeconds: 0 } as const;
  const created = await anne.http.createTournament(settings);
  if (!created.ok) throw new Error(created.message);
  const { id, code } = created.value;
  for (const { http } of [anne, ...rivals])
    expect(await http.joinTournament(code)).toEqual({ ok: true, value: { id } });
  await anne.http.startTournament(id);
  const pairings = async () => {
    const reply = await anne.http.tournament(id);
    return reply.ok ? reply.value.pairings : [];
  };

  const socket = new SocketClient({ url: server.url, token: anne.token });
  server.toClose.push(socket);
  const heard = [];
  socket.pairings().subscribe((update) => heard.push(update.ok ? update.value : update.code));
  await until(() => heard.length === 1);
  for (const { id: pairingId, playerIds } of await pairings())
    await anne.http.call('POST tournaments/:id/decide', {
      params: { id },
      body: { pairingId, winnerId: playerIds[0] },
    });
  await until(() => heard.length === 2);

  const own = (await pairings()).filter(({ playerIds }) => playerIds.includes(anne.id));
  expect(heard).toEqual(own.map(({ matchId }) => ({ id: matchId, tournamentId: id })));
});
