import { z } from 'zod';
import { until, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';
import { TaskKind } from './task-kind';
import { Tasks } from './tasks';

const server = useServer();
useLog();
const COUNT = new TaskKind('count', z.int());

const schedule = (data, inSeconds = 0) =>
  server.database.write((manager) =>
    COUNT.schedule(manager, 'it', { dueAt: server.clock.now() + inSeconds * 1000, data }),
  );
const handle = (handler) => server.running.app.get(Tasks).register(COUNT, handler);
const stored = () => server.sql('SELECT data, failures FROM tasks');
const untilDone = () => until(async () => (await stored()).length === 0);

it('runs a task when it is due, step by step, across a restart', async () => {
  await schedule(3, 10);
  await server.restart();
  const steps = [];
  handle(async ({ data }) => {
    steps.push([data, server.clock.now()]);
    return data > 1 ? { dueAt: server.clock.now(), data: data - 1 } : null;
  });
  server.clock.advance(10);
  await untilDone();
  expect(steps).toEqual([3, 2, 1].map((data) => [data, server.clock.now()]));
});

it('tries a task that failed again later', async () => {
  handle(jest.fn().mockRejectedValueOnce(new Error('Not now')).mockResolvedValue(null));
  await schedule(1);
  server.clock.advance(1);
  await until(async () => (await stored())[0].failures === 1);
  server.clock.advance(1);
  await untilDone();
  expect(await stored()).toEqual([]);
});

it('keeps a task that was scheduled anew while it ran', async () => {
  const seen = [];
  handle(async ({ data, isSuperseded }) => {
    if (data === 1) await schedule(2);
    seen.push([data, await server.database.write(isSuperseded)]);
    return null;
  });
  await schedule(1);
  server.clock.advance(1);
  await untilDone();
  expect(seen).toEqual([
    [1, true],
    [2, false],
  ]);
});
