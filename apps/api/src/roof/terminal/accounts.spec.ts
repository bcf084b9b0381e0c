import { Console } from '@battleship/terminal/testing';
import { PASSWORD, useServer } from '../../../testing/test-server';

const server = useServer();

it('tells of a name that staff changed, and joins by a link that has things stuck to it', async () => {
  const [admin, anne] = [await server.staff('Admin'), await server.account('Rude')];
  await admin.act(`players/${anne.id}/rename`, { name: 'Polite' });
  const { id, code } = await admin.create({ preset: 'classic' });
  const game = new Console(server.folder, ['--server', server.url]);
  server.toClose.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', 'Play the AI');
  await game.answer(
    `4\rRude\r${PASSWORD}\r`,
    'You are Polite. The staff changed your name from Rude.',
  );
  await game.answer(`3\r${server.url}/match/${id}\r`, 'That link is for watching');
  expect(await anne.get('me')).not.toHaveProperty('renamedFrom');
  await game.answer(`3\r(${server.url}/join/${code}?fbclid=abc).\r`, /Mission Briefing[^]*Admin/);
});
