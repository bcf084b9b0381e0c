import { pick, randomId, shuffled, type MatchRequest, type Random } from '@battleship/engine';
import type { Hand } from '../harness/crew';
import { Deckhand } from './deckhand';
import type { Ledger } from './ledger';
import { insist, isPassing, until } from './patience';

type Kind = readonly [request: MatchRequest, people: number];

export const SHORT_CLOCK = 5;
export const HURRIED: Kind = [{ preset: 'russian', rules: { clockSeconds: SHORT_CLOCK } }, 2];

const KINDS: readonly Kind[] = [
  [{ preset: 'classic', rated: true, rules: { clockSeconds: 45 } }, 2],
  [{ preset: 'salvo' }, 2],
  HURRIED,
  [{ preset: 'classic', ai: ['admiral'] }, 1],
  [{ preset: 'tabletop', ai: ['officer'] }, 1],
  [{ preset: 'party' }, 3],
  [{ preset: 'party' }, 4],
];
const REWOUND_SHARE = 0.4;

export interface Voyage extends Ledger {
  readonly resent: number;
  readonly wasRewound: boolean;
}

/** Rewinds once, in the battle or after it, whatever becomes of the answer. */
async function rewind(
  admin: Hand,
  matchId: string,
  first: Deckhand,
  random: Random,
): Promise<void> {
  const when = 40 + 120 * random();
  await until(
    `${matchId} was under way`,
    () => first.log.version > when || !!first.log.match.outcome,
  );
  const turns = first.log.events.slice(0, -1).filter(({ type }) => type === 'TurnStarted');
  const order = { toVersion: pick(random, turns).version, reason: 'A crash run' };
  await insist(async () => {
    const stored = await insist(() => first.hand.events(matchId));
    const isDone = stored.events.some(({ type }) => type === 'MatchRewound');
    return isDone ? { ok: true, value: null } : admin.admin(`matches/${matchId}/rewind`, order);
  });
}

/** Plays one match of some kind to its end, and until every client has all of its log. */
export async function sail(
  admin: Hand,
  crew: readonly Hand[],
  random: Random,
  [request, people]: Kind = pick(random, KINDS),
): Promise<Voyage> {
  const [host = admin, ...guests] = shuffled(random, crew).slice(0, people);
  const commandId = randomId(random);
  const { id: matchId, code } = await insist(() => host.createMatch({ ...request, commandId }));
  for (const hand of [host, ...guests]) await insist(() => hand.joinMatch(code));

  const ledger: Ledger = { matchId, receipts: [], views: new Map() };
  const first = new Deckhand(host, ledger, random);
  const hands = [first, ...guests.map((hand) => new Deckhand(hand, ledger, random))];
  if (request.preset === 'party') await first.send({ type: 'start' });
  const wasRewound = random() < REWOUND_SHARE;

  const isOver = async (): Promise<boolean> => {
    if (!hands.every(({ log }) => log.match.outcome)) return false;
    const stored = await host.events(matchId);
    if (isPassing(stored) || !stored.ok) return false;
    return hands.every(
      ({ log }) => log.match.outcome && log.version === stored.value.events.length,
    );
  };
  const oversee = async (): Promise<void> => {
    if (wasRewound) await rewind(admin, matchId, first, random);
    for (let version = -1; !(await isOver()); version = first.log.version) {
      await until(`${matchId} moved on`, async () => first.log.version > version || isOver());
    }
    for (const hand of hands) hand.dismiss();
  };
  await Promise.all([oversee(), ...hands.map((hand) => hand.play())]);
  for (const hand of hands) hand.leave();
  return { ...ledger, wasRewound, resent: hands.reduce((sum, hand) => sum + hand.resent, 0) };
}
