import { evolve } from '../match/evolve';
import { Match } from '../match/match';
import type { BySeat, MatchEvent } from './events';
import type { Layout } from '../layout/placement';
import { isAct, isMoveAt, shotsOfUse, type Act } from './moves';
import { redact, type Vantage } from './redact';
import { timeline } from './timeline';

/** One shot of a battle, or one use of a weapon with all its shots. Moves are counted from 1. */
export interface Move {
  readonly act: Act;
  /** The shot itself, or those of a strike. Sonar has none. */
  readonly shots: readonly MatchEvent<'ShotFired'>[];
  /** The match when the shot was aimed: for a salvo, before any of it had landed. */
  readonly aimedIn: Match;
  /** The match just before the next move or, after the last, before the fleets were revealed. */
  readonly after: Match;
}

export interface Battle {
  readonly opening: Match;
  readonly moves: readonly Move[];
}

export function withLayouts(match: Match, layouts: BySeat<Layout>): Match {
  return match.with({
    captains: match.captains.map((captain) =>
      captain.with({ sector: captain.sector.withLayout(layouts[captain.seat] ?? []) }),
    ),
  });
}

/** Where the events of the battle begin, unless there was none or it was given up for the lobby. */
export function battleStart(standing: readonly MatchEvent[]): number | null {
  const last = standing.findLastIndex(
    ({ type }) => type === 'BattleStarted' || type === 'LobbyReopened',
  );
  return standing[last]?.type === 'BattleStarted' ? last + 1 : null;
}

/** The line that stood in a finished match, move by move. `null` if it never came to battle. */
export function battleOf(log: readonly MatchEvent[], vantage: Vantage): Battle | null {
  const standing = timeline(log).map((event) => redact(event, 'onlooker', Match.EMPTY));
  const end = standing.findLastIndex(({ type }) => type === 'MatchFinished');
  const start = battleStart(standing);
  const finish = standing[end];
  if (finish?.type !== 'MatchFinished' || start === null) return null;

  const hidden = standing.slice(0, start).reduce(evolve, Match.EMPTY).inOwnLettering();
  const shown = finish.layouts.map((layout, seat) =>
    vantage === 'all' || (vantage !== 'onlooker' && hidden.areOnOneSide(vantage, seat))
      ? layout
      : null,
  );
  let match = withLayouts(hidden, shown);
  let aimedIn = match;
  const steps: { move: Omit<Move, 'after'>; before: Match }[] = [];
  const events = standing.slice(start, end).filter(({ type }) => type !== 'LetteringChanged');
  for (const [index, act] of events.entries()) {
    if (isAct(act) && isMoveAt(events, index)) {
      if (match.turn) aimedIn = match;
      const shots = act.type === 'ShotFired' ? [act] : shotsOfUse(events, index);
      steps.push({ move: { act, shots, aimedIn }, before: match });
    }
    match = evolve(match, act);
  }
  return {
    opening: steps[0]?.before ?? match,
    moves: steps.map(({ move }, index) => ({ ...move, after: steps[index + 1]?.before ?? match })),
  };
}
