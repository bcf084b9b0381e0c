import type { Random } from '@battleship/engine';
import { Quit, type Display } from './display/display';
import { Battle } from './screens/battle';
import { place } from './screens/placement';
import { showResult } from './screens/result';
import { showRules } from './screens/rules-summary';
import { waitForChange } from './screens/waiting';
import { welcome } from './screens/welcome';
import type { MatchSource } from './sources/match-source';
import type { SeatedMatch } from './sources/seated-match';

/** Shows the screen for each phase that a match comes to, and says whether a rematch is to follow. */
async function playMatch(
  display: Display,
  seated: SeatedMatch,
  isRematch: boolean,
  random: Random,
): Promise<boolean> {
  while (!seated.failure) {
    const { match } = seated.log;
    if (match.outcome) {
      const next = await showResult(display, seated);
      if (next !== 'reopened') return next === 'again';
    } else if (match.phase === 'battle') {
      await new Battle(display, seated).run();
    } else if (match.phase === 'placement' && !match.captain(seated.seat).isReady) {
      if (!isRematch) await showRules(display, seated);
      await place(display, seated, random);
    } else if (!(await waitForChange(display, seated))) {
      break;
    }
  }
  return false;
}

async function playMatches(display: Display, source: MatchSource, random: Random): Promise<never> {
  await welcome(display);
  for (let isRematch = false; ;) {
    const seated: SeatedMatch = await (isRematch ? source.rematch() : source.choose(display));
    seated.connection.subscribe(() => display.nudge());
    isRematch = await playMatch(display, seated, isRematch, random);
    seated.connection.close();
  }
}

/** The whole game, until the player quits. It gives some last lines to print where the screens were. */
export async function play(
  display: Display,
  source: MatchSource,
  random: Random,
): Promise<string[]> {
  let farewell: string[];
  try {
    await Promise.race([playMatches(display, source, random), display.interrupted]);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    display.close();
    farewell = source.close();
  }
  return farewell;
}
