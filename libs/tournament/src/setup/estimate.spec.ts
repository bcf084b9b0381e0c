import { PRESETS } from '@battleship/engine';
import { defaultSettings } from './check-settings';
import { estimateMinutes, shotsInDuel } from './estimate';
import { roundsFor, type FormatName, type Settings } from './settings';

const minutes = (format: FormatName, players: number, settings: Partial<Settings> = {}) =>
  estimateMinutes({ ...defaultSettings(format), ...settings }, players);

// The median of the winner's shots in 500 duels between Officers, who aim better than most people.
it.each([
  ['junior', 14],
  ['sprint', 30],
  ['skirmish', 44],
  ['classic', 46],
  ['salvo', 54],
  ['russian', 56],
  ['grand', 106],
] as const)('comes close to the shots that %s takes', (preset, measured) => {
  const ratio = shotsInDuel(PRESETS[preset].rules) / measured;
  expect(ratio).toBeGreaterThan(0.9);
  expect(ratio).toBeLessThan(1.2);
});

it('fits a Swiss for a class into a lesson', () => {
  expect(minutes('swiss', 30)).toBe(35);
});

it('takes an arena at its word, and an empty lobby as two players', () => {
  expect(minutes('arena', 500, { minutes: 12 })).toBe(12);
  expect(minutes('knockout', 0)).toBe(minutes('knockout', 2));
});

it('grows with breaks, games and the clock', () => {
  const withBreak = (breakSeconds: number) => minutes('round-robin', 6, { breakSeconds });
  expect(withBreak(120) - withBreak(0)).toBe(8);
  expect(minutes('knockout', 16, { bestOf: 3 })).toBeGreaterThan(2 * minutes('knockout', 16));
  const rules = { ...PRESETS.sprint.rules, clockSeconds: 30 };
  expect(minutes('swiss', 30, { rules })).toBeGreaterThan(minutes('swiss', 30));
});

it('chooses a number of Swiss rounds that the field can play', () => {
  const rounds = (players: number) => roundsFor({ format: 'swiss', rounds: null }, players);
  expect([2, 3, 4, 8, 9, 32, 33, 1000].map(rounds)).toEqual([1, 2, 3, 3, 4, 5, 6, 10]);
});
