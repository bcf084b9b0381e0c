import { Console } from '@battleship/terminal/testing';
import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer({ rateLimits: true, trustProxy: 1 });

async function signIn() {
  const game = new Console(server.folder, ['--server', server.url]);
  server.toClose.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', 'Play the AI');
  await game.answer(`4\rAnne\r${PASSWORD}\r`, 'Sign out');
  return game;
}

it('signs in where it has before, in a later run, while others guess at the password', async () => {
  await server.account('Anne');
  await (await signIn()).answer('4\r', 'Sign in');
  const guess = async (n) => {
    const body = { name: 'Anne', password: 'a guess' };
    const headers = { 'x-forwarded-for': `192.0.2.${n}` };
    return (await server.request('POST', 'sessions', { body, headers })).status;
  };
  expect(await Promise.all(Array.from({ length: 22 }, (_, n) => guess(n)))).toContain(429);
  await signIn();
});
