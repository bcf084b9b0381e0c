import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { LETTER_OF, type KeptPuzzle } from '../kept/kept-puzzle';

type Picture = Pick<KeptPuzzle, 'width' | 'height' | 'marks' | 'ending'>;

/** For a puzzle that has not been opened. */
const EMBLEM: Picture = {
  width: 4,
  height: 4,
  marks: ['sssw', 'wwww', '--ws', '---w'].join(''),
  ending: null,
};

/** A puzzle's marks as a small picture, which fills its host. */
@Component({
  selector: 'bs-small-grid',
  template: `
    @let drawn = paths();
    <svg [attr.viewBox]="drawn.viewBox">
      <path class="fog" [attr.d]="drawn.fog" />
      <path class="lines" [attr.d]="drawn.lines" />
      <path class="ships" [attr.d]="drawn.ships" />
    </svg>
  `,
  styles: `
    :host {
      flex: none;
      overflow: hidden;
      background: var(--water);
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
    }
    .fog {
      fill: var(--fog);
    }
    .lines {
      stroke: var(--chart-line);
      stroke-width: 0.06;
    }
    .ships {
      stroke: var(--text);
      stroke-width: 0.66;
      stroke-linecap: round;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SmallGrid {
  readonly of = input<Picture>();

  protected readonly paths = computed(() => {
    const { width, height, marks, ending } = this.of() ?? EMBLEM;
    const isShip = (at: number): boolean => marks.charAt(at).toLowerCase() === LETTER_OF.ship;
    const paths = { viewBox: `0 0 ${width} ${height}`, fog: '', ships: '', lines: '' };
    for (let at = 0; at < marks.length; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      if (!ending && marks[at] === LETTER_OF.unknown) paths.fog += `M${x} ${y}h1v1h-1z`;
      if (x === 0 && y > 0) paths.lines += `M0 ${y}h${width}`;
      if (y === 0 && x > 0) paths.lines += `M${x} 0v${height}`;
      if (!isShip(at)) continue;
      const centre = `M${x + 0.5} ${y + 0.5}`;
      paths.ships += `${centre}h${Number(x + 1 < width && isShip(at + 1))}`;
      if (isShip(at + width)) paths.ships += `${centre}v1`;
    }
    return paths;
  });
}
