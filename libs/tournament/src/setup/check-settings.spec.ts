import { ALWAYS_UP, PRESETS } from '@battleship/engine';
import { Hall, HOST, NOON } from '../../testing/hall';
import { openTournament } from '../decide/decide';
import type { SettingsRequest } from './settings';

const open = (request: SettingsRequest, actor = HOST) =>
  openTournament({ format: 'swiss', ...request }, { actor, now: NOON, uptime: ALWAYS_UP });

it('fills in defaults, and ignores what the format does not use', () => {
  const { settings } = new Hall({ format: 'arena', rounds: 99, bestOf: 3, breakSeconds: 9 })
    .tournament;
  expect(settings).toEqual({
    format: 'arena',
    preset: 'sprint',
    rules: PRESETS.sprint.rules,
    rated: false,
    listed: false,
    startsAt: null,
    rounds: null,
    minutes: 30,
    breakSeconds: 0,
    bestOf: 1,
    thirdPlace: false,
  });
});

it.each<[SettingsRequest, string]>([
  [{ preset: 'classic' }, 'invalid-tournament.clock'],
  [{ rules: { daysPerTurn: 1 } }, 'invalid-tournament.clock'],
  [{ preset: 'party' }, 'invalid-tournament.party'],
  [{ rules: { size: 99 } }, 'invalid-rules.size'],
  [{ rules: { size: 9 }, rated: true }, 'cannot-be-rated.custom'],
  [{ rounds: 0 }, 'invalid-tournament.rounds'],
  [{ format: 'arena', minutes: 0.5 }, 'invalid-tournament.minutes'],
  [{ breakSeconds: 601 }, 'invalid-tournament.breakSeconds'],
  [{ startsAt: NOON - 600_000 }, 'invalid-tournament.past'],
  [{ startsAt: NOON * 2 }, 'invalid-tournament.far'],
])('refuses %j', (request, key) => {
  expect(open(request)).toMatchObject({ key });
});

it('needs an account to host', () => {
  expect(open({}, { kind: 'player', playerId: 'a', guest: true })).toMatchObject({
    key: 'account-needed',
  });
});

it('changes only what is named, though a new preset brings its own rules', () => {
  const hall = new Hall({ format: 'swiss', rounds: 4, rules: { size: 9 }, startsAt: NOON });
  const change = (settings: SettingsRequest) =>
    hall.do(HOST, { type: 'changeSettings', settings }).tournament.settings;
  expect(hall.wait(3600).try(HOST, { type: 'changeSettings', settings: { rounds: 4 } })).toEqual(
    [],
  );
  expect(change({ listed: true })).toMatchObject({ rounds: 4, rules: { size: 9 }, startsAt: NOON });
  expect(change({ preset: 'junior', rules: { clockSeconds: 5 } }).rules.size).toBe(5);
  expect(change({ preset: 'sprint', startsAt: null })).toMatchObject({
    rules: PRESETS.sprint.rules,
    startsAt: null,
  });
});
