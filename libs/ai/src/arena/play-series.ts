import { seededRandom, type Rules, type Square } from '@battleship/engine';
import { hideWell } from '../hiding/hide-fleet';
import type { Shooter } from '../levels/shooter';
import { SHOOTERS, shooterWith } from '../levels/shooters';
import { howMemoryHelped } from '../memory/how-memory-helped';
import { REMEMBERED_MATCHES, type Memory } from '../memory/past-match';
import { shotsToClear } from './clear-sector';
import { drawOpening, OPENERS, type OpenerName } from './openers';
import { PLAYERS, type PlayerName } from './players';

export interface SeriesBatch {
  /** The admiral fires at a `player`'s fleet, or an `opener` fires at the admiral's. */
  readonly rival: { readonly player: PlayerName } | { readonly opener: OpenerName };
  /** Which match of each series is measured, from 1. */
  readonly match: number;
  readonly rules: Rules;
  /** Each series has dice of its own, so a result does not depend on how they are shared out. */
  readonly games: readonly { readonly seed: number }[];
}

/** One match, played twice with the same dice. */
export interface SeriesResult {
  /** The shots that cleared the sector, when the admiral remembered and when it did not. */
  readonly remembering: number;
  readonly forgetting: number;
  /** The result would have said that memory helped. */
  readonly isCredited: boolean;
  /** For each move of the admiral that remembered, if this match was timed. */
  readonly milliseconds: readonly number[];
}

function fireAt(
  player: PlayerName,
  { match, rules }: SeriesBatch,
  seed: number,
  now: (() => number) | null,
): SeriesResult {
  const [layout = [], ...past] = PLAYERS[player](rules, seededRandom(seed), match).reverse();
  const memory = past.slice(0, REMEMBERED_MATCHES).map((was) => ({ layout: was, opening: [] }));
  const admiral = shooterWith('admiral', memory);
  const milliseconds: number[] = [];
  const fired: Square[] = [];
  const aim: Shooter['aim'] = (...order) => {
    const start = now?.() ?? 0;
    // In a match each move is made by a new admiral, so its time includes calling the memory to mind.
    const squares = (now ? shooterWith('admiral', memory) : admiral).aim(...order);
    if (now) milliseconds.push(now() - start);
    fired.push(...squares);
    return squares;
  };
  return {
    remembering: shotsToClear({ aim }, rules, layout, seededRandom(seed + 1)),
    forgetting: shotsToClear(SHOOTERS.admiral, rules, layout, seededRandom(seed + 1)),
    isCredited: howMemoryHelped(memory, rules, layout, fired) !== null,
    milliseconds,
  };
}

function hideFrom(opener: OpenerName, { match, rules }: SeriesBatch, seed: number): SeriesResult {
  const opening = drawOpening(rules, seededRandom(seed));
  const shotsAgainst = (memory: Memory): number => {
    const random = seededRandom(seed + 1);
    const layout = hideWell(rules, random, memory);
    return shotsToClear(OPENERS[opener](opening, memory, rules), rules, layout, random);
  };
  return {
    remembering: shotsAgainst(Array.from({ length: match - 1 }, () => ({ layout: [], opening }))),
    forgetting: shotsAgainst([]),
    isCredited: false,
    milliseconds: [],
  };
}

/**
 * What the admiral remembers does not depend on how a match went, so those before the one that is
 * measured need only be dealt. Timing makes a match slower, so only a batch's last is timed.
 */
export function playSeries(batch: SeriesBatch, now: () => number): SeriesResult[] {
  const { rival, games } = batch;
  return games.map(({ seed }, at) =>
    'player' in rival
      ? fireAt(rival.player, batch, seed, at === games.length - 1 ? now : null)
      : hideFrom(rival.opener, batch, seed),
  );
}
