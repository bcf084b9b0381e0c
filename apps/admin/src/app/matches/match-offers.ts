import type { Inspection } from '@battleship/contracts';
import {
  isRewindTarget,
  undoesRewind,
  type Match,
  type MatchEvent,
  type Seat,
} from '@battleship/engine';
import type { Faces } from '@battleship/ui';
import { matchesText } from '@battleship/words/admin/matches';
import { adminTournamentsText } from '@battleship/words/admin/tournaments';
import { quietly, type Offer } from '../actions/offer';
import type { HttpClient } from '@battleship/client';

interface Situation {
  readonly id: string;
  readonly events: readonly MatchEvent[];
  readonly states: readonly Match[];
  readonly names: Readonly<Record<Seat, string>>;
  readonly faces: Faces;
  /** The version that is being looked at. */
  readonly version: number;
  readonly mayNot: Inspection['mayNot'];
}

type Naming = Pick<Offer, 'label' | 'confirm' | 'title'>;

function namingOf(kind: 'rewind' | 'undo' | 'redo', version: number): Naming {
  if (kind === 'rewind')
    return {
      label: matchesText('rewind.label', { version }),
      confirm: matchesText('rewind.confirm'),
      title: matchesText('rewind.title', { version }),
    };
  return {
    label: matchesText(`${kind}.label`),
    confirm: matchesText(`${kind}.confirm`),
    title: matchesText(`${kind}.title`),
  };
}

/** Adds what becomes of a tournament's pairing, if the match is played for one. */
function withPairing(
  { tournament }: Match,
  consequence: string,
  effect: 'void' | 'restore' | 'end' | 'rewindLive' | 'rewindSettled' | 'undo',
): string {
  return tournament
    ? [consequence, adminTournamentsText(`pairing.${effect}`)].join(' ')
    : consequence;
}

/** `wasSettled`: the match has finished at some time, and its first finish decided any pairing. */
function rewindWords(
  now: Match,
  target: Match,
  wasSettled: boolean,
): Pick<Offer, 'consequence' | 'warning'> {
  if (target.outcome) {
    const counts = target.outcome.isFair && !now.isVoid;
    const consequence = counts ? matchesText('rewind.counts') : matchesText('rewind.doesNotCount');
    return { consequence: withPairing(now, consequence, 'undo') };
  }
  const effect = wasSettled ? 'rewindSettled' : 'rewindLive';
  const consequence = withPairing(now, matchesText('rewind.playsOn'), effect);
  const reopens = matchesText('rewind.reopens');
  const spoils = matchesText('rewind.spoils');
  return { consequence, warning: now.outcome ? reopens : now.wasRewound ? undefined : spoils };
}

/** What an admin could do to this match. */
export function matchOffers(
  api: HttpClient,
  { id, events, states, names, faces, version, mayNot }: Situation,
): Offer[] {
  const now = states.at(-1);
  if (!now) return [];
  const wasSettled = events.some(({ type }) => type === 'MatchFinished');
  const send =
    (verb: 'void' | 'unvoid' | 'end'): Offer['run'] =>
    (reason) =>
      quietly(api.call(`POST admin/matches/:id/${verb}`, { params: { id }, body: { reason } }));
  const rewindTo = (target: Match | undefined, kind: Parameters<typeof namingOf>[0]): Offer[] => {
    if (mayNot.includes('rewind') || !target || !isRewindTarget(events, target)) return [];
    const positions = [
      { caption: matchesText('rewind.now', { version: now.version }), match: now },
      { caption: matchesText('rewind.after', { version: target.version }), match: target },
    ];
    return [
      {
        ...namingOf(kind, target.version),
        ...rewindWords(now, target, wasSettled),
        preview: { names, faces, positions },
        run: (reason) =>
          quietly(
            api.call('POST admin/matches/:id/rewind', {
              params: { id },
              body: {
                reason,
                toVersion: target.version,
                commandId: `rewind ${now.version} to ${target.version}`,
              },
            }),
          ),
      },
    ];
  };

  // A shot is the middle of a command, so the offer is for where that ends.
  const chosen = states.slice(version - 1).find((state) => isRewindTarget(events, state));
  const lastRewind = events.findLast(({ type }) => type === 'MatchRewound');
  const isUndone = lastRewind !== undefined && undoesRewind(events, lastRewind);
  const voiding: Offer = {
    label: matchesText('void.label'),
    confirm: matchesText('void.confirm'),
    title: matchesText('void.title'),
    isDangerous: true,
    consequence: withPairing(now, matchesText(now.hunt ? 'hunt.void' : 'void.consequence'), 'void'),
    run: send('void'),
  };
  const restoring: Offer = {
    label: matchesText('restore.label'),
    confirm: matchesText('restore.confirm'),
    title: matchesText('restore.title'),
    consequence: withPairing(now, matchesText('restore.consequence'), 'restore'),
    run: send('unvoid'),
  };
  const ending: Offer = {
    label: matchesText('end.label'),
    confirm: matchesText('end.confirm'),
    title: matchesText('end.title'),
    isDangerous: true,
    consequence: withPairing(
      now,
      matchesText(now.hunt ? 'hunt.end' : 'end.consequence'),
      wasSettled ? 'undo' : 'end',
    ),
    run: send('end'),
  };
  const mayVoid = !mayNot.includes('void');
  return [
    ...rewindTo(chosen, 'rewind'),
    ...rewindTo(lastRewind && states[lastRewind.version - 2], isUndone ? 'redo' : 'undo'),
    ...(mayVoid && now.isVoidable ? [voiding] : []),
    ...(mayVoid && now.isVoid ? [restoring] : []),
    ...(now.outcome || (now.tournament && !mayVoid) ? [] : [ending]),
  ];
}
