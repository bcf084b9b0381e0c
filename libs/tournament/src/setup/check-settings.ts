import {
  accept,
  policyOf,
  PRESETS,
  refuse,
  rulesFor,
  type Checked,
  type Fits,
  type Refusal,
} from '@battleship/engine';
import {
  TOURNAMENT_DEFAULTS,
  TOURNAMENT_LIMITS,
  type FormatName,
  type Settings,
  type SettingsRequest,
} from './settings';

const DAY_MS = 24 * 60 * 60_000;
/** A form gives whole minutes, by a clock that may be a little slow. */
const STILL_NOW_MS = 2 * 60_000;

export function defaultSettings(format: FormatName): Settings {
  const { preset } = TOURNAMENT_DEFAULTS;
  return {
    format,
    preset,
    rules: PRESETS[preset].rules,
    rated: false,
    listed: false,
    startsAt: null,
    ...settingsOfFormat(format, {}),
  };
}

/** The settings that a request comes to, where `before` holds for whatever it leaves out. */
export function settingsFor(
  before: Settings,
  request: SettingsRequest,
  { now, fits }: { readonly now: number; readonly fits?: Fits },
): Checked<Settings> {
  const {
    format = before.format,
    preset = before.preset,
    rated = before.rated,
    listed = before.listed,
    startsAt = before.startsAt,
  } = request;
  if (policyOf(PRESETS[preset].format).contest !== 'duel')
    return refuse('invalid-tournament.party');
  const changes = request.rules ?? (preset === before.preset ? before.rules : {});
  const rules = rulesFor({ preset, rules: changes, rated }, fits);
  if (!rules.ok) return rules;
  if (rules.value.clockSeconds === null) return refuse('invalid-tournament.clock');

  const own = settingsOfFormat(format, request, before);
  const refusal =
    checkRange(own.rounds, 'rounds') ??
    checkRange(own.minutes, 'minutes') ??
    checkRange(own.breakSeconds, 'breakSeconds') ??
    (startsAt === before.startsAt ? null : checkStartTime(startsAt, now));
  return refusal ?? accept({ format, preset, rules: rules.value, rated, listed, startsAt, ...own });
}

/** Those that only some formats use. The rest are made neutral, whatever was asked. */
function settingsOfFormat(
  format: FormatName,
  request: SettingsRequest,
  before?: Settings,
): Pick<Settings, 'rounds' | 'minutes' | 'breakSeconds' | 'bestOf' | 'thirdPlace'> {
  const hadBreaks = before !== undefined && before.format !== 'arena';
  const {
    rounds = before?.rounds ?? null,
    breakSeconds = hadBreaks ? before.breakSeconds : TOURNAMENT_DEFAULTS.breakSeconds,
    bestOf = before?.bestOf ?? 1,
    thirdPlace = before?.thirdPlace ?? false,
  } = request;
  const minutes = request.minutes ?? before?.minutes ?? TOURNAMENT_DEFAULTS.minutes;
  return {
    rounds: format === 'swiss' ? rounds : null,
    minutes: format === 'arena' ? minutes : null,
    breakSeconds: format === 'arena' ? 0 : breakSeconds,
    bestOf: format === 'knockout' ? bestOf : 1,
    thirdPlace: format === 'knockout' && thirdPlace,
  };
}

function checkRange(
  value: number | null,
  limit: 'rounds' | 'minutes' | 'breakSeconds',
): Refusal | null {
  const { min, max } = TOURNAMENT_LIMITS[limit];
  return value === null || (Number.isInteger(value) && value >= min && value <= max)
    ? null
    : refuse(`invalid-tournament.${limit}`, { min, max });
}

function checkStartTime(startsAt: number | null, now: number): Refusal | null {
  const { max } = TOURNAMENT_LIMITS.daysAhead;
  if (startsAt === null) return null;
  if (startsAt < now - STILL_NOW_MS) return refuse('invalid-tournament.past');
  return startsAt <= now + max * DAY_MS ? null : refuse('invalid-tournament.far', { max });
}
