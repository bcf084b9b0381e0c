import type { InboxItem } from '@battleship/contracts';
import { undoesRewind, type Match } from '@battleship/engine';
import { In, MoreThan, type EntityManager } from 'typeorm';
import { newsOfName, noteNameIsKnown } from '../../identity/names/forced-names';
import type { PlayerRow } from '../../identity/players/player.entity';
import type { Projection } from '../../play/commands/recorder';
import { deliver, removeItems } from './delivery';
import { InboxRow } from './inbox.entity';
import { recipientsIn, type Recipient } from './recipients';
import { markSeen } from './seen';

type Ruling = NonNullable<InboxItem['ruling']>;

/** Beyond so many matches of one career, a player is told only that there were several. */
const NAMED_IN_A_CAREER = 3;
/** Far longer than the longest career takes. */
const CAREER_TAKES_MS = 60 * 60_000;

async function peopleIn(manager: EntityManager, match: Match): Promise<Recipient[]> {
  return (await recipientsIn(manager, match)).filter(({ isBot }) => !isBot);
}

/** Whether one item about several matches now stands for this ruling too. */
async function isSummedUp(
  manager: EntityManager,
  playerId: string,
  careerOf: string,
  ruling: Ruling,
  at: number,
): Promise<boolean> {
  const lately = { playerId, type: 'ruling', at: MoreThan(at - CAREER_TAKES_MS) } as const;
  const alike = (await manager.findBy(InboxRow, lately)).filter(
    ({ details }) => details.ruling === ruling,
  );
  if (alike.some(({ subject }) => subject === careerOf)) return true;
  const named = alike.filter(({ details }) => details.matchId !== undefined);
  if (named.length < NAMED_IN_A_CAREER) return false;
  await manager.delete(InboxRow, { id: In(named.map(({ id }) => id)) });
  await deliver(manager, playerId, { type: 'ruling', subject: careerOf, at, ruling });
  return true;
}

/**
 * Part of a write: tells a match's people what staff did, in place of any earlier word of it, and never
 * who or why. `careerOf` is the player with all of whose matches the same is being done.
 */
export async function tellOfRuling(
  manager: EntityManager,
  matchId: string,
  match: Match,
  ruling: Ruling,
  careerOf?: string,
): Promise<void> {
  const [item, at] = [{ type: 'ruling', subject: matchId } as const, match.updatedAt];
  await removeItems(manager, item);
  for (const { playerId, otherId } of await peopleIn(manager, match)) {
    if (careerOf && (await isSummedUp(manager, playerId, careerOf, ruling, at))) continue;
    await deliver(manager, playerId, { ...item, at, otherId, matchId, ruling });
  }
}

/**
 * A void is told by whoever orders it, since its event does not say whether it is one of thousands.
 * So is the closing of a hunt, which a merge does too.
 */
export const tellOfRewindOrEnding: Projection = async ({ manager, matchId, events, after }) => {
  for (const event of events) {
    if (event.type === 'MatchFinished' && event.closed && !after.match.hunt)
      await tellOfRuling(manager, matchId, after.match, 'ended');
    if (event.type !== 'MatchRewound') continue;
    const ruling = undoesRewind(after.events, event) ? 'rewind-undone' : 'rewound';
    await tellOfRuling(manager, matchId, after.match, ruling);
  }
};

/** Part of the write in which staff have given a player a name. A bot's owner is told in its place. */
export async function tellOfName(
  manager: EntityManager,
  { id, ownerId }: PlayerRow,
  name: string,
  at: number,
): Promise<void> {
  const { renamedFrom: before } = await newsOfName(manager, { id, name });
  if (before === undefined) return;
  const item = { type: 'renamed', subject: id, at, names: { before, after: name } } as const;
  await deliver(manager, ownerId ?? id, { ...item, ...(ownerId && { otherId: id }) });
}

/** Part of a write: the player knows their name, because they were shown it elsewhere or chose it. */
export async function markNameSeen(
  manager: EntityManager,
  playerId: string,
  now: number,
): Promise<void> {
  await noteNameIsKnown(manager, playerId, now);
  const item = await manager.findOneBy(InboxRow, { type: 'renamed', subject: playerId });
  if (item) await markSeen(manager, item.playerId, { id: item.id }, now);
}
