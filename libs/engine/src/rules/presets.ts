import { LIMITS, type Format, type Rules, type ShipClass } from './rules';
import { armed } from './weapons';

export const DUEL_PRESET_NAMES = [
  'classic',
  'grand',
  'tabletop',
  'salvo',
  'russian',
  'skirmish',
  'sprint',
  'junior',
  'advanced',
] as const;
export const PRESET_NAMES = [...DUEL_PRESET_NAMES, 'party'] as const;

export type DuelPresetName = (typeof DUEL_PRESET_NAMES)[number];
export type PresetName = (typeof PRESET_NAMES)[number];

export interface Preset {
  readonly rules: Rules;
  readonly format: Format;
}

function ships(name: string, length: number, count = 1): ShipClass[] {
  return Array.from({ length: count }, () => ({ name, length }));
}

const CLASSIC: Rules = {
  size: 10,
  fleet: [
    ...ships('Aircraft Carrier', 5),
    ...ships('Battleship', 4),
    ...ships('Submarine', 3),
    ...ships('Destroyer', 3),
    ...ships('Patrol Boat', 2),
  ],
  contact: 'allowed',
  turn: 'alternate',
  sinking: 'outline',
  letters: 'rows',
  clockSeconds: null,
};

const TABLETOP_FLEET: readonly ShipClass[] = [
  ...ships('Carrier', 5),
  ...ships('Battleship', 4),
  ...ships('Cruiser', 3),
  ...ships('Submarine', 3),
  ...ships('Destroyer', 2),
];

function duel(differences: Partial<Rules>): Preset {
  return {
    rules: { ...CLASSIC, ...differences },
    format: { seats: 2, sharedScreen: false, absence: 'forfeit', crowd: null },
  };
}

export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  classic: duel({}),
  grand: duel({
    size: 15,
    fleet: [
      ...CLASSIC.fleet,
      ...ships('Cruiser', 4),
      ...ships('Frigate', 3),
      ...ships('Corvette', 2),
    ],
  }),
  tabletop: duel({ fleet: TABLETOP_FLEET, sinking: 'name' }),
  salvo: duel({ turn: 'salvo' }),
  russian: duel({
    fleet: [
      ...ships('Battleship', 4),
      ...ships('Cruiser', 3, 2),
      ...ships('Destroyer', 2, 3),
      ...ships('Gunboat', 1, 4),
    ],
    contact: 'forbidden',
    turn: 'hit-again',
    letters: 'columns',
  }),
  skirmish: duel({ size: 8, fleet: ships('Gunboat', 1, 3) }),
  sprint: duel({ size: 8, fleet: CLASSIC.fleet.slice(1), turn: 'hit-again', clockSeconds: 10 }),
  junior: duel({
    size: 5,
    fleet: [...ships('Submarine', 3), ...ships('Patrol Boat', 2, 2)],
    turn: 'hit-again',
  }),
  advanced: duel({ fleet: armed(CLASSIC.fleet) }),
  party: {
    rules: {
      ...CLASSIC,
      fleet: TABLETOP_FLEET,
      turn: 'hit-again',
      letters: 'columns',
      clockSeconds: 30,
    },
    format: {
      seats: LIMITS.captains.max,
      sharedScreen: true,
      absence: 'skip',
      crowd: { size: 8, fleet: TABLETOP_FLEET.slice(1) },
    },
  },
};

/** Grand's fleet has 26 squares. Russian's can be packed into 7 × 7, but hardly by hand. */
const LEAST_SIZES: Partial<Record<PresetName, number>> = { grand: 6, russian: 8 };

/**
 * A preset's size for somebody who wants this size, or `null` for none in particular: the nearest
 * that has room for its fleet. Junior is the small one, and stays so.
 */
export function sizeFor(preset: PresetName, wanted: number | null): number {
  if (wanted === null || preset === 'junior') return PRESETS[preset].rules.size;
  return Math.max(wanted, LEAST_SIZES[preset] ?? wanted);
}

/** The presets that quick match has a queue for. */
export const QUEUES = ['classic', 'sprint'] as const;
export type Queue = (typeof QUEUES)[number];

export const QUICK_MATCH = { preset: 'classic', rules: { clockSeconds: 45 } } as const;

/** The rules of the duels that a queue opens. */
export function rulesOfQueue(queue: Queue): Rules {
  return { ...PRESETS[queue].rules, ...(queue === QUICK_MATCH.preset && QUICK_MATCH.rules) };
}

function fingerprint({ fleet, contact, turn, sinking, letters }: Rules): string {
  const ships = fleet.map(({ name, length, weapon }) => [name, length, weapon]);
  return JSON.stringify([ships, contact, turn, sinking, letters]);
}

export function sameRules(a: Rules, b: Rules): boolean {
  const isSamePace =
    a.clockSeconds === b.clockSeconds && (a.daysPerTurn ?? null) === (b.daysPerTurn ?? null);
  return a.size === b.size && isSamePace && fingerprint(a) === fingerprint(b);
}

function isUsual(preset: PresetName, rules: Rules): boolean {
  const { rules: own, format } = PRESETS[preset];
  const usual = [own, { ...own, ...format.crowd }];
  // A party's lobby has a switch for weapons, as it has for the clock.
  const switched =
    preset === 'party' ? usual.map((one) => ({ ...one, fleet: armed(one.fleet) })) : [];
  return [...usual, ...switched].some((one) => fingerprint(one) === fingerprint(rules));
}

/** Whether the rules have lost their preset's name. The size, the clock and a skirmish's number of gunboats are free. */
export function isCustom(preset: PresetName, rules: Rules): boolean {
  if (preset !== 'skirmish') return !isUsual(preset, rules);
  const fleet = ships('Gunboat', 1, rules.fleet.length);
  return fingerprint({ ...PRESETS.skirmish.rules, fleet }) !== fingerprint(rules);
}

/** Whether the rules are their preset's in everything but the time for a turn. */
export function keepsPreset(preset: PresetName, rules: Rules): boolean {
  return isUsual(preset, rules) && rules.size === PRESETS[preset].rules.size;
}
