import { setTimeout } from 'node:timers/promises';
import { HttpClient } from '@battleship/client';
import type { NewTournament, Pairing, TournamentPhase } from '@battleship/contracts';
import { randomId, type Random } from '@battleship/engine';
import { ToolPlayer } from '../harness/tool-player';
import { playThrough, type MatchRun } from './run-match';
import { until } from '../harness/until';
import { insist } from './waiting';

interface Kind {
  readonly settings: Pick<NewTournament, 'format'> & Partial<NewTournament>;
  /** Those who join before the start. An arena gets one more afterwards. */
  readonly players: number;
  /** How many of its pairings have a match, in all. */
  readonly matches?: number;
}

/** Small, so that a short run has many rounds for a kill to fall between. */
export const TOURNAMENTS = [
  { settings: { format: 'swiss', rounds: 3, breakSeconds: 0 }, players: 5, matches: 6 },
  { settings: { format: 'knockout', thirdPlace: true, breakSeconds: 1 }, players: 5, matches: 5 },
  { settings: { format: 'round-robin', breakSeconds: 0 }, players: 3, matches: 3 },
  { settings: { format: 'arena', minutes: 1 }, players: 2 },
] as const satisfies readonly Kind[];

/** All that the clients of one tournament were told. */
export interface TournamentRun {
  readonly id: string;
  readonly kind: Kind;
  /** Those whose joining was acknowledged. */
  readonly entrants: readonly ToolPlayer[];
  /** Every pairing that was shown, in every state in which it was. */
  readonly shown: readonly Pairing[];
  readonly matches: readonly MatchRun[];
}

/** Hosts and plays one to its end. An arena is ended early once it is no longer `isWanted`. */
export async function runTournament(
  host: ToolPlayer,
  kind: Kind,
  random: Random,
  isWanted: () => boolean,
): Promise<TournamentRun> {
  const request = {
    name: 'Storm Cup',
    preset: 'junior',
    rules: { clockSeconds: 45 },
    commandId: randomId(random),
    ...kind.settings,
  } as const;
  const { id, code } = await insist(() => host.createTournament(request));
  const entrants: ToolPlayer[] = [];
  const enter = async (): Promise<void> => {
    await setTimeout(1000 * random());
    const guest = await insist(() => new HttpClient({ url: host.url }).createGuest());
    const client = new ToolPlayer(host.url, guest);
    await twice(() => insist(() => client.joinTournament(code)));
    entrants.push(client);
  };
  await Promise.all(Array.from({ length: kind.players }, enter));
  await twice(() => insist(() => host.startTournament(id)));
  const isArena = kind.settings.format === 'arena';
  if (isArena) await enter();

  const shown = new Map<string, Pairing>();
  const matches = new Map<string, Promise<MatchRun>>();
  const play = ({ matchId, playerIds }: Pairing): void => {
    if (!matchId || matches.has(matchId)) return;
    const [one, other] = entrants.filter((client) => playerIds.includes(client.id));
    if (!one || !other) throw new Error(`Tournament ${id} paired somebody who had not joined.`);
    matches.set(matchId, playThrough(matchId, [one, other], random));
  };
  let phase: TournamentPhase = 'running';
  const isRunning = (): boolean => phase === 'running';
  while (isRunning()) {
    const known = shown.size;
    await until(`tournament ${id} moved on`, async () => {
      await setTimeout(200 * random());
      const tournament = await insist(() => host.tournament(id));
      for (const pairing of tournament.pairings) shown.set(JSON.stringify(pairing), pairing);
      tournament.pairings.forEach(play);
      phase = tournament.phase;
      if (isArena && isRunning() && !isWanted())
        await host.call('POST tournaments/:id/end', { params: { id } });
      return !isRunning() || shown.size > known;
    });
  }
  return {
    id,
    kind,
    entrants,
    shown: [...shown.values()],
    matches: await Promise.all(matches.values()),
  };
}

/** At once, and so perhaps on two servers. */
function twice(request: () => Promise<unknown>): Promise<unknown> {
  return Promise.all([request(), request()]);
}
