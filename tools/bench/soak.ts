import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { seededRandom } from '@battleship/engine';
import { scratchFolder } from '../harness/scratch';
import { scriptBy } from './duels/duel';
import { enlistPair, OurDuel } from './duels/ours';
import { rounded } from './figures';
import { startOurs, usageOf } from './probed';

const MATCHES_AT_ONCE = 50;
const BETWEEN_SHOTS_MS = 25;

/** New players open a duel, play it out and leave, over and over. */
export async function benchSoak({ minutes }: { minutes: number }): Promise<void> {
  const folder = scratchFolder();
  const server = await startOurs(folder);
  const random = seededRandom(1);
  let [isRunning, matches, shots] = [true, 0, 0];
  const keepPlaying = async (): Promise<void> => {
    while (isRunning) {
      const duel = await OurDuel.open(await enlistPair(server.url), scriptBy(random));
      while (!duel.isOver) await Promise.all([duel.fire(), setTimeout(BETWEEN_SHOTS_MS)]);
      duel.close();
      matches++;
      shots += duel.fired;
    }
  };
  const playing = Promise.all(Array.from({ length: MATCHES_AT_ONCE }, keepPlaying));
  for (let minute = 1; minute <= minutes; minute++) {
    await Promise.race([setTimeout(60_000), playing]);
    const megabytes = rounded((await usageOf(server)).residentBytes / 1e6);
    console.log(`Minute ${minute}: ${matches} matches finished, ${megabytes} MB resident`);
  }
  isRunning = false;
  await playing;
  await server.stop();
  const bytes = statSync(join(folder, 'battleship.sqlite')).size / matches;
  console.log(
    `Stored: ${Math.round(bytes)} bytes a match, of ${Math.round(shots / matches)} shots.`,
  );
}
