import {
  summarise,
  summariseDuels,
  type BatchResult,
  type DuelResult,
  type FamilyName,
  type Game,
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
import { messageOf } from '@battleship/words/refusals';
import { faultInJson } from './fault-in-json';
import { readLayouts } from './layout-file';
import { playInThreads } from './play-in-threads';
import { describe, describeDuels } from './report';

export interface ArenaFlags {
  readonly level: AiLevel;
  readonly against?: AiLevel;
  readonly unarmedRival?: boolean;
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

/** Plays the games, and returns what to print. */
export async function runArena(flags: ArenaFlags): Promise<string> {
  const { level, against, uniformPrior = false } = flags;
  const rules = chosenRules(flags);
  if (against) return runDuels(flags, against, rules);
  if (flags.unarmedRival) throw new Error('--unarmed-rival needs a rival: add --against LEVEL.');
  const games = await planGames(flags, rules);
  const summary = summarise(
    await playInThreads<BatchResult>('playArena', { level, uniformPrior, rules, games }),
  );
  if (flags.json) return JSON.stringify(summary);
  const layouts = flags.layouts === undefined ? `${flags.family} layouts` : 'layouts from a file';
  const prior = uniformPrior && level === 'admiral' ? ' with a uniform prior' : '';
  const plain = hasWeapons(rules) ? ' with plain shots only' : '';
  return describe(
    `${level}${prior} on ${rulesName(flags)}${plain}, ${layouts}, seed ${flags.seed}`,
    summary,
  );
}
