const SIDE = 160;
/** How many swells of each layer lie across the square and down it, and how much the layer counts. */
const LAYERS = [
  [2, 4, 0.5],
  [5, 9, 0.3],
  [11, 20, 0.14],
  [23, 40, 0.06],
] as const;

/** From 0 to 1: as good as random, and always the same for a point. */
function heightAt(x: number, y: number): number {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + 3) * 43758.5453) % 1;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

/** Value noise. It wraps round, so that a party's sectors join without a seam. */
function swellAt(x: number, y: number, across: number, down: number): number {
  const [col, row] = [Math.floor(x), Math.floor(y)];
  const along = (line: number): number =>
    blend(heightAt(col, line % down), heightAt((col + 1) % across, line % down), x - col);
  return blend(along(row), along(row + 1), y - row);
}

let drawn: ImageData | undefined;

/** A square of streaky cloud, in the alpha channel alone. It is worked out once for all boards. */
export function wisps(): ImageData {
  if (drawn) return drawn;
  drawn = new ImageData(SIDE, SIDE);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    const [x, y] = [(pixel % SIDE) / SIDE, Math.floor(pixel / SIDE) / SIDE];
    let density = 0;
    for (const [across, down, weight] of LAYERS)
      density += weight * swellAt(x * across, y * down, across, down);
    drawn.data[4 * pixel + 3] = (density - 0.25) * 480;
  }
  return drawn;
}
