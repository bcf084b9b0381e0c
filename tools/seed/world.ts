import {
  QUICK_MATCH,
  AI_LEVELS,
  pick,
  seededRandom,
  shuffled,
  type MatchRequest,
} from '@battleship/engine';
import { Hand, must } from '../harness/crew';
import { playMatch } from '../harness/play-match';
import { battleship, ServerProcess } from '../harness/server-process';

/** How many players there are in it, and how many matches. */
export const WORLD_SIZE = 40;
export const ADMIN = 'Harbourmaster';

const ACCOUNTS =
  `Albatross, Barnacle, Capstan, Dogwatch, Ebb Tide, Fathom, Gannet, Halyard, Ironclad,
  Jib, Keelhaul, Lodestar, Mizzen, Narwhal, Orca, Petrel, Quay, Rudder, Sextant, Tiller, Undertow,
  Vang, Windlass, Zéphyr, 海鸥, Чайка, =1+1`.split(/,\s+/);
const RATED: MatchRequest = { ...QUICK_MATCH, rated: true };
const UNFINISHED = 2;

/** A little of everything: accounts, guests, each kind of match, reports and sanctions. */
export async function playWorld(folder: string, password: string): Promise<void> {
  const random = seededRandom(1);
  const server = await ServerProcess.start(folder);
  const admin = await Hand.enlist(server.url, ADMIN, password);
  await battleship('admin', 'grant', ADMIN, `--data=${folder}`);
  const accounts = await Promise.all(
    ACCOUNTS.map((name) => Hand.enlist(server.url, name, password)),
  );
  const guests = await Promise.all(
    Array.from({ length: WORLD_SIZE - ACCOUNTS.length - 1 }, () => Hand.enlist(server.url)),
  );
  const some = (hands: readonly Hand[], count: number): Hand[] =>
    shuffled(random, hands).slice(0, count);
  const everyone = [...accounts, ...guests];
  const kinds: readonly (() => readonly [MatchRequest, Hand[]])[] = [
    () => [RATED, some(accounts, 2)],
    () => [{ preset: 'classic', ai: [pick(random, AI_LEVELS)] }, some(everyone, 1)],
    () => [{ preset: pick(random, ['salvo', 'russian', 'skirmish'] as const) }, some(everyone, 2)],
    () => [RATED, some(accounts, 2)],
  ];

  const reasons = ['cheating', 'stalling', 'name', 'other'] as const;
  for (let index = 0; index < WORLD_SIZE; index++) {
    const party = [{ preset: 'party' }, some(guests, 3)] as const;
    const [request, hands] = index === 10 ? party : (kinds[index % kinds.length]?.() ?? party);
    const matchId = await playMatch(
      request,
      hands,
      index < WORLD_SIZE - UNFINISHED ? Infinity : 60,
      random,
    );
    const [reporter, reported] = hands;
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
      must(await admin.admin(`matches/${matchId}/void`, { reason: 'Arranged beforehand' }));
  }
  const [moderator, hidden] = accounts;
  must(
    await admin.admin(`players/${moderator?.id ?? ''}/role`, {
      role: 'moderator',
      reason: 'Offered to help',
    }),
  );
  must(
    await admin.admin(`players/${hidden?.id ?? ''}/hide`, {
      hidden: true,
      reason: 'Asked to be left off',
    }),
  );
  must(await admin.admin(`players/${guests[0]?.id ?? ''}/ban`, { reason: 'Stalling' }));
  await server.stop();
}
