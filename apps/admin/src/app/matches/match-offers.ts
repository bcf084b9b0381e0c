import {
  isRewindTarget,
  undoesRewind,
  type Match,
  type MatchEvent,
  type Seat,
} from '@battleship/engine';
import { quietly, type Offer } from '../actions/offer';
import type { AdminClient } from '../admin-client';

interface Situation {
  readonly id: string;
  readonly events: readonly MatchEvent[];
  readonly states: readonly Match[];
  readonly names: Readonly<Record<Seat, string>>;
  /** The version that is being looked at. */
  readonly version: number;
  /** Whoever asks played in it, and so cannot rewind it. */
  readonly isOwn: boolean;
}

type Naming = Pick<Offer, 'label' | 'confirm' | 'title'>;

const UNDO: Naming = { label: 'Undo last rewind', confirm: 'Undo', title: 'Undo the last rewind?' };
const REDO: Naming = { label: 'Redo last rewind', confirm: 'Redo', title: 'Redo the last rewind?' };

function namingOf(version: number): Naming {
  const label = `Rewind to version ${version}`;
  return { label, confirm: 'Rewind', title: `${label}?` };
}

function rewindWords(now: Match, target: Match): Pick<Offer, 'consequence' | 'warning'> {
  const kept = 'Moves that are taken back stay in the log, struck through.';
  if (target.outcome) {
    const counts = target.outcome.isFair && !now.isVoid;
    return {
      consequence: `The match is over again, and its result ${counts ? 'counts' : 'does not count'}. ${kept}`,
    };
  }
  const consequence = `The captains see the board change, and play on from there. However it then ends, that result counts nowhere. ${kept}`;
  const reopens =
    'This match is finished, so both sides have seen every fleet. Reopening it takes its result back from ratings, statistics and leaderboards, until you undo this.';
  const spoils = 'Undoing this will bring the moves back, but the match will never count again.';
  return { consequence, warning: now.outcome ? reopens : now.wasRewound ? undefined : spoils };
}

/** What an admin could do to this match. */
export function matchOffers(
  api: AdminClient,
  { id, events, states, names, version, isOwn }: Situation,
): Offer[] {
  const now = states.at(-1);
  if (!now) return [];
  const send =
    (verb: string, fields = {}): Offer['run'] =>
    (reason) =>
      quietly(api.act({ kind: 'matches', id }, verb, { reason, ...fields }));
  const rewindTo = (target: Match | undefined, naming: (version: number) => Naming): Offer[] => {
    if (isOwn || !target || !isRewindTarget(events, target)) return [];
    const positions = [
      { caption: `Now: version ${now.version}`, match: now },
      { caption: `After: as at version ${target.version}`, match: target },
    ];
    return [
      {
        ...naming(target.version),
        ...rewindWords(now, target),
        preview: { names, positions },
        run: send('rewind', {
          toVersion: target.version,
          commandId: `rewind ${now.version} to ${target.version}`,
        }),
      },
    ];
  };

  // A shot is the middle of a command, so the offer is for where that ends.
  const chosen = states.slice(version - 1).find((state) => isRewindTarget(events, state));
  const lastRewind = events.findLast(({ type }) => type === 'MatchRewound');
  const isUndone = lastRewind !== undefined && undoesRewind(events, lastRewind);
  const voiding: Offer = {
    label: 'Void',
    confirm: 'Void',
    title: 'Void this match?',
    isGrave: true,
    consequence:
      'Its result is taken back from ratings, statistics and leaderboards. The replay stays, and this can be undone.',
    run: send('void'),
  };
  const restoring: Offer = {
    label: 'Restore result',
    confirm: 'Restore',
    title: 'Restore this match’s result?',
    consequence: 'It is no longer void, and counts as it did before.',
    run: send('unvoid'),
  };
  const ending: Offer = {
    label: 'End',
    confirm: 'End',
    title: 'End this match?',
    isGrave: true,
    consequence:
      'It closes where it stands, with no winner, and counts nowhere. After a battle every fleet is shown.',
    run: send('end'),
  };
  return [
    ...rewindTo(chosen, namingOf),
    ...rewindTo(lastRewind && states[lastRewind.version - 2], () => (isUndone ? REDO : UNDO)),
    ...(now.outcome?.counts ? [voiding] : []),
    ...(now.isVoid ? [restoring] : []),
    ...(now.outcome ? [] : [ending]),
  ];
}
