import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  summarise,
  type Batch,
  type BatchResult,
  type FamilyName,
  type Game,
} from '@battleship/ai';
import { decodeJson, parse, rulesSchema } from '@battleship/contracts';
import {
  checkRules,
  PRESETS,
  randomBelow,
  seededRandom,
  type AiLevel,
  type PresetName,
  type Rules,
} from '@battleship/engine';
import { messageOf } from '@battleship/words/refusals';
import { Presets, SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';
import { faultInJson } from './fault-in-json';
import { readLayouts } from './layout-file';
import { describe } from './report';

export interface ArenaFlags {
  readonly level: AiLevel;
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
const GAMES_IN_A_BATCH = 20;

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

async function planGames(flags: ArenaFlags, rules: Rules): Promise<Game[]> {
  const { layouts: file, family, games, seed } = flags;
  const layouts =
    file === undefined
      ? new Array<FamilyName>(games ?? USUAL_GAMES).fill(family)
      : (await readLayouts(file, rules)).slice(0, games);
  const random = seededRandom(seed);
  return layouts.map((layout) => ({ layout, seed: randomBelow(random, 2 ** 32) }));
}

/** On every core. The bar shows only at a terminal, and never on standard output. */
async function play(all: Batch): Promise<BatchResult[]> {
  const threads = new Piscina<Batch, BatchResult>({
    filename: join(__dirname, 'ai-worker.js'),
    name: 'playArena',
    minThreads: availableParallelism(),
    maxThreads: availableParallelism(),
  });
  // When one batch fails the rest are dropped, and Piscina complains of any that still answer.
  threads.on('error', () => undefined);
  const format = '{bar} {value} of {total} games, {eta_formatted} to go';
  const bar = new SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(all.games.length, 0);
  try {
    const batches = Math.ceil(all.games.length / GAMES_IN_A_BATCH);
    return await Promise.all(
      Array.from({ length: batches }, async (_, batch) => {
        const games = all.games.slice(batch * GAMES_IN_A_BATCH, (batch + 1) * GAMES_IN_A_BATCH);
        const result = await threads.run({ ...all, games });
        bar.increment(games.length);
        return result;
      }),
    );
  } finally {
    bar.stop();
    await threads.destroy();
  }
}

/** Plays the games, and returns what to print. */
export async function runArena(flags: ArenaFlags): Promise<string> {
  const { level, preset, uniformPrior = false } = flags;
  const rules = chosenRules(flags);
  const games = await planGames(flags, rules);
  const summary = summarise(await play({ level, uniformPrior, rules, games }));
  if (flags.json) return JSON.stringify(summary);
  const layouts = flags.layouts === undefined ? `${flags.family} layouts` : 'layouts from a file';
  const prior = uniformPrior && level === 'admiral' ? ' with a uniform prior' : '';
  return describe(
    `${level}${prior} on ${flags.rules ? 'changed ' : ''}${preset}, ${layouts}, seed ${flags.seed}`,
    summary,
  );
}
