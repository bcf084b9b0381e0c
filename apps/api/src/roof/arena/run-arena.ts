import {
  summarise,
  summariseDuels,
  summariseSeries,
  type BatchResult,
  type DuelResult,
  type FamilyName,
  type Game,
  type OpenerName,
  type PlayerName,
  type SeriesBatch,
  type SeriesResult,
} from '@battleship/ai';
import { decodeJson, parse, rulesSchema } from '@battleship/contracts';
import {
  checkRules,
  hasWeapons,
  PRESETS,
  randomBelow,
  seededRandom,
  type AiLevel,
  type PresetName,
  type Rules,
} from '@battleship/engine';
import { messageOf } from '@battleship/words';
import { faultInJson } from './fault-in-json';
import { readLayouts } from './layout-file';
import { playInThreads } from './play-in-threads';
import { describe, describeDuels, describeSeries } from './report';

export interface ArenaFlags {
  readonly level: AiLevel;
  readonly against?: AiLevel;
  readonly unarmedRival?: boolean;
  readonly player?: PlayerName;
  readonly opener?: OpenerName;
  readonly match?: number;
  readonly preset: PresetName;
  readonly rules?: string;
  readonly games?: number;
  readonly family: FamilyName;
  readonly layouts?: string;
  readonly uniformPrior?: boolean;
  readonly seed: number;
  readonly json?: boolean;
}

const USUAL_GAMES = 1000;
const USUAL_MATCH = 10;

/** A party's sector is that of three or more captains. */
function chosenRules({ preset, rules: text = '{}' }: ArenaFlags): Rules {
  const json = decodeJson(Buffer.from(text));
  if (!json.ok) throw new Error('--rules must be a JSON object, such as {"size":15}.');
  const changes = parse(rulesSchema.partial().strict(), json.value);
  if (!changes.ok) throw new Error(`--rules: ${faultInJson(changes)}`);
  const rules = { ...PRESETS[preset].rules, ...PRESETS[preset].format.crowd, ...changes.value };
  const refusal = checkRules(rules);
  if (refusal) throw new Error(messageOf(refusal));
  return rules;
}

function rulesName({ rules, preset }: ArenaFlags): string {
  return `${rules ? 'changed ' : ''}${preset}`;
}

function plainShots(rules: Rules): string {
  return hasWeapons(rules) ? ' with plain shots only' : '';
}

async function planGames(flags: ArenaFlags, rules: Rules): Promise<Game[]> {
  const { layouts: file, family, games, seed } = flags;
  const layouts =
    file === undefined
      ? new Array<FamilyName>(games ?? USUAL_GAMES).fill(family)
      : (await readLayouts(file, rules)).slice(0, games);
  const random = seededRandom(seed);
  return layouts.map((layout) => ({ layout, seed: randomBelow(random, 2 ** 32) }));
}

async function runDuels(flags: ArenaFlags, against: AiLevel, rules: Rules): Promise<string> {
  const { level, unarmedRival = false } = flags;
  const random = seededRandom(flags.seed);
  const games = Array.from({ length: flags.games ?? USUAL_GAMES }, (_, game) => ({
    seed: randomBelow(random, 2 ** 32),
    firstSeat: game % 2,
  }));
  const duellists = [
    { level, isUnarmed: false },
    { level: against, isUnarmed: unarmedRival },
  ] as const;
  const batches = await playInThreads<DuelResult[]>('playArenaDuels', {
    duellists,
    rules,
    games,
  });
  const summary = summariseDuels(batches.flat());
  if (flags.json) return JSON.stringify(summary);
  const rival = `${unarmedRival ? 'unarmed ' : ''}${against}`;
  return describeDuels(
    `${level} against ${rival} on ${rulesName(flags)}, seed ${flags.seed}`,
    summary,
  );
}

async function runSeries(
  flags: ArenaFlags,
  rival: SeriesBatch['rival'],
  rules: Rules,
): Promise<string> {
  const { level, match = USUAL_MATCH, seed } = flags;
  if (level !== 'admiral') throw new Error('Only the admiral remembers: use --level admiral.');
  const random = seededRandom(seed);
  const games = Array.from({ length: flags.games ?? USUAL_GAMES }, () => ({
    seed: randomBelow(random, 2 ** 31),
  }));
  const batches = await playInThreads<SeriesResult[]>('playArenaSeries', {
    rival,
    match,
    rules,
    games,
  });
  const summary = summariseSeries(batches.flat());
  if (flags.json) return JSON.stringify(summary);
  const isAiming = 'player' in rival;
  const doing = isAiming
    ? `firing at player ${rival.player}`
    : `hiding from opener ${rival.opener}`;
  return describeSeries(
    `admiral ${doing} in match ${match} on ${rulesName(flags)}${plainShots(rules)}, seed ${seed}`,
    summary,
    isAiming,
  );
}

/** Plays the games, and returns what to print. */
export async function runArena(flags: ArenaFlags): Promise<string> {
  const { level, against, player, opener, uniformPrior = false } = flags;
  const rules = chosenRules(flags);
  if (player) return runSeries(flags, { player }, rules);
  if (opener) return runSeries(flags, { opener }, rules);
  if (flags.match) throw new Error('--match needs a series: add --player or --opener.');
  if (against) return runDuels(flags, against, rules);
  if (flags.unarmedRival) throw new Error('--unarmed-rival needs a rival: add --against LEVEL.');
  const games = await planGames(flags, rules);
  const summary = summarise(
    await playInThreads<BatchResult>('playArena', { level, uniformPrior, rules, games }),
  );
  if (flags.json) return JSON.stringify(summary);
  const layouts = flags.layouts === undefined ? `${flags.family} layouts` : 'layouts from a file';
  const prior = uniformPrior && level === 'admiral' ? ' with a uniform prior' : '';
  return describe(
    `${level}${prior} on ${rulesName(flags)}${plainShots(rules)}, ${layouts}, seed ${flags.seed}`,
    summary,
  );
}
