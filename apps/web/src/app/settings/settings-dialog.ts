import { DialogRef } from '@angular/cdk/dialog';
import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { settingsText } from '@battleship/words';
import { Segmented, type Options } from '../controls/segmented';
import { LanguageField } from '../language/language-field';
import { OfflineReadiness } from '../network/offline-readiness';
import { PushSwitch } from '../push/push-switch';
import { Sound } from '../sound/sound';
import { Settings, type Preferences } from './settings';
import { SIZE_OPTIONS } from './size-options';

@Component({
  selector: 'bs-settings-dialog',
  imports: [LanguageField, OfflineReadiness, PushSwitch, Segmented],
  templateUrl: './settings-dialog.html',
  styles: `
    :host {
      --dialog-width: 31rem;
    }
    label {
      display: flex;
      align-items: center;
      gap: 10px;
      min-height: 34px;
      padding-block: 3px;
      line-height: 1.15;
      cursor: pointer;
    }
    [type='checkbox'] {
      flex: none;
      width: 20px;
      height: 20px;
    }
    [type='range'] {
      flex: 1;
      min-width: 0;
      height: 28px;
    }
    label > span {
      width: 7.2em;
    }
    output {
      width: 2.8em;
      color: var(--text-quiet);
      text-align: right;
    }
    .pair {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    }
  `,
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsDialog {
  protected readonly t = settingsText;
  protected readonly dialog = inject(DialogRef);
  protected readonly settings = inject(Settings);
  protected readonly sound = inject(Sound);

  protected readonly sizes = computed((): Options<number | null> => [
    [null, settingsText('presetSize')],
    ...SIZE_OPTIONS,
  ]);
  protected readonly themes = computed((): Options<Preferences['theme']> => [
    ['system', settingsText('theme.system')],
    ['night', settingsText('theme.night')],
    ['chart', settingsText('theme.chart')],
    ['contrast', settingsText('theme.contrast')],
  ]);
  protected readonly paces = computed((): Options<Preferences['pace']> => [
    ['relaxed', settingsText('pace.relaxed')],
    ['quick', settingsText('pace.quick')],
    ['instant', settingsText('pace.instant')],
  ]);
}
