import type { OwnLayouts } from '@battleship/contracts';
import type { LayoutRules } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { findPlayer } from '../../identity/players/find-players';
import type { Projection } from '../../play/commands/recorder';
import { LastLayoutRow, readFleet, writeFleet } from './layout.entity';

/** Custom rules have no end, so a player keeps a last layout for only so many sets of them. */
const MOST_RULES = 20;

function keyOf({ size, contact, fleet }: LayoutRules): string {
  const lengths = fleet.map(({ length }) => length).sort((a, b) => b - a);
  return [size, contact, ...lengths].join(' ');
}

function newestFirst(manager: EntityManager, playerId: string): Promise<LastLayoutRow[]> {
  const order = { deployedAt: 'DESC', rulesKey: 'ASC' } as const;
  return manager.find(LastLayoutRow, { where: { playerId }, order });
}

async function keepIfNewest(manager: EntityManager, row: LastLayoutRow): Promise<void> {
  const { playerId } = row;
  const kept = await newestFirst(manager, playerId);
  const earlier = kept.find(({ rulesKey }) => rulesKey === row.rulesKey);
  if (earlier && earlier.deployedAt > row.deployedAt) return;
  await manager.upsert(LastLayoutRow, row, ['playerId', 'rulesKey']);
  const all = [row, ...kept.filter((other) => other !== earlier)];
  for (const { rulesKey } of all.sort((a, b) => b.deployedAt - a.deployedAt).slice(MOST_RULES))
    await manager.delete(LastLayoutRow, { playerId, rulesKey });
}

export async function lastLayoutsOf(
  manager: EntityManager,
  playerId: string,
): Promise<OwnLayouts['last']> {
  const rows = await newestFirst(manager, playerId);
  return rows.map(({ fleet, deployedAt }) => ({ ...readFleet(fleet), deployedAt }));
}

/**
 * Only a fleet that a person placed is theirs: not their bot's, a branch's, or one that the clock dealt.
 * One that allies have seen is not kept, since they may be rivals in the next round.
 */
export const rememberDeployed: Projection = async ({ manager, before, events }) => {
  const { match } = before;
  if (match.phase !== 'placement') return;
  for (const event of events) {
    if (event.type !== 'CaptainReady') continue;
    const captain = match.captains.find(({ seat }) => seat === event.seat);
    const layout = captain?.sector.layout;
    if (!captain?.playerId || captain.isBot || !layout) continue;
    if (match.alliesOf(captain.seat).length > 0) continue;
    const player = await findPlayer(manager, captain.playerId);
    if (!player) continue;
    await keepIfNewest(manager, {
      playerId: player.id,
      rulesKey: keyOf(match.rules),
      fleet: writeFleet(match.rules, layout),
      deployedAt: event.at,
    });
  }
};

export async function mergeLastLayouts(
  manager: EntityManager,
  from: string,
  to: string,
): Promise<void> {
  for (const row of await newestFirst(manager, from))
    await keepIfNewest(manager, Object.assign(row, { playerId: to }));
  await manager.delete(LastLayoutRow, { playerId: from });
}
