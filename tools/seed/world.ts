import {
  QUICK_MATCH,
  AI_LEVELS,
  pick,
  seededRandom,
  shuffled,
  type MatchRequest,
} from '@battleship/engine';
import { ToolPlayer, must } from '../harness/tool-player';
import { ARMED_SIDES, playMatch } from '../harness/play-match';
import { battleship, ServerProcess } from '../harness/server-process';

/** How many players there are in it, and how many matches. */
export const WORLD_SIZE = 40;
export const ADMIN = 'Harbourmaster';

export const ACCOUNTS =
  `Albatross, Barnacle, Capstan, Dogwatch, Ebb Tide, Fathom, Gannet, Halyard, Ironclad,
  Jib, Keelhaul, Lodestar, Mizzen, Narwhal, Orca, Petrel, Quay, Rudder, Sextant, Tiller, Undertow,
  Vang, Windlass, Zéphyr, 海鸥, Чайка, =1+1`.split(/,\s+/);
const RATED: MatchRequest = { ...QUICK_MATCH, rated: true };
const UNFINISHED = 2;
/** Which matches, by their place in the order, are of a kind that comes only once. */
const ONCE = { party: 10, advanced: 14, teams: 22 } as const;

/** A little of everything: accounts, guests, each kind of match, reports and sanctions. */
export async function playWorld(folder: string, password: string): Promise<void> {
  const random = seededRandom(1);
  const server = await ServerProcess.start(folder);
  const admin = await ToolPlayer.create(server.url, ADMIN, password);
  await battleship('admin', 'grant', ADMIN, `--data=${folder}`);
  const accounts = await Promise.all(
    ACCOUNTS.map((name) => ToolPlayer.create(server.url, name, password)),
  );
  const guests = await Promise.all(
    Array.from({ length: WORLD_SIZE - ACCOUNTS.length - 1 }, () => ToolPlayer.create(server.url)),
  );
  const some = (clients: readonly ToolPlayer[], count: number): ToolPlayer[] =>
    shuffled(random, clients).slice(0, count);
  const everyone = [...accounts, ...guests];
  const kinds: readonly (() => readonly [MatchRequest, ToolPlayer[]])[] = [
    () => [RATED, some(accounts, 2)],
    () => [{ preset: 'classic', ai: [pick(random, AI_LEVELS)] }, some(everyone, 1)],
    () => [{ preset: pick(random, ['salvo', 'russian', 'skirmish'] as const) }, some(everyone, 2)],
    () => [RATED, some(accounts, 2)],
  ];

  const reasons = ['cheating', 'stalling', 'name', 'other'] as const;
  for (let index = 0; index < WORLD_SIZE; index++) {
    const party = [{ preset: 'party' }, some(guests, index === ONCE.teams ? 4 : 3)] as const;
    const isParty = index === ONCE.party || index === ONCE.teams;
    const [usual, clients] = isParty ? party : (kinds[index % kinds.length]?.() ?? party);
    const request: MatchRequest = index === ONCE.advanced ? { preset: 'advanced' } : usual;
    const matchId = await playMatch(
      request,
      clients,
      index < WORLD_SIZE - UNFINISHED ? Infinity : 60,
      random,
      index === ONCE.teams ? ARMED_SIDES : [],
    );
    const [reporter, reported] = clients;
    if (reporter && reported && index % 8 === 0) {
      const reason = reasons[(index / 8) % reasons.length] ?? 'other';
      must(
        await reporter.report({
          playerId: reported.id,
          matchId,
          reason,
          note: 'Please have a look at this match.',
        }),
      );
    }
    if (index === 3)
      must(
        await admin.call('POST admin/matches/:id/void', {
          params: { id: matchId },
          body: { reason: 'Arranged beforehand' },
        }),
      );
  }
  const [moderator, hidden] = accounts;
  must(
    await admin.call('POST admin/players/:id/role', {
      params: { id: moderator?.id ?? '' },
      body: {
        role: 'moderator',
        reason: 'Offered to help',
      },
    }),
  );
  must(
    await admin.call('POST admin/players/:id/hide', {
      params: { id: hidden?.id ?? '' },
      body: {
        hidden: true,
        reason: 'Asked to be left off',
      },
    }),
  );
  must(
    await admin.call('POST admin/players/:id/ban', {
      params: { id: guests[0]?.id ?? '' },
      body: { reason: 'Stalling' },
    }),
  );
  await server.stop();
}
