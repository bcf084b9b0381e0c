import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { latestVolleys, volleyInWords } from '@battleship/match-client';
import { huntScreenText } from '@battleship/words';
import { BattleScreen, type Narration } from '../../battle/battle-screen';
import { MatchSession } from '../../match/match-session';
import { Settings } from '../../settings/settings';
import type { Hunt } from './hunt';
import { HuntTally } from './hunt-tally';

/** The hunter's screen: a battle's, with the count of shots where their own sea would be. */
@Component({
  selector: 'bs-hunt-battle',
  imports: [BattleScreen, HuntTally],
  template: `
    <bs-battle-screen
      [duel]="hunt()"
      [isAlone]="true"
      [rivalHeading]="t('fleet')"
      [narration]="narration()"
    >
      <bs-hunt-tally bsInPlaceOfOwn [hunt]="hunt()" />
      <label>
        <input
          type="checkbox"
          [checked]="firesAtOnce()"
          (change)="settings.change({ oneClickFire: !firesAtOnce() })"
        />{{ t('oneTap') }}
      </label>
    </bs-battle-screen>
  `,
  styles: `
    :host {
      display: contents;
    }
    label {
      display: flex;
      flex: 0 1 min-content;
      align-items: center;
      gap: 6px;
      min-width: 6.2em;
      margin-left: 4px;
      font-size: 0.8rem;
      line-height: 1.15;
      cursor: pointer;
    }
    input {
      flex: none;
      width: 24px;
      height: 24px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntBattle {
  readonly hunt = input.required<Hunt>();

  private readonly session = inject(MatchSession);
  protected readonly settings = inject(Settings);
  protected readonly t = huntScreenText;
  protected readonly firesAtOnce = computed(() => this.settings.current().oneClickFire);
  protected readonly narration = computed((): Narration => {
    const [volley] = latestVolleys(this.session.shown(), this.hunt().me.seat);
    const report = volley
      ? { text: volleyInWords(volley), struck: volley.code !== 'miss' }
      : { text: this.t(this.firesAtOnce() ? 'openingOneTap' : 'opening'), struck: false };
    return { headline: '', reports: [report] };
  });
}
