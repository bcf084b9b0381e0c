import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { settingsText } from '@battleship/words/admin/settings';
import { colord } from 'colord';

/** The accent of a site that has chosen none. */
export const BRASS = '#e0b153';

/** The colour that is being typed, as `#rrggbb`, or brass until it is one. */
export function colourIn(typed: string): string {
  const colour = colord(typed.trim().replace(/^#?/, '#'));
  return colour.isValid() && colour.alpha() === 1 ? colour.toHex() : BRASS;
}

/** The name and the colour as they would look, before they are saved. */
@Component({
  selector: 'bs-accent-preview',
  template: `
    <svg viewBox="0 0 96 36" aria-hidden="true">
      <rect width="96" height="36" rx="10" [attr.fill]="colour()" />
      <text x="48" y="23" [attr.fill]="ink()">{{ t('play') }}</text>
    </svg>
    <bdi>{{ name() }}</bdi>
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: row-reverse;
      align-items: center;
      justify-content: space-between;
      gap: 12px;
      padding: 10px 12px;
      border-radius: var(--radius);
      background: var(--page);
    }
    bdi {
      font: 600 1.2rem var(--font-display);
      overflow-wrap: anywhere;
    }
    svg {
      flex: none;
      width: 96px;
      font-weight: 700;
      text-anchor: middle;
    }
  `,
  host: { role: 'img', '[attr.aria-label]': "t('preview')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AccentPreview {
  readonly name = input.required<string>();
  readonly colour = input.required<string>();

  protected readonly t = settingsText;
  protected readonly ink = computed(() => (colord(this.colour()).isDark() ? '#fff' : '#000'));
}
