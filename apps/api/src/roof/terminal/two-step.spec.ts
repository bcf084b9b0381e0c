import { join } from 'node:path';
import { Console } from '@battleship/terminal/testing';
import { runCommand } from '../../../testing/command';
import { PASSWORD, useServer } from '../../../testing/test-server';
import { turnOnTwoStep } from '../../../testing/two-step';

const server = useServer();

it('asks for the code until it is right, and not for the password again', async () => {
  const { app } = await turnOnTwoStep(server, await server.account('Anne'));
  const game = new Console(join(server.folder, 'keys'), ['--server', server.url]);
  server.toClose.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', 'Play the AI');
  await game.answer(`4\rAnne\r${PASSWORD}\r`, /authenticator app[^]*whoever runs this server/);
  await game.answer('\r', 'You are a guest, unless you sign in.');
  await game.answer(`4\rAnne\r${PASSWORD}\r${app.wrong()}\r`, 'That code is wrong');
  const next = app.next();
  await game.answer(`${next.slice(0, 3)} ${next.slice(3)}\r`, 'You are Anne.');
});

it('takes a piped spare code, and does not print it', async () => {
  const { spareCodes } = await turnOnTwoStep(server, await server.account('Mary'));
  const run = runCommand(['play', '--data', join(server.folder, 'pipe'), '--server', server.url]);
  run.child.stdin.end(`4\nMary\n${PASSWORD}\n${spareCodes[0]}\n`);
  expect(await run.exited).toBe(0);
  expect(run.output).toContain('You are Mary.');
  expect(run.output).not.toContain(spareCodes[0]);
});
