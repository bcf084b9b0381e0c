import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { isOverAt } from '@battleship/engine';
import { moment } from '@battleship/ui';
import { huntScreenText } from '@battleship/words';
import { EndingScene } from '../../result/ending-scene';
import { dateName } from '../date-names';

/** For somebody who may not see another's hunt yet: why not, and the way to play it themselves. */
@Component({
  selector: 'bs-hunt-embargo',
  imports: [EndingScene, RouterLink],
  template: `
    <bs-ending-scene mood="undecided" />
    <div>
      <h2>{{ t('embargo.title') }}</h2>
      <p>{{ why() }}</p>
      <a class="button primary" [routerLink]="['/daily', date()]">{{ t('embargo.play') }}</a>
    </div>
  `,
  styles: `
    :host {
      display: grid;
      place-self: safe center;
      width: min(100vw - 28px, 30rem);
      overflow: hidden;
      border: 1px solid var(--border);
      border-radius: 16px;
      background: var(--surface);
      text-align: center;
    }
    bs-ending-scene {
      height: clamp(0px, 100dvh - 500px, 200px);
    }
    div {
      display: grid;
      gap: 12px;
      padding: 16px;
    }
    a {
      min-height: 52px;
      font-size: 1.15rem;
    }
  `,
  host: { 'data-testid': 'embargo' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntEmbargo {
  readonly date = input.required<string>();

  protected readonly t = huntScreenText;
  protected readonly why = computed(() =>
    this.t('embargo.why', { date: dateName(this.date()), until: moment(isOverAt(this.date())) }),
  );
}
