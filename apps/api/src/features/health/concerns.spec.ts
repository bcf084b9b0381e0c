import { concernsIn } from './concerns';

const [MINUTE, HOUR, NOW] = [60_000, 3_600_000, 1_800_000_000_000];

const server = (report = {}) => ({
  id: 'one',
  isThis: true,
  report: { name: 'one', version: '1.0.0', startedAt: NOW - 100 * HOUR, delay: null, ...report },
});
const shots = (count, slow) => server({ delay: { count, slow, p50Ms: 2, p99Ms: 900 } });
const backups = (more = {}) => ({
  keeper: 'server',
  nextDueAt: NOW + HOUR,
  lastSuccessAt: null,
  lastFailure: null,
  ...more,
});
const disk = (freeBytes) => ({ folder: '/data', freeBytes });
const verify = (faults, repair = false) => ({ at: NOW - 1000 * HOUR, faults, repair });
const fault = (inARow, ago) => ({ count: 500, inARow, lastAt: NOW - ago });
const work = (more) => ({ kind: 'tick', waiting: 1, failing: 0, waitedMs: 0, ...more });

const FRESH = {
  now: NOW,
  servers: [server()],
  canStore: true,
  databaseBytes: 1e6,
  disk: disk(1e9),
  backups: backups(),
  lastVerify: null,
  faults: [],
  damagedLogs: [],
  outages: [],
  work: [],
};
const LATE_BACKUP = backups({ nextDueAt: NOW - 7 * HOUR });

it.each([
  ['a fresh server, with no backup or verify yet', {}],
  ['PostgreSQL', { disk: null, backups: { keeper: 'host' } }],
  ['backups that the host has switched off', { backups: { keeper: 'off' } }],
  ['a disk of unknown size', { disk: disk(null) }],
  ['a small disk', { disk: disk(250e6) }],
  [
    'a backup due before the start',
    { backups: LATE_BACKUP, servers: [server({ startedAt: NOW })] },
  ],
  ['a backup due in a sleep', { backups: LATE_BACKUP, outages: [{ beganAt: 0, endedAt: NOW }] }],
  ['a verify that passed long ago', { lastVerify: verify(0) }],
  ['a fault now and then', { faults: [fault(9, 0)] }],
  ['a fault that has stopped', { faults: [fault(500, 15 * MINUTE)] }],
  ['a burst of work', { work: [work({ waiting: 9000, waitedMs: 4 * MINUTE })] }],
  ['duels that await figures', { work: [work({ waiting: 100_000, waitedMs: null })] }],
  ['a few shots, all slow', { servers: [shots(29, 29)] }],
  ['a stall among many shots', { servers: [shots(10_000, 999)] }],
  ['servers of one version', { servers: [server(), server()] }],
])('needs nobody for %s', (_, findings) => {
  expect(concernsIn({ ...FRESH, ...findings })).toEqual([]);
});

it.each([
  [{ code: 'cannot-store' }, { canStore: false, disk: disk(0), work: [work({ waitedMs: HOUR })] }],
  [{ code: 'low-disk', freeBytes: 249e6 }, { disk: disk(249e6) }],
  [{ code: 'low-disk', freeBytes: 1e9 }, { databaseBytes: 11e9 }],
  [
    { code: 'backup-failed', reason: 'no-room' },
    { backups: backups({ lastFailure: { at: NOW, reason: 'no-room', detail: '/data is full' } }) },
  ],
  [{ code: 'backup-late' }, { backups: LATE_BACKUP }],
  [{ code: 'verify-failed', faults: 3, repair: false }, { lastVerify: verify(3) }],
  [{ code: 'verify-failed', faults: 1, repair: true }, { lastVerify: verify(1, true) }],
  [{ code: 'verify-unfinished' }, { lastVerify: verify(null) }],
  [{ code: 'damaged-logs', count: 1 }, { damagedLogs: [{ kind: 'match', id: 'a', lastAt: NOW }] }],
  [
    { code: 'failing-work', count: 3 },
    { work: [work({ failing: 1 }), work({ failing: 2 })], faults: [fault(24, 0)] },
  ],
  [{ code: 'repeating-fault' }, { faults: [fault(10, 14 * MINUTE)] }],
  [{ code: 'late-work', waitedMs: 5 * MINUTE }, { work: [work({ waitedMs: 5 * MINUTE })] }],
  [{ code: 'slow-shots', slow: 30, count: 300 }, { servers: [shots(50_000, 5), shots(300, 30)] }],
  [{ code: 'mixed-versions' }, { servers: [server(), server({ version: '1.1.0' })] }],
  [{ code: 'mixed-versions' }, { servers: [server(), { id: 'old', report: null }] }],
])('needs a person for %j, and says so once', (concern, findings) => {
  expect(concernsIn({ ...FRESH, ...findings })).toEqual([concern]);
});

it('puts first what stops play', () => {
  const concerns = concernsIn({ ...FRESH, lastVerify: verify(1), canStore: false });
  expect(concerns.map(({ code }) => code)).toEqual(['cannot-store', 'verify-failed']);
});
