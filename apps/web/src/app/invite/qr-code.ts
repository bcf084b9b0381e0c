import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { inviteText } from '@battleship/words';
import { encode } from 'uqr';

/** Black on white in every theme, with the margin that scanners need. */
@Component({
  selector: 'bs-qr-code',
  template: `
    <svg
      role="img"
      [attr.aria-label]="t('qrCode')"
      shape-rendering="crispEdges"
      [attr.viewBox]="drawing().box"
    >
      <path [attr.d]="drawing().path" />
    </svg>
  `,
  styles:
    ':host, svg { display: block; } svg { border-radius: 10px; background: #fff; fill: #000; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QrCode {
  readonly text = input.required<string>();

  protected readonly t = inviteText;
  protected readonly drawing = computed(() => {
    const { size, data } = encode(this.text(), { ecc: 'M', border: 4 });
    const modules = data.flatMap((line, y) =>
      line.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { box: `0 0 ${size} ${size}`, path: modules.join('') };
  });
}
