import { once } from 'node:events';
import { WebSocket } from 'ws';
import { until } from '../../../testing/until';
import { GatheringServer } from './gathering-server';

let server, near, far, connection;

beforeEach(async () => {
  server = new GatheringServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  near = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  [[far, { socket: connection }]] = await Promise.all([
    once(server, 'connection'),
    once(near, 'open'),
  ]);
});

afterEach(async () => {
  near.terminate();
  far.terminate();
  await new Promise((resolve) => server.close(resolve));
});

it('sends one turn’s messages in one write, even if each waits for the last', async () => {
  const [writes, heard] = [jest.spyOn(connection, '_writev'), []];
  near.on('message', (data) => heard.push(String(data)));
  far.send('events', () => far.send('acknowledgement'));
  await until(() => heard.length === 2);
  expect([heard, writes.mock.calls.length]).toEqual([['events', 'acknowledgement'], 1]);
});

it('does not call a message sent while a slow reader leaves it waiting', async () => {
  const sent = jest.fn();
  near.pause();
  far.send(Buffer.alloc(32 * 2 ** 20), sent);
  await until(() => connection.writableCorked === 0);
  expect(sent).not.toHaveBeenCalled();
  near.resume();
  await until(() => sent.mock.calls.length === 1);
});

it('says so when the socket has closed', async () => {
  far.terminate();
  expect((await new Promise((resolve) => far.send('late', resolve))).message).toMatch(/not open/);
});
