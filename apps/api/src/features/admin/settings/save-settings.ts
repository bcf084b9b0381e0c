import { isDeepStrictEqual } from 'node:util';
import { SETTING_NAMES, type SettingsChange } from '@battleship/contracts';
import { phrase, refuse } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Refused } from '../../../ground/refusals';
import { SiteSettingRow } from '../../../ground/site/site-setting.entity';
import { readStoredSettings } from '../../../ground/site/stored-settings';
import { announceAfterCommit } from '../../../ground/storage/after-commit';
import { PlayerRow } from '../../../identity/players/player.entity';
import { recordAct } from '../audit/audit-trail';
import { confirmRole } from '../staff-act';
import { auditedSettings } from './audited-settings';

/**
 * Part of a write: stores those of these settings that differ, with their audit entry. So the same
 * request again writes nothing, and is not refused for being stale.
 */
export async function saveSettings(
  manager: EntityManager,
  staffId: string,
  { revision: seen = Infinity, reason = '', ...wanted }: SettingsChange,
  now: number,
): Promise<void> {
  const act = { staffId, reason };
  await confirmRole(manager, act, 'admin');
  const { values: before, revision, revisions } = await readStoredSettings(manager);
  const after = { ...before, ...wanted };
  const names = SETTING_NAMES.filter((name) => !isDeepStrictEqual(before[name], after[name]));
  if (names.length === 0) return;

  const stale = names.find((name) => (revisions.get(name) ?? 0) > seen);
  if (stale)
    throw new Refused(refuse('setting-changed', { field: phrase('field', { key: stale }) }));
  if (names.includes('announcement') && after.announcement && after.announcement.endsAt <= now)
    throw new Refused({ ...refuse('invalid-input.past'), input: { field: 'announcement.endsAt' } });

  if (names.includes('staffTwoStep') && after.staffTwoStep) {
    const { twoStepSince } = await manager.findOneByOrFail(PlayerRow, { id: staffId });
    if (twoStepSince === null) throw new Refused(refuse('two-step-required.own'));
  }

  await manager.upsert(
    SiteSettingRow,
    names.map((name) => ({ name, value: JSON.stringify(after[name]), revision: revision + 1 })),
    ['name'],
  );
  await recordAct(manager, act, auditedSettings(names, before, after), now);
  announceAfterCommit(manager, 'site', null);
}
