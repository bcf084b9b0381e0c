import { battle, deploy, placing, player, Table } from '../../testing';
import { refused, typesOf } from '../../testing/expected';

const SCREEN = player('screen');

it.each([
  ['removeCaptain', { type: 'join' }],
  ['removeAi', { type: 'addAi', level: 'recruit' }],
])('%s removes nobody from a seat that has changed hands', (type, arrival) => {
  const table = new Table({ preset: 'party' });
  const arrive = (name) => table.send(arrival.type === 'join' ? player(name) : SCREEN, arrival);
  arrive('cleo');
  const removal = { type, seat: 0, seen: table.match.version };
  table.send(SCREEN, { type: 'setClock', seconds: 60 });
  expect(typesOf(table.send(SCREEN, removal))).toEqual(['CaptainLeft']);
  arrive('fay');
  expect(table.attempt(SCREEN, removal)).toMatchObject(refused('seat-changed'));
});

it('does not take leaving a duel for resigning its battle', () => {
  const table = placing({ preset: 'classic' });
  const seen = table.match.version;
  expect(deploy(table).attempt(0, { type: 'resign', seen })).toMatchObject(refused('moved-on'));
});

it('takes a second Start in its stride, but not one from an earlier lobby', () => {
  const table = new Table({ preset: 'party' });
  table.send(player(0), { type: 'join' });
  const start = { type: 'start', seen: table.match.version };
  table.send(0, start);
  expect(table.send(0, start)).toEqual([]);
  table.send(0, { type: 'backToLobby' });
  expect(table.attempt(0, start)).toMatchObject(refused('moved-on'));
});

it('ends only the pause that was seen', () => {
  const table = battle('DD', { party: true });
  table.send(0, { type: 'pause' });
  const goOn = { type: 'unpause', seen: table.match.version };
  table.send(0, goOn);
  table.send(0, { type: 'pause' });
  expect(table.attempt(1, goOn)).toMatchObject(refused('moved-on'));
});
