import { Console } from '@battleship/terminal/testing';
import { PASSWORD, useHarbour } from '../testing/harbour';

const harbour = useHarbour();

it('tells of a name that staff changed, and joins by a link that has things stuck to it', async () => {
  const [admin, anne] = [await harbour.staff('Admin'), await harbour.account('Rude')];
  await admin.act(`players/${anne.id}/rename`, { name: 'Polite' });
  const { id, code } = await admin.create({ preset: 'classic' });
  const game = new Console(harbour.folder, ['--server', harbour.url]);
  harbour.toClose.push(game);
  await game.sees('Enter begins');
  await game.answer('\r', 'Play the AI');
  await game.answer(
    `4\rRude\r${PASSWORD}\r`,
    'You are Polite. The staff changed your name from Rude.',
  );
  await game.answer(`3\r${harbour.url}/match/${id}\r`, 'That link is for watching');
  expect(await anne.get('me')).not.toHaveProperty('renamedFrom');
  await game.answer(`3\r(${harbour.url}/join/${code}?fbclid=abc).\r`, /Mission Briefing[^]*Admin/);
});
