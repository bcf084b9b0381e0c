import type { JoinedMatch, NewMatch } from '@battleship/contracts';
import {
  addDays,
  FIRST_HUNT_DATE,
  pick,
  randomId,
  shuffled,
  type MatchRequest,
  type Random,
} from '@battleship/engine';
import { ARMED_SIDES } from '../harness/play-match';
import type { ToolPlayer } from '../harness/tool-player';
import { ChaosPlayer } from './chaos-player';
import type { Ledger } from './ledger';
import { until } from '../harness/until';
import { insist, isPassing } from './waiting';

type Kind = readonly [request: MatchRequest, people: number, opening?: keyof typeof OPENINGS];

export const SHORT_CLOCK = 5;
export const HURRIED: Kind = [{ preset: 'russian', rules: { clockSeconds: SHORT_CLOCK } }, 2];

const KINDS: readonly Kind[] = [
  [{ preset: 'classic', rated: true, rules: { clockSeconds: 45 } }, 2],
  [{ preset: 'salvo' }, 2],
  [{ preset: 'classic' }, 2, 'by challenge'],
  HURRIED,
  [{ preset: 'classic', ai: ['admiral'] }, 1],
  [{ preset: 'tabletop', ai: ['officer'] }, 1],
  [{ preset: 'classic' }, 1, 'as a hunt'],
  [{ preset: 'party' }, 3],
  [{ preset: 'party' }, 4],
  [{ preset: 'advanced' }, 2],
  [{ preset: 'advanced', ai: ['admiral'] }, 1],
  [{ preset: 'party' }, 3, 'in armed sides'],
  [{ preset: 'party' }, 4, 'in armed sides'],
];
const REWOUND_SHARE = 0.4;

export interface MatchRun extends Ledger {
  readonly resent: number;
  readonly wasRewound: boolean;
}

/** Rewinds once, in the battle or after it, whatever becomes of the answer. */
async function rewind(
  admin: ToolPlayer,
  matchId: string,
  first: ChaosPlayer,
  random: Random,
): Promise<void> {
  const when = 40 + 120 * random();
  await until(
    `${matchId} was under way`,
    () => first.log.version > when || !!first.log.match.outcome,
  );
  const turns = first.log.events.slice(0, -1).filter(({ type }) => type === 'TurnStarted');
  const order = { toVersion: pick(random, turns).version, reason: 'A crash run' };
  await insist<unknown>(async () => {
    const stored = await insist(() => first.client.events(matchId));
    const isDone = stored.events.some(({ type }) => type === 'MatchRewound');
    return isDone
      ? { ok: true, value: null }
      : admin.call('POST admin/matches/:id/rewind', { params: { id: matchId }, body: order });
  });
}

async function openByCode(
  host: ToolPlayer,
  guests: readonly ToolPlayer[],
  request: NewMatch,
): Promise<string> {
  const { id, code } = await insist(() => host.createMatch(request));
  for (const client of [host, ...guests]) await insist(() => client.joinMatch(code));
  return id;
}

/** It is accepted twice at once, perhaps on two servers. */
async function openByChallenge(
  host: ToolPlayer,
  [rival = host]: readonly ToolPlayer[],
  request: NewMatch,
): Promise<string> {
  const { id } = await insist(() => host.challenge({ ...request, playerId: rival.id }));
  const take = (): Promise<JoinedMatch> => insist(() => rival.acceptChallenge(id));
  const [first, second] = await Promise.all([take(), take()]);
  if (first.id !== second.id) throw new Error(`Challenge ${id} made two matches.`);
  return first.id;
}

export let huntsOpened = 0;

/** It is asked for twice at once. Each is a new day of the archive, which staff may inspect. */
async function openAsHunt(hunter: ToolPlayer): Promise<string> {
  const body = { date: addDays(FIRST_HUNT_DATE, huntsOpened++) };
  const ask = (): Promise<JoinedMatch> => insist(() => hunter.call('POST daily', { body }));
  const [first, second] = await Promise.all([ask(), ask()]);
  if (first.id !== second.id) throw new Error(`A player got two hunts of ${body.date}.`);
  return first.id;
}

const OPENINGS = {
  'by challenge': openByChallenge,
  'as a hunt': openAsHunt,
  'in armed sides': openByCode,
};

/** Plays one match of some kind to its end, and until every client has all of its log. */
export async function runMatch(
  admin: ToolPlayer,
  clients: readonly ToolPlayer[],
  random: Random,
  [request, people, opening]: Kind = pick(random, KINDS),
): Promise<MatchRun> {
  const [host = admin, ...guests] = shuffled(random, clients).slice(0, people);
  const commandId = randomId(random);
  const open = opening ? OPENINGS[opening] : openByCode;
  const matchId = await open(host, guests, { ...request, commandId });
  const wasRewound = random() < REWOUND_SHARE && opening !== 'as a hunt';
  const run = await playThrough(matchId, [host, ...guests], random, async (first) => {
    if (opening === 'in armed sides') for (const command of ARMED_SIDES) await first.send(command);
    if (request.preset === 'party') await first.send({ type: 'start' });
    if (wasRewound) await rewind(admin, matchId, first, random);
  });
  return { ...run, wasRewound };
}

/** Plays a match that is open to its end, which waits for whatever is done `meanwhile`. */
export async function playThrough(
  matchId: string,
  [host, ...guests]: readonly [ToolPlayer, ...ToolPlayer[]],
  random: Random,
  meanwhile?: (first: ChaosPlayer) => Promise<void>,
): Promise<MatchRun> {
  const ledger: Ledger = { matchId, receipts: [], views: new Map() };
  const first = new ChaosPlayer(host, ledger, random);
  const players = [first, ...guests.map((client) => new ChaosPlayer(client, ledger, random))];

  const isOver = async (): Promise<boolean> => {
    if (!players.every(({ log }) => log.match.outcome)) return false;
    const stored = await host.events(matchId);
    if (isPassing(stored) || !stored.ok) return false;
    return players.every(
      ({ log }) => log.match.outcome && log.version === stored.value.events.length,
    );
  };
  const oversee = async (): Promise<void> => {
    await meanwhile?.(first);
    for (let version = -1; !(await isOver()); version = first.log.version) {
      await until(`${matchId} moved on`, async () => first.log.version > version || isOver());
    }
    for (const player of players) player.dismiss();
  };
  await Promise.all([oversee(), ...players.map((player) => player.play())]);
  for (const player of players) player.leave();
  return {
    ...ledger,
    wasRewound: false,
    resent: players.reduce((sum, player) => sum + player.resent, 0),
  };
}
