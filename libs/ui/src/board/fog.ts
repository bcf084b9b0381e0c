import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { squareAt, type Sector } from '@battleship/engine';
import { wisps } from './wisps';

/** In squares, from the middle of one that is known: how far the water is clear, and where the fog is whole again. */
const [CLEAR, WHOLE] = [0.42, 0.86];

/**
 * Fog over the squares of which nothing is known. It is a small canvas, stretched: that gives soft edges
 * with no filter, and is painted only when a shot lands.
 */
@Component({
  selector: 'bs-fog',
  template: '<canvas #canvas [width]="cloud.width" [height]="cloud.height"></canvas>',
  styles: `
    :host,
    canvas {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Fog {
  readonly sector = input.required<Sector>();

  protected readonly cloud = wisps();
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly themeChanges = signal(0);
  private readonly colours = computed(() => {
    this.themeChanges();
    const theme = getComputedStyle(document.documentElement);
    return { fog: theme.getPropertyValue('--fog'), wisp: theme.getPropertyValue('--fog-wisp') };
  });

  constructor() {
    // A canvas does not follow the design tokens by itself.
    const observer = new MutationObserver(() => this.themeChanges.update((count) => count + 1));
    observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    inject(DestroyRef).onDestroy(() => observer.disconnect());
    afterRenderEffect(() => this.paint());
  }

  private paint(): void {
    // This keeps it in memory, where so small a canvas is quicker than as a layer of its own.
    const context = this.canvas().nativeElement.getContext('2d', { willReadFrequently: true });
    if (!context) return;
    const sector = this.sector();
    const { marks, size } = sector;
    const scale = this.cloud.width / size;
    const cover = (operation: GlobalCompositeOperation, colour: string): void => {
      context.globalCompositeOperation = operation;
      context.fillStyle = colour;
      context.fillRect(0, 0, size, size);
    };
    context.putImageData(this.cloud, 0, 0);
    context.setTransform(scale, 0, 0, scale, 0, 0);
    cover('source-in', this.colours().wisp);
    cover('destination-over', this.colours().fog);

    const clearing = context.createRadialGradient(0, 0, CLEAR, 0, 0, WHOLE);
    clearing.addColorStop(0, 'black');
    clearing.addColorStop(1, 'transparent');
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = clearing;
    for (const [index, mark] of marks.entries()) {
      const { row, col } = squareAt(index, size);
      if (mark === 'open' && !sector.isClear({ row, col })) continue;
      context.setTransform(scale, 0, 0, scale, (col + 0.5) * scale, (row + 0.5) * scale);
      context.fillRect(-1, -1, 2, 2);
    }
  }
}
