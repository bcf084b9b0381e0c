import { started } from '../../testing/hall';
import type { FormatName } from '../setup/settings';
import { auditTournament } from './audit';

/** The fault that is found once a copy of two rounds' log has been tampered with. */
function faultAfter(
  tamper: (of: (type: string) => object[]) => unknown,
  format: FormatName = 'swiss',
) {
  const hall = started({ format, rounds: 2 }, 'abcd').win('ab').win('a');
  const events = JSON.parse(JSON.stringify(hall.events));
  expect(auditTournament(events)).toBeNull();
  tamper((wanted) => events.filter(({ type }) => type === wanted));
  return auditTournament(events)?.params.fault;
}

const change = (type: string, index: number, fields: object) => (of) =>
  Object.assign(of(type)[index], fields);
const pairs = (...all: string[]) => ({
  pairings: all.map((pair, index) => ({ id: 3 + index, playerIds: [...pair] })),
});

it.each([
  ['a missing event', change('EntrantJoined', 1, { version: 4 }), 'gap'],
  ['an unknown type', change('EntrantJoined', 1, { type: 'constructor' }), 'gap'],
  ['a pause before the start', change('EntrantJoined', 1, { type: 'EntrantPaused' }), 'phase'],
  ['a second entry', change('EntrantJoined', 1, { playerId: 'a' }), 'entrant'],
  ['other seeds', change('TournamentStarted', 0, { seeds: [...'bacd'] }), 'seeds'],
  ['a round paired twice', change('PairingsMade', 1, { round: 1 }), 'round'],
  ['two matches at once', change('PairingsMade', 1, pairs('ab', 'ad')), 'busy'],
  ['a stranger', change('PairingsMade', 1, pairs('ab', 'cz')), 'busy'],
  ['a rematch', change('PairingsMade', 1, pairs('ca', 'bd')), 'draw'],
  ['a winner who did not play', change('PairingSettled', 0, { winnerId: 'b' }), 'result'],
  ['a second result', change('PairingSettled', 1, { pairingId: 1, winnerId: 'a' }), 'result'],
])('finds %s', (_, tamper, fault) => {
  expect(faultAfter(tamper)).toBe(fault);
});

it('finds a loser in the next round of a knockout', () => {
  expect(faultAfter(change('PairingSettled', 0, { winnerId: 'd' }), 'knockout')).toBe('draw');
});

it('refuses an empty log', () => {
  expect(auditTournament([])).toMatchObject({ params: { version: 1, fault: 'gap' } });
});
