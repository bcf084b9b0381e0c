import { computed, signal } from '@angular/core';
import type { NewTournament, TournamentFormat, TournamentSummary } from '@battleship/contracts';
import { keepsPreset, PRESETS } from '@battleship/engine';
import {
  estimateMinutes,
  obstacleFor,
  roundsFor,
  TOURNAMENT_DEFAULTS,
  TOURNAMENT_LIMITS,
} from '@battleship/tournament/plain';
import { hostingText as t, inWords } from '@battleship/words';
import type { ChosenRules } from './rules-dialog';

/** The form's fields. Numbers and the time are as they were typed. */
export interface Setup extends ChosenRules {
  readonly name: string;
  readonly format: TournamentFormat;
  readonly minutes: string;
  readonly rounds: string;
  readonly breakSeconds: string;
  readonly bestOf: 1 | 3;
  readonly thirdPlace: boolean;
  readonly rated: boolean;
  readonly listed: boolean;
  readonly isTimed: boolean;
  readonly startsAt: string;
  readonly expected: string;
}

const MINUTE_MS = 60_000;
const USUAL_PLAYERS = 16;

/** As a `datetime-local` field has it. */
function localTime(time: number): string {
  const offset = new Date(time).getTimezoneOffset() * MINUTE_MS;
  return new Date(time - offset).toISOString().slice(0, 16);
}

function setupOf(before: Partial<TournamentSummary>): Setup {
  const { preset = TOURNAMENT_DEFAULTS.preset, format = 'arena', playerCount = 0 } = before;
  const breakSeconds = format === 'arena' ? undefined : before.breakSeconds;
  const soon = (Math.ceil(Date.now() / (5 * MINUTE_MS)) + 2) * 5 * MINUTE_MS;
  return {
    name: before.name ?? '',
    format,
    preset,
    rules: before.rules ?? PRESETS[preset].rules,
    minutes: String(before.minutes ?? TOURNAMENT_DEFAULTS.minutes),
    rounds: String(before.rounds ?? ''),
    breakSeconds: String(breakSeconds ?? TOURNAMENT_DEFAULTS.breakSeconds),
    bestOf: before.bestOf ?? 1,
    thirdPlace: before.thirdPlace ?? false,
    rated: before.rated ?? false,
    listed: before.listed ?? false,
    isTimed: Boolean(before.startsAt),
    startsAt: localTime(before.startsAt ?? soon),
    expected: String(playerCount > 1 ? playerCount : USUAL_PLAYERS),
  };
}

/** `null` unless it is a whole number within the limit. */
function numberIn(typed: string, limit: keyof typeof TOURNAMENT_LIMITS): number | null {
  const [digits, { min, max }] = [typed.normalize('NFKC').trim(), TOURNAMENT_LIMITS[limit]];
  return /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max
    ? Number(digits)
    : null;
}

/** A tournament's settings while its host edits them, and what they would come to. */
export class SetupDraft {
  private readonly changes = signal<Partial<Setup>>({});
  private readonly first: Setup;

  readonly setup = computed(() => ({ ...this.first, ...this.changes() }));
  readonly canBeRated = computed(() => keepsPreset(this.setup().preset, this.setup().rules));
  private readonly numbers = computed(() => {
    const { format, minutes, rounds, breakSeconds } = this.setup();
    return {
      minutes: format === 'arena' ? numberIn(minutes, 'minutes') : undefined,
      rounds: format === 'swiss' && rounds.trim() ? numberIn(rounds, 'rounds') : undefined,
      breakSeconds: format === 'arena' ? undefined : numberIn(breakSeconds, 'breakSeconds'),
    };
  });

  /** Why the form cannot be sent, if it cannot. */
  readonly mistake = computed(() => {
    const fields = ['minutes', 'rounds', 'breakSeconds'] as const;
    const wrong = fields.find((field) => this.numbers()[field] === null);
    if (wrong) return t(`wrong.${wrong}`, TOURNAMENT_LIMITS[wrong]);
    return Number.isNaN(this.startsAt()) ? t('wrong.startsAt') : '';
  });
  private readonly expected = computed(() => numberIn(this.setup().expected, 'players'));
  /** Why the expected players could not start. More may come, so it does not bar the form. */
  readonly obstacle = computed(() => {
    const [players, rounds] = [this.expected(), this.numbers().rounds ?? null];
    if (players === null) return t('noEstimate', TOURNAMENT_LIMITS.players);
    return inWords(obstacleFor({ format: this.setup().format, rounds }, players))?.message ?? '';
  });
  readonly estimate = computed(() => {
    const { minutes = null, rounds = null, breakSeconds } = this.numbers();
    const settings = { ...this.setup(), minutes, rounds, breakSeconds: breakSeconds ?? 0 };
    const players = this.expected() ?? USUAL_PLAYERS;
    const figures = {
      minutes: estimateMinutes(settings, players),
      rounds: roundsFor(settings, players) ?? 0,
    };
    return t(figures.rounds > 0 ? 'estimate.rounds' : 'estimate', figures);
  });

  constructor(private readonly before: Partial<TournamentSummary>) {
    this.first = setupOf(before);
  }

  change(changes: Partial<Setup>): void {
    this.changes.update((earlier) => ({ ...earlier, ...changes }));
  }

  request(): NewTournament {
    const { name, format, preset, rules, bestOf, thirdPlace, rated, listed } = this.setup();
    const { minutes, rounds = null, breakSeconds } = this.numbers();
    return {
      ...{ name, format, preset, rules, bestOf, thirdPlace, listed, rounds },
      minutes: minutes ?? undefined,
      breakSeconds: breakSeconds ?? undefined,
      rated: rated && this.canBeRated(),
      startsAt: this.startsAt(),
    };
  }

  /** A time that was not touched stays as it is, though it may have passed, or have seconds. */
  private startsAt(): number | null {
    const { isTimed, startsAt } = this.setup();
    if (!isTimed) return null;
    const kept = startsAt === this.first.startsAt ? this.before.startsAt : null;
    return kept ?? new Date(startsAt).getTime();
  }
}
