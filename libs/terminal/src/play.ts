import type { Random } from '@battleship/engine';
import { Quit, type Deck } from './deck/deck';
import type { Engagement, Port } from './ports/port';
import { Battle } from './screens/battle';
import { brief } from './screens/briefing';
import { debrief } from './screens/debriefing';
import { place } from './screens/placement';
import { scoreAfter, type Score } from './screens/score';
import { standBy } from './screens/waiting';
import { welcome } from './screens/welcome';

interface Ending {
  readonly score: Score;
  readonly isRematch: boolean;
}

/** Shows the screen for each phase that a match comes to, until the player is done with it. */
async function sail(
  deck: Deck,
  engagement: Engagement,
  before: Ending,
  random: Random,
): Promise<Ending> {
  const { seat } = engagement;
  while (!engagement.failure) {
    const { match } = engagement.log;
    if (match.outcome) {
      const next = await debrief(deck, engagement, before.score);
      const score = scoreAfter(engagement, before.score) ?? before.score;
      if (next !== 'reopened') return { score, isRematch: next === 'again' };
    } else if (match.phase === 'battle') {
      await new Battle(deck, engagement).fight();
    } else if (match.phase === 'placement' && !match.captain(seat).isReady) {
      if (!before.isRematch) await brief(deck, engagement);
      await place(deck, engagement, random);
    } else if (!(await standBy(deck, engagement))) {
      break;
    }
  }
  return { score: before.score, isRematch: false };
}

async function campaign(deck: Deck, port: Port, random: Random): Promise<never> {
  await welcome(deck);
  let ending: Ending = { score: { won: 0, lost: 0 }, isRematch: false };
  for (let engagement = await port.embark(deck); ;) {
    ending = await sail(deck, engagement, ending, random);
    engagement.close();
    engagement = ending.isRematch ? engagement.sequel() : await port.embark(deck);
  }
}

/** The whole game, until the player quits. It gives some last lines to print where the screens were. */
export async function play(deck: Deck, port: Port, random: Random): Promise<string[]> {
  let farewell: string[];
  try {
    await Promise.race([campaign(deck, port, random), deck.interrupted]);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  } finally {
    deck.close();
    farewell = port.close();
  }
  return farewell;
}
