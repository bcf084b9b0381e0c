import type { ShipClass } from '@battleship/engine';

/** A ship from above, bow to the right, as SVG paths on a grid of 100 units a square. */
export interface Silhouette {
  readonly hull: string;
  /** Superstructure and turrets. */
  readonly deck: string;
  /** Guns and painted lines. */
  readonly lines: string;
}

/** A rounded block on the centre line, or `y` from the top. */
function block(x: number, width: number, beam: number, y = 50): string {
  const [across, down] = [width - 10, beam - 10];
  return `M${x + 5} ${y - beam / 2}h${across}q5 0 5 5v${down}q0 5-5 5h${-across}q-5 0-5-5v${-down}q0-5 5-5z`;
}

function disc(x: number, radius: number): string {
  return `M${x - radius} 50a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

function hull(span: number, beam: number, stern: number): string {
  const [top, bottom, shoulder] = [50 - beam / 2, 50 + beam / 2, span * 0.58];
  const waist = span * 0.3;
  return (
    `M10 ${50 - stern / 2}Q${waist / 2} ${top} ${waist} ${top}H${shoulder}Q${span * 0.85} ${top} ${span - 5} 50` +
    `Q${span * 0.85} ${bottom} ${shoulder} ${bottom}H${waist}Q${waist / 2} ${bottom} 10 ${50 + stern / 2}Q4 50 10 ${50 - stern / 2}z`
  );
}

interface Warship {
  readonly beam: number;
  readonly stern: number;
  /** Where the turrets stand, as fractions of the length. Those aft of the middle face astern. */
  readonly turrets: readonly number[];
  readonly barrels: readonly number[];
  readonly funnels: readonly number[];
  readonly bridge: readonly [from: number, to: number];
}

function warship({
  beam,
  stern,
  turrets,
  barrels,
  funnels,
  bridge: [from, to],
}: Warship): (span: number) => Silhouette {
  return (span) => {
    const radius = Math.min(beam * 0.22, span * 0.09);
    const guns = turrets.flatMap((at) => {
      const facing = at < 0.5 ? -1 : 1;
      return barrels.map(
        (y) => `M${span * at + facing * radius * 0.4} ${50 + y}h${facing * radius * 1.8}`,
      );
    });
    return {
      hull: hull(span, beam, stern),
      deck:
        block(span * from, span * (to - from), beam * 0.54) +
        turrets.map((at) => disc(span * at, radius)).join(''),
      lines: guns.join('') + funnels.map((at) => disc(span * at, beam * 0.1)).join(''),
    };
  };
}

function carrier(span: number): Silhouette {
  const dashes = Array.from(
    { length: Math.floor(span / 45) - 1 },
    (_, i) => `M${34 + i * 45} 44h22`,
  );
  return {
    hull: `M8 26L${span * 0.14} 20L${span * 0.22} 10H${span * 0.62}L${span * 0.72} 22L${span - 8} 31V65L${span * 0.76} 76L${span * 0.7} 89H${span * 0.2}L${span * 0.13} 78L8 72z`,
    deck: block(span * 0.46, span * 0.17, 19, 75) + block(span * 0.26, span * 0.08, 15, 76),
    lines: `${dashes.join('')}M24 30L${span * 0.6} 20M24 60H${span * 0.9}`,
  };
}

function submarine(span: number): Silhouette {
  return {
    hull: `M8 50L12 29H22L30 43Q${span * 0.2} 28 ${span * 0.36} 28H${span - 44}C${span + 4} 28 ${span + 4} 72 ${span - 44} 72H${span * 0.36}Q${span * 0.2} 72 30 57L22 71H12z`,
    deck: block(span * 0.62, 14, 62) + block(span * 0.54, span * 0.2, 22),
    lines:
      [0.28, 0.36, 0.44].map((at) => disc(span * at, 4)).join('') +
      `M${span * 0.8} 50H${span - 26}`,
  };
}

const battleship = warship({
  beam: 72,
  stern: 34,
  turrets: [0.17, 0.66, 0.79],
  barrels: [-7, 0, 7],
  funnels: [0.36, 0.47],
  bridge: [0.27, 0.58],
});
const cruiser = warship({
  beam: 60,
  stern: 36,
  turrets: [0.19, 0.73],
  barrels: [-4, 4],
  funnels: [0.38, 0.47, 0.56],
  bridge: [0.3, 0.64],
});
const destroyer = warship({
  beam: 48,
  stern: 36,
  turrets: [0.18, 0.74],
  barrels: [0],
  funnels: [0.42],
  bridge: [0.33, 0.63],
});
const frigate = warship({
  beam: 54,
  stern: 48,
  turrets: [0.72],
  barrels: [0],
  funnels: [0.15, 0.42],
  bridge: [0.28, 0.61],
});
const boat = warship({
  beam: 52,
  stern: 44,
  turrets: [0.66],
  barrels: [0],
  funnels: [],
  bridge: [0.2, 0.52],
});

const BY_NAME: readonly [RegExp, (span: number) => Silhouette][] = [
  [/carrier/i, carrier],
  [/submarine/i, submarine],
  [/battleship/i, battleship],
  [/cruiser/i, cruiser],
  [/destroyer/i, destroyer],
  [/frigate|corvette/i, frigate],
];
const BY_LENGTH = [boat, boat, destroyer, battleship, carrier];

/** By the ship's name where that is a known class, and otherwise by its length. */
export function silhouetteOf({ name, length }: ShipClass): Silhouette {
  const draw =
    BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? BY_LENGTH[length - 1] ?? battleship;
  return draw(length * 100);
}
