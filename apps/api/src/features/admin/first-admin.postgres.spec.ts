import { useServer } from '../../../testing/test-server';

const server = useServer();
const tokenOf = ({ running }) => running.setupPath.split('#')[1];

it('takes one server’s set-up link on another, and then nobody’s', async () => {
  const twin = await server.twin();
  const [anne, ben] = [await twin.account('Anne'), await server.account('Ben')];
  expect((await anne.act('setup', { token: tokenOf(server) })).status).toBe(200);
  expect((await anne.at(server).request('GET', 'admin/players')).status).toBe(200);
  for (const each of [server, twin])
    expect((await ben.act('setup', { token: tokenOf(each) })).body.code).toBe('invalid-link');
});

it('refuses the link of a server that has stopped', async () => {
  const twin = await server.twin();
  const token = tokenOf(twin);
  await twin.running.stop();
  const anne = await server.account('Anne');
  expect((await anne.act('setup', { token })).body.code).toBe('invalid-link');
});
