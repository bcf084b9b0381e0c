import type { PresetName, Range, Rules } from '@battleship/engine/plain';

export const FORMAT_NAMES = ['arena', 'swiss', 'knockout', 'round-robin'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

/**
 * What the host has chosen. A field that the format does not use has its neutral value.
 * The name is not here: it is free text, which must be erasable, and a log is not.
 */
export interface Settings {
  readonly format: FormatName;
  readonly preset: PresetName;
  readonly rules: Rules;
  readonly rated: boolean;
  readonly listed: boolean;
  /** `null` waits for the host's button. */
  readonly startsAt: number | null;
  /** Of a Swiss. `null` leaves it to the number of players at the start. */
  readonly rounds: number | null;
  /** Of an arena. */
  readonly minutes: number | null;
  /** Between rounds. An arena has none. */
  readonly breakSeconds: number;
  /** The games of each tie in a knockout. */
  readonly bestOf: 1 | 3;
  readonly thirdPlace: boolean;
}

/** What a host asks for. Whatever is left out takes its default, or stays as it is. */
export interface SettingsRequest extends Partial<Omit<Settings, 'rules'>> {
  /** Those that differ from the preset's. */
  readonly rules?: Partial<Rules>;
}

export const TOURNAMENT_LIMITS = {
  players: { min: 2, max: 1000 },
  roundRobinPlayers: { min: 2, max: 16 },
  rounds: { min: 1, max: 63 },
  minutes: { min: 1, max: 360 },
  breakSeconds: { min: 0, max: 600 },
  daysAhead: { min: 0, max: 90 },
} as const satisfies Record<string, Range>;

export const TOURNAMENT_DEFAULTS = { preset: 'sprint', minutes: 30, breakSeconds: 15 } as const;

export function mostPlayers(format: FormatName): number {
  return TOURNAMENT_LIMITS[format === 'round-robin' ? 'roundRobinPlayers' : 'players'].max;
}

/** How many rounds this many players would play. An arena has no rounds. */
export function roundsFor(
  { format, rounds }: Pick<Settings, 'format' | 'rounds'>,
  players: number,
): number | null {
  const field = Math.max(players, TOURNAMENT_LIMITS.players.min);
  const halvings = Math.ceil(Math.log2(field));
  switch (format) {
    case 'arena':
      return null;
    case 'swiss':
      // Enough to leave at most one player unbeaten, and three if there are rivals for that.
      return rounds ?? Math.min(field - 1, Math.max(3, halvings));
    case 'knockout':
      return halvings;
    case 'round-robin':
      return field % 2 === 0 ? field - 1 : field;
  }
}
