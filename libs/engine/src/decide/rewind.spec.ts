import { undoesRewind } from '../log/timeline';
import { battle, marksOf, SYSTEM } from '../../testing';
import { refused, turnOf, typesOf } from '../../testing/expected';

const rewind = (table, toVersion) => table.attempt(SYSTEM, { type: 'rewind', toVersion });
const firstRow = (table) => marksOf(table.match.captain(1).sector, 1, 3)[0];

function wonInThree() {
  const table = battle('DD');
  const start = table.log.version;
  table.fire('A1');
  const afterHit = table.log.version;
  table.fire('H8');
  table.fire('A2');
  return { table, start, afterHit, end: table.log.version };
}

describe('a rewind', () => {
  it('only appends, and play goes on with a fresh turn', () => {
    const { table, afterHit, end } = wonInThree();
    const before = table.log.events;
    expect(rewind(table, afterHit).value).toMatchObject([
      { type: 'MatchRewound', toVersion: afterHit, version: end + 1 },
      turnOf(1),
    ]);
    expect(table.log.events.slice(0, end)).toEqual(before);
    expect(table.match).toMatchObject({ phase: 'battle', outcome: null, version: end + 2 });
    expect(firstRow(table)).toBe('X..');
  });

  it('refuses a shot that was in flight', () => {
    const table = battle('DD');
    const start = table.log.version;
    table.fire('H1');
    table.fire('H1');
    const inFlight = table.aim('A1');
    rewind(table, start);
    expect(table.attempt(0, inFlight)).toMatchObject(refused('stale-turn'));
  });

  it('keeps the next finish from counting', () => {
    const { table, afterHit } = wonInThree();
    expect(table.match.outcome.counts).toBe(true);
    rewind(table, afterHit);
    table.fire('H7');
    table.fire('A2');
    expect(table.match.outcome).toMatchObject({ winner: 0, counts: false });
  });

  it('is undone by rewinding to a superseded version, and the first finish counts again', () => {
    const { table, start, end } = wonInThree();
    rewind(table, start);
    table.fire('A3');
    expect(firstRow(table)).toBe('..o');
    expect(typesOf(rewind(table, end).value)).toEqual(['MatchRewound']);
    expect(firstRow(table)).toBe('XX.');
    expect(table.match.outcome).toMatchObject({ winner: 0, counts: true });
  });

  it('is told apart from its undoing, however often the two alternate', () => {
    const { table, start } = wonInThree();
    let toVersion = start;
    const undoings = [1, 2, 3, 4].map(() => {
      const [event] = rewind(table, toVersion).value;
      toVersion = event.version - 1;
      return undoesRewind(table.log.events, event);
    });
    expect(undoings).toEqual([false, true, false, true]);
  });

  it('can return to a line that an earlier rewind began', () => {
    const { table, start, end } = wonInThree();
    rewind(table, start);
    table.fire('A3');
    const sideLine = table.log.version;
    rewind(table, end);
    rewind(table, sideLine);
    expect(firstRow(table)).toBe('..o');
    expect(table.match.turn.seat).toBe(1);
  });

  it('takes back a resignation, and leaves a rematch link standing', () => {
    const table = battle('DD');
    const start = table.log.version;
    table.send(0, { type: 'resign' });
    table.send(0, { type: 'rematch' });
    const [{ matchId }] = table.send(1, { type: 'rematch' });
    rewind(table, start);
    expect(table.match.afloat).toHaveLength(2);
    expect(table.match.rematchId).toBe(matchId);
  });

  it('goes only to the end of a command, from the first turn on', () => {
    const { table, start, afterHit, end } = wonInThree();
    for (const toVersion of [0, 1, start - 1, afterHit - 1, end - 1, end, end + 1]) {
      expect(rewind(table, toVersion)).toMatchObject(refused('invalid-rewind'));
    }
  });

  it('is not a captain’s to ask for', () => {
    const { table, start } = wonInThree();
    expect(table.attempt(1, { type: 'rewind', toVersion: start })).toMatchObject(
      refused('not-allowed'),
    );
  });
});
