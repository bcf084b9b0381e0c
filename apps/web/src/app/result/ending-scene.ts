import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { drawFace, FLAG_PAINT, type Shape, type Somebody } from '@battleship/art';

export type Mood = 'won' | 'lost' | 'undecided';

const WARSHIP =
  'M98-14H-40l-64-8 16 28H92zM46-14v-10h-84v10zM-8-24v-14h-6v-8h-14v8h-5v14zM34-24l2-20H24l-3 20z' +
  'M14-24l2-22H4L1-24zM-48-14v-10h-14l-5 8zM58-14v-8h14l5 8z';
const GUNS = 'M-62-21l-20-7M72-19l18-5';
const PORTHOLES = 'M-66-7h0m14 0h0m14 0h0m14 0h0m14 0h0m14 0h0m14 0h0m14 0h0m14 0h0m14 0h0m14 0h0';
const STARS =
  'M-90 40h0M-40 70h0M-10 22h0M24 96h0M96 18h0M128 52h0M160 20h0M310 110h0M350 36h0M400 74h0';

const rayEnd = (step: number): string => {
  const angle = (step * Math.PI) / 25;
  return `${160 + 700 * Math.cos(angle)} ${160 - 700 * Math.sin(angle)}`;
};
const RAYS = Array.from(
  { length: 13 },
  (_, ray) => `M160 160L${rayEnd(2 * ray)}L${rayEnd(2 * ray + 1)}z`,
).join('');

/** Far wider than the picture, which fills a frame of any shape. */
const swell = (y: number, from: number): string =>
  `M${from - 480} ${y}q10-5 20 0${'t20 0'.repeat(63)}V260H${from - 480}z`;

/** Pennants along a line, in the colours of signal flags. */
function bunting(
  from: readonly [number, number],
  to: readonly [number, number],
  count: number,
): Shape[] {
  const colours = [FLAG_PAINT.red, FLAG_PAINT.white, FLAG_PAINT.sky, FLAG_PAINT.yellow];
  const [across, down] = [(to[0] - from[0]) / count, (to[1] - from[1]) / count];
  const at = (step: number, drop = 0): string =>
    `${from[0] + across * step} ${from[1] + down * step + drop}`;
  return Array.from({ length: count }, (_, step) => ({
    d: `M${at(step + 0.1)}L${at(step + 0.9)}L${at(step + 0.5, 10)}z`,
    fill: colours[step % colours.length],
  }));
}

/**
 * How a match ended, as a picture: the winner's ship at sunrise, a wreck by night with the winner
 * sailing on, or a ship in fog that flies no flag. It fills its host, and looks the same in every theme.
 */
@Component({
  selector: 'bs-ending-scene',
  templateUrl: './ending-scene.html',
  styleUrl: './ending-scene.css',
  host: { 'aria-hidden': 'true', 'data-testid': 'scene', '[attr.data-mood]': 'mood()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EndingScene {
  readonly mood = input.required<Mood>();
  readonly winner = input<Somebody | null>(null);

  protected readonly paths = {
    warship: WARSHIP,
    guns: GUNS,
    portholes: PORTHOLES,
    stars: STARS,
    rays: RAYS,
  };
  protected readonly swells = [swell(158, 0), swell(172, 14), swell(187, 4)];
  protected readonly pennants = [
    ...bunting([-102, -23], [-21, -70], 8),
    ...bunting([96, -15], [-21, -70], 11),
  ];
  protected readonly bursts = [
    'translate(44 58)',
    'translate(282 44) scale(.8)',
    'translate(84 24) scale(.5)',
  ];
  protected readonly face = computed(() => drawFace(this.winner() ?? {}));
}
