import { messageOf } from '@battleship/words';
import { hunting, player, playOut, SYSTEM, unwrap } from '../../testing';
import { audit } from '../audit/audit';
import { sealOf } from '../layout/seal';
import { redact } from '../log/redact';
import { huntEnding } from '../match/hunt';
import { openBranch } from './branch';
import { dueTime } from './lapses';
import { openHunt } from './open-hunt';
import { isRewindTarget } from './rewind';
import { aiToMove, nextTick } from './schedule';

const seenBy = ({ log, match }, viewer) => log.events.map((event) => redact(event, viewer, match));
const changed = (events, type, changes) =>
  events.map((event) => (event.type === type ? { ...event, ...changes } : event));

describe('a hunt', () => {
  it('opens in battle, against a sealed fleet that nobody commands', () => {
    const { match } = hunting();
    expect(match).toMatchObject({
      phase: 'battle',
      hunt: { date: '2027-03-14' },
      preset: 'classic',
      turn: { seat: 0, shots: 1 },
      deadline: null,
      wouldCount: false,
    });
    const [hunter, quarry] = match.captains;
    expect(hunter).toMatchObject({ playerId: 'player-0', seal: null, salt: null });
    expect(quarry).toMatchObject({ playerId: null, ai: null, isQuarry: true });
    expect(quarry.seal).toBe(sealOf(quarry.salt, quarry.sector.layout));
  });

  it('shows its hunter neither the fleet nor the salt, and seals one fleet differently each time', () => {
    const table = hunting();
    expect(JSON.stringify(seenBy(table, 0))).not.toMatch(/layout|salt/);
    expect(hunting(2).match.captain(1).seal).not.toBe(table.match.captain(1).seal);
  });

  it('gives every turn to the hunter, until the fleet is sunk', () => {
    const { log, match } = playOut(hunting());
    const turns = log.events.filter(({ type }) => type === 'TurnStarted');
    expect(turns.map(({ seat }) => seat)).toEqual(Array(match.captain(0).shots).fill(0));
    expect(match.captain(0).hits).toBe(17);
    expect([match.outcome.winner, huntEnding(match)]).toEqual([0, 'sunk']);
  });

  it('waits for ever', () => {
    const table = hunting();
    table.fire('J10');
    const { match, awaySince } = table;
    expect([dueTime(match), nextTick(match, awaySince), aiToMove(match, awaySince)]).toEqual([
      null,
      null,
      null,
    ]);
    expect(table.tickAfter(400 * 86_400).code).toBe('nothing-due');
  });

  it('is won by nobody when it is given up, and shows the fleet', () => {
    const table = hunting();
    const [, finish] = table.send(0, { type: 'resign' });
    expect(finish).toMatchObject({ winner: null, layouts: [null, expect.any(Array)] });
    expect(finish.aborted).toBeUndefined();
    expect(huntEnding(table.match)).toBe('given-up');
    expect(audit(seenBy(table, 'onlooker'))).toBeNull();
  });

  it('keeps its fleet hidden when it is closed from outside', () => {
    const table = hunting();
    table.fire('A1');
    table.send(SYSTEM, { type: 'close' });
    expect(table.log.events.at(-1)).toMatchObject({ layouts: [null, null], salts: [null, null] });
    expect(huntEnding(table.match)).toBe('closed');
    expect(audit(table.log.events)).toBeNull();
    expect(audit(seenBy(table, 0)).code).toBe('fleet-not-shown');
  });

  it('follows its guest into an account, and can be voided and restored', () => {
    const table = hunting();
    table.send(SYSTEM, { type: 'reseat', from: 'player-0', to: 'player-anne' });
    playOut(table).send(SYSTEM, { type: 'void', voided: true });
    expect(table.match.outcome.counts).toBe(false);
    table.send(SYSTEM, { type: 'void', voided: false });
    expect(table.match.outcome.counts).toBe(true);
    expect(audit(seenBy(table, 'onlooker'))).toBeNull();
  });

  it('takes no second captain, order, pause or layout', () => {
    const table = hunting();
    const codes = [
      table.attempt(player('ben'), { type: 'join' }),
      table.attempt(player('ben'), table.aim('A1')),
      table.attempt(1, { ...table.aim('A1'), target: 0 }),
      table.attempt(0, { ...table.aim('A1'), target: 0 }),
      table.attempt(0, { type: 'orders', target: 1, squares: [] }),
      table.attempt(0, { type: 'pause' }),
      table.attempt(0, { type: 'place', layout: [] }),
      table.attempt(0, { type: 'addAi', level: 'admiral' }),
    ].map(({ code }) => code);
    expect(codes).toEqual([
      'match-full',
      'not-a-captain',
      'not-a-captain',
      'invalid-target',
      'no-orders',
      'not-a-party',
      'wrong-phase',
      'wrong-phase',
    ]);
  });

  it('has one try', () => {
    const table = hunting();
    const opening = table.match;
    const { log } = playOut(table);
    const refusals = [
      table.attempt(0, { type: 'rematch' }),
      table.attempt(SYSTEM, { type: 'rewind', toVersion: opening.version }),
      openBranch(log, 'id', { move: 1, seat: 0, level: 'recruit' }, table.context(player(0))),
    ];
    for (const refusal of refusals) expect(messageOf(refusal)).toMatch(/^A daily hunt/);
    expect(isRewindTarget(log.events, opening)).toBe(false);
  });

  it('needs a real date and a legal fleet', () => {
    const table = hunting();
    const { layout } = table.match.captain(1).sector;
    const open = (changes) =>
      openHunt(
        { date: '2028-02-29', layout, player: player(0), ...changes },
        table.context(SYSTEM),
      );
    expect(unwrap(open({}))[0].hunt).toEqual({ date: '2028-02-29' });
    expect(open({ date: '2027-02-29' }).code).toBe('invalid-hunt');
    expect(open({ layout: layout.slice(1) }).code).toBe('wrong-fleet');
  });
});

describe('the audit of a hunt', () => {
  const table = playOut(hunting());
  const file = seenBy(table, 'onlooker');
  const { layouts } = file.at(-1);

  it('passes the stored log and the exported one', () => {
    expect([audit(table.log.events), audit(file)]).toEqual([null, null]);
  });

  it.each([
    [
      'a ship that has moved',
      'seal',
      'MatchFinished',
      { layouts: [null, layouts[1].map((ship) => ({ ...ship, col: 1 }))] },
    ],
    ['a fleet for the hunter', 'hunt', 'MatchFinished', { layouts: [layouts[1], layouts[1]] }],
    ['a win for the fleet', 'differs', 'MatchFinished', { winner: 1 }],
    ['a miss called a hit', 'differs', 'ShotFired', { result: 'hit' }],
    ['a turn for the fleet', 'hunt', 'TurnStarted', { seat: 1 }],
    ['an AI behind the fleet', 'hunt', 'CaptainJoined', { ai: 'admiral' }],
    ['a hunt passed off as a duel', 'layout', 'MatchCreated', { hunt: undefined }],
  ])('finds %s', (_, fault, type, changes) => {
    expect(audit(changed(file, type, changes)).key).toBe(`inconsistent-match.${fault}`);
  });
});
