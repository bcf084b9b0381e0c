import { seededRandom } from '@battleship/engine';
import type { ServerProcess } from '../harness/server-process';
import { scriptBy, type Duel, type Script } from './duels/duel';
import { inBatches, spread } from './figures';
import { usageOf } from './probed';

const MATCHES = 200;

/** Some servers that act as one, and how to open a duel on them. */
export interface Contender {
  readonly servers: readonly ServerProcess[];
  readonly open: (script: Script) => Promise<Duel>;
  /** The CPU time of whatever else works for them. */
  readonly otherMicroseconds?: () => number;
}

export interface Round {
  readonly cpu: number;
  readonly otherCpu: number;
  readonly rate: number;
  readonly bytes: number;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** 200 matches from their first shot to their finish, each firing as fast as it is answered. */
async function playRound(
  { servers, open, otherMicroseconds }: Contender,
  seed: number,
): Promise<Round> {
  const random = seededRandom(seed);
  const duels = await inBatches(MATCHES, () => open(scriptBy(random)));
  const reading = async (): Promise<number[]> => [
    sum((await Promise.all(servers.map(usageOf))).map((usage) => usage.cpuMicroseconds)),
    otherMicroseconds?.() ?? 0,
    sum(duels.map((duel) => duel.bytesRead)),
    performance.now(),
  ];
  const before = await reading();
  await Promise.all(duels.map((duel) => duel.playOut()));
  const shots = sum(duels.map((duel) => duel.fired));
  const [cpu = 0, otherCpu = 0, bytes = 0, milliseconds = 0] = (await reading()).map(
    (value, index) => (value - (before[index] ?? 0)) / shots,
  );
  for (const duel of duels) duel.close();
  return { cpu, otherCpu, bytes, rate: 1000 / milliseconds };
}

/** Gives each the same play in turn, round after round. The first round only warms them up. */
export async function compete(
  contenders: Readonly<Record<string, Contender>>,
  rounds: number,
): Promise<Map<string, Round[]>> {
  const results = new Map(Object.keys(contenders).map((name) => [name, new Array<Round>()]));
  for (let round = 0; round <= rounds; round++) {
    console.error(round === 0 ? 'Warming up' : `Round ${round} of ${rounds}`);
    for (const [name, contender] of Object.entries(contenders)) {
      const result = await playRound(contender, round);
      if (round > 0) results.get(name)?.push(result);
    }
  }
  return results;
}

export function printRounds(results: ReadonlyMap<string, readonly Round[]>): void {
  const row = (rounds: readonly Round[]): object => ({
    'CPU µs a shot': spread(rounds.map(({ cpu }) => cpu)),
    ...(rounds[0]?.otherCpu && { 'PostgreSQL’s': spread(rounds.map(({ otherCpu }) => otherCpu)) }),
    'Shots a second': spread(rounds.map(({ rate }) => rate)),
    'Bytes out a shot': spread(rounds.map(({ bytes }) => bytes)),
  });
  console.table(Object.fromEntries([...results].map(([name, rounds]) => [name, row(rounds)])));
}
