import { evolve } from '../match/evolve';
import { Match } from '../match/match';
import type { BySeat, MatchEvent } from './events';
import type { Layout } from '../layout/placement';
import { redact, type Vantage } from './redact';
import { timeline } from './timeline';

/** One shot of a battle. Moves are counted from 1. */
export interface Move {
  readonly shot: MatchEvent<'ShotFired'>;
  /** The match when the shot was aimed: for a salvo, before any of it had landed. */
  readonly aimedIn: Match;
  /** The match just before the next shot or, after the last, before the fleets were revealed. */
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

  const hidden = standing.slice(0, start).reduce(evolve, Match.EMPTY);
  const shown = finish.layouts.map((layout, seat) =>
    vantage === 'all' || (vantage !== 'onlooker' && hidden.areOnOneSide(vantage, seat))
      ? layout
      : null,
  );
  let match = withLayouts(hidden, shown);
  let aimedIn = match;
  const steps: { shot: MatchEvent<'ShotFired'>; aimedIn: Match; before: Match }[] = [];
  for (const event of standing.slice(start, end)) {
    if (event.type === 'ShotFired') {
      if (match.turn) aimedIn = match;
      steps.push({ shot: event, aimedIn, before: match });
    }
    match = evolve(match, event);
  }
  return {
    opening: steps[0]?.before ?? match,
    moves: steps.map(({ shot, aimedIn }, index) => ({
      shot,
      aimedIn,
      after: steps[index + 1]?.before ?? match,
    })),
  };
}
