/** An SVG path, filled or else drawn as a line with round ends. */
export interface Shape {
  readonly d: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

/** Shapes from the back to the front, in a square whose side is `DRAWING_SIDE`. */
export type Drawing = readonly Shape[];

export const DRAWING_SIDE = 60;

export function circle(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}z`;
}
