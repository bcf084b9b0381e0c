import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { MemoryHelp } from '@battleship/engine';
import { RichText } from '@battleship/ui';
import { memoryText } from '@battleship/words';

/** Says how the admiral's memory helped it, to its rival or to anybody else. */
@Component({
  selector: 'bs-memory-note',
  imports: [RichText],
  template: `<p [bsRich]="line()"></p>`,
  styles: `
    :host {
      display: block;
      font-size: max(0.8rem, 0.875em);
      line-height: 1.3;
    }
  `,
  host: { 'data-testid': 'memory-note' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MemoryNote {
  readonly of = input.required<MemoryHelp>();
  readonly to = input.required<'own' | 'onlooker'>();

  protected readonly line = computed(() => {
    const { kind, matches } = this.of();
    return memoryText.rich(this.to() === 'own' ? `own.${kind}` : `onlooker.${kind}`, { matches });
  });
}
