import { ChangeDetectionStrategy, Component, computed, effect, input, signal } from '@angular/core';
import { battleStart, timeline, type MatchEvent, type Refusal } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { ShieldCheck, ShieldX } from '@battleship/ui/icons';
import { inWords, sealText } from '@battleship/words';

/** Checks a finished match's seals and results in this browser, taking nothing on the server's word. */
@Component({
  selector: 'bs-seal-check',
  imports: [Icon],
  template: `
    @if (fault(); as fault) {
      <p class="problem" data-testid="seals">
        <bs-icon [of]="icons.ShieldX" />{{ t('broken', { fault: fault.message }) }}
      </p>
    } @else if (wasFought() && fault() === undefined) {
      <p class="quiet" data-testid="seals">{{ hasFailed() ? t('failed') : t('checking') }}</p>
    } @else if (wasFought()) {
      <p class="quiet" data-testid="seals" [title]="t('howChecked')">
        <bs-icon [of]="icons.ShieldCheck" />{{ t('intact') }}
      </p>
    }
  `,
  styles:
    'p { font-size: 0.85em; } bs-icon { margin-right: 0.3em; vertical-align: -0.22em; } .quiet bs-icon { color: var(--good); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SealCheck {
  readonly events = input.required<readonly MatchEvent[]>();

  protected readonly t = sealText;
  protected readonly icons = { ShieldCheck, ShieldX };
  /** `undefined` until the check has been made. */
  private readonly found = signal<Refusal | null | undefined>(undefined);
  protected readonly fault = computed(() => {
    const found = this.found();
    return found && inWords(found);
  });
  protected readonly hasFailed = signal(false);
  protected readonly wasFought = computed(() => battleStart(timeline(this.events())) !== null);

  constructor() {
    // In a worker, because going through a whole battle again would hold up its result.
    effect((onCleanup) => {
      const worker = new Worker(new URL('./seal.worker', import.meta.url), { type: 'module' });
      this.found.set(undefined);
      this.hasFailed.set(false);
      worker.onmessage = ({ data }: MessageEvent<Refusal | null>) => this.found.set(data);
      worker.onerror = () => this.hasFailed.set(true);
      worker.postMessage(this.events());
      onCleanup(() => worker.terminate());
    });
  }
}
