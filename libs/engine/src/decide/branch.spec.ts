import { audit } from '../audit/audit';
import { MatchLog } from '../log/match-log';
import { battleOf } from '../log/positions';
import { battle, deploy, placing, player, playOut, unwrap } from '../../testing';
import { refused } from '../../testing/expected';
import { openBranch } from './branch';

function short(settings = {}) {
  const table = battle('DD', settings);
  for (const label of ['A1', 'H8', 'A2']) table.fire(label);
  return table;
}

describe('a branch', () => {
  const branch = (table, request) =>
    openBranch(
      table.log,
      'old',
      { level: 'captain', seat: 1, ...request },
      table.context(player('new')),
    );

  it.each(['classic', 'salvo', 'russian', 'party'])(
    'takes over a %s match at a move, and counts nowhere',
    (preset) => {
      const table = playOut(deploy(placing({ preset })));
      const { aimedIn } = battleOf(table.log.events, 'all').moves[22];
      table.log = MatchLog.of(unwrap(branch(table, { move: 22 })));
      const view = ({ captains, turn }) => [
        turn.seat,
        ...captains.map(({ sector }) => [sector.marks, sector.layout]),
      ];
      expect(view(table.match)).toEqual(view(aimedIn));
      expect(table.match.captains.map(({ occupant }) => occupant)).toEqual([
        { ai: 'captain' },
        { playerId: 'player-new' },
      ]);
      expect([playOut(table).match.outcome.counts, audit(table.log.events)]).toEqual([false, null]);
    },
  );

  it('is refused for a match in play, a crowd, or a battle that was over', () => {
    expect(branch(battle('DD'), { move: 0 })).toMatchObject(refused('not-finished'));
    expect(branch(playOut(battle('DD', { captains: 3 })), { move: 0 })).toMatchObject(
      refused('invalid-branch'),
    );
    for (const move of [3, 99])
      expect(branch(short(), { move })).toMatchObject(refused('invalid-branch'));
  });
});
