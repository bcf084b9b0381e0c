import { SETTING_NAMES, type AdminSettings, type SettingName } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { Refused } from '../../../ground/refusals';
import { Settings } from '../../../ground/settings';
import { FLAG_NAMES } from '../../../ground/site/flag-names';
import { LiveSite } from '../../../ground/site/live-site';
import { readStoredSettings } from '../../../ground/site/stored-settings';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { saveSettings } from './save-settings';

@Controller()
export class AdminSettingsController {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly site: LiveSite,
    private readonly clock: Clock,
  ) {}

  @Route('GET admin/settings')
  async show(): Promise<AdminSettings> {
    const { values, revision } = await readStoredSettings(this.database.read);
    return {
      settings: { ...values, ...this.settings.fixed },
      fixed: Object.fromEntries(this.fixedNames.map((name) => [name, FLAG_NAMES[name]])),
      revision,
    };
  }

  @Route('PATCH admin/settings')
  async change({ body, caller }: Call<'PATCH admin/settings'>): Promise<AdminSettings> {
    const fixed = this.fixedNames.find((name) => name in body);
    if (fixed) throw new Refused(refuse('setting-fixed', { flag: FLAG_NAMES[fixed] }));
    await this.database.write((manager) =>
      saveSettings(manager, caller.player.id, body, this.clock.now()),
    );
    // By the time of the reply, the change is in force on this server.
    await this.site.refresh();
    return this.show();
  }

  private get fixedNames(): SettingName[] {
    return SETTING_NAMES.filter((name) => name in this.settings.fixed);
  }
}
