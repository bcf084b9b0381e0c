import {
  DEFAULT_SITE_SETTINGS,
  siteSettingsSchema,
  type SiteSettings,
} from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { SiteSettingRow } from './site-setting.entity';

/** What admins have saved, whatever the flags say. */
export interface StoredSettings {
  readonly values: SiteSettings;
  /** The number of the last save, or 0. */
  readonly revision: number;
  /** The number of the save that last changed each setting. */
  readonly revisions: ReadonlyMap<string, number>;
}

export async function readStoredSettings(manager: EntityManager): Promise<StoredSettings> {
  const rows = await manager.find(SiteSettingRow);
  const saved = rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return {
    values: siteSettingsSchema.parse({ ...DEFAULT_SITE_SETTINGS, ...Object.fromEntries(saved) }),
    revision: Math.max(0, ...rows.map(({ revision }) => revision)),
    revisions: new Map(rows.map(({ name, revision }) => [name, revision])),
  };
}
