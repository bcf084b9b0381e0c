import { until, useServer } from '../../testing/test-server';
import { ConnectionGateway } from './gateways/connection.gateway';
import { Online } from './online';

const server = useServer();
const online = () => server.running.app.get(Online);

it('counts people and bots apart, each once, and neither a token nor a stranger', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  const [guest, bot] = [await server.guest(), await server.bot(mary, 'Automaton')];
  const secondTab = anne.at(server);
  for (const player of [anne, secondTab, guest, bot, await mary.bot()]) await player.connect();
  await server.connect();
  expect(await online().people()).toEqual(new Set([anne.id, guest.id]));
  expect(await online().bots()).toEqual(new Set([bot.id]));
  expect(await online().among([anne.id, mary.id, bot.id])).toEqual(new Set([anne.id, bot.id]));
  expect((await (await server.staff('Admin')).get('admin/overview')).online.count).toBe(3);

  for (const player of [anne, guest, bot]) player.socket.close();
  await until(() => server.running.app.get(ConnectionGateway).socketCount === 3);
  expect([await online().people(), await online().bots()]).toEqual([new Set([anne.id]), new Set()]);
});
