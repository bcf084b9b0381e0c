import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { ZoomIn, ZoomOut } from '@battleship/ui/icons';
import { controlText } from '@battleship/words';
import { Settings } from '../settings/settings';

/** The largest sector whose squares are still 32 px on the narrowest phone. */
const FITS_A_PHONE = 10;

export const canZoom = (size: number): boolean => size > FITS_A_PHONE;

/** On a phone, switches a large board between big squares and the whole chart. */
@Component({
  selector: 'bs-zoom-toggle',
  imports: [Icon],
  template: `
    @if (isLarge()) {
      <button type="button" class="link" (click)="settings.change({ zoom: !isZoomed() })">
        <bs-icon [of]="isZoomed() ? icons.ZoomOut : icons.ZoomIn" />{{
          isZoomed() ? t('wholeChart') : t('zoomIn')
        }}
      </button>
    }
  `,
  styles: `
    :host {
      display: none;
    }
    button {
      display: flex;
      align-items: center;
      gap: 4px;
      font-size: 0.8rem;
      white-space: nowrap;
    }
    @media (max-width: 640px), (max-height: 540px) {
      :host {
        display: contents;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ZoomToggle {
  readonly size = input.required<number>();

  protected readonly t = controlText;
  protected readonly settings = inject(Settings);
  protected readonly icons = { ZoomIn, ZoomOut };
  protected readonly isLarge = computed(() => canZoom(this.size()));
  readonly isZoomed = computed(() => this.isLarge() && this.settings.current().zoom);
}
