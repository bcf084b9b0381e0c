import { ChangeDetectionStrategy, Component, computed, effect, input, signal } from '@angular/core';
import { battleStart, timeline, type MatchEvent, type WordedRefusal } from '@battleship/engine';
import { Icon } from '@battleship/ui';
import { ShieldCheck, ShieldX } from '@battleship/ui/icons';

/** Checks a finished match's seals and results in this browser, taking nothing on the server's word. */
@Component({
  selector: 'bs-seal-check',
  imports: [Icon],
  template: `
    @if (fault(); as fault) {
      <p class="problem" data-testid="seals">
        <bs-icon [of]="icons.ShieldX" />This match does not check out. {{ fault.message }}
      </p>
    } @else if (wasFought() && fault() === undefined) {
      <p class="quiet" data-testid="seals">{{ progress() }}</p>
    } @else if (wasFought()) {
      <p
        class="quiet"
        data-testid="seals"
        title="Each fleet was sealed before the first shot. This browser has checked the seals, and every result."
      >
        <bs-icon [of]="icons.ShieldCheck" />Seals checked: nobody’s ships moved.
      </p>
    }
  `,
  styles:
    'p { font-size: 0.85em; } bs-icon { margin-right: 0.3em; vertical-align: -0.22em; } .quiet bs-icon { color: var(--good); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SealCheck {
  readonly events = input.required<readonly MatchEvent[]>();

  protected readonly icons = { ShieldCheck, ShieldX };
  /** `undefined` until the check has been made. */
  protected readonly fault = signal<WordedRefusal | null | undefined>(undefined);
  protected readonly progress = signal('');
  protected readonly wasFought = computed(() => battleStart(timeline(this.events())) !== null);

  constructor() {
    // In a worker, because going through a whole battle again would hold up its result.
    effect((onCleanup) => {
      const worker = new Worker(new URL('./seal.worker', import.meta.url), { type: 'module' });
      this.fault.set(undefined);
      this.progress.set('Checking the seals…');
      worker.onmessage = ({ data }: MessageEvent<WordedRefusal | null>) => this.fault.set(data);
      worker.onerror = () =>
        this.progress.set('The seals could not be checked. Reload to try again.');
      worker.postMessage(this.events());
      onCleanup(() => worker.terminate());
    });
  }
}
