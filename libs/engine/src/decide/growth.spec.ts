import { player, Table } from '../../testing/table';
import { MAX_EVENTS_FOR_CHANGES } from './growth';

it('stops a lobby being changed for ever, and still lets it start', () => {
  const table = new Table({ preset: 'party', ai: ['recruit'] });
  table.send(player(0), { type: 'join' });
  const toggle = () =>
    table.attempt(player('screen'), { type: 'lock', locked: !table.match.isLocked });
  while (table.match.version < MAX_EVENTS_FOR_CHANGES && toggle().ok);
  expect([table.match.version, toggle().code]).toEqual([
    MAX_EVENTS_FOR_CHANGES,
    'too-many-changes',
  ]);
  table.send(player('screen'), { type: 'start' });
  expect(table.match.phase).toBe('placement');
});
