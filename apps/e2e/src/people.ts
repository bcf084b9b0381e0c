import { expect } from '@playwright/test';
import jsQR from 'jsqr';
import { seatDuel } from './set-up';

/** Seats two players in a duel, and opens it for both. */
export async function meet(host, friend, request?) {
  const id = await seatDuel(host, friend, request);
  await Promise.all([host, friend].map(({ page }) => page.goto(`/match/${id}`)));
  return id;
}

/** Places both fleets at random, and gives the players in the order in which they fire. */
export async function deploy(...games) {
  for (const game of games) {
    await game.button('Random').click();
    await game.part('ready').click();
  }
  return inFiringOrder(...games);
}

export async function inFiringOrder(...games) {
  await expect(games[0].part('turn')).toHaveText(/ turn$/);
  return (await games[0].part('turn').innerText()) === 'Your turn' ? games : games.toReversed();
}

/** Has each fire once, after which a duel can no longer be aborted. */
export async function exchangeShots(inOrder) {
  for (const game of inOrder) await game.fire('A1');
}

export async function resign(game) {
  await game.button('Resign').click();
  await game.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}

/** The labels of the squares that a player's own ships lie on. */
export async function fleetOf(game) {
  const squares = await game.boardOf('own');
  return squares.filter((text) => !/, (open|miss)$/.test(text)).map((text) => text.split(',')[0]);
}

/** Has the first to fire miss, unless they are the one who is wanted. */
export async function passTurnTo(wanted, [first]) {
  if (first === wanted) return;
  const ships = await fleetOf(wanted);
  const labels = (await wanted.boardOf('own')).map((text) => text.split(',')[0]);
  await first.fire(labels.find((label) => !ships.includes(label)));
}

/** Reads a QR code out of a screenshot of the whole screen, as a camera would. */
export async function scan({ page }) {
  const png = (await page.screenshot()).toString('base64');
  const { width, height, grey } = await page.evaluate(async (png) => {
    const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const greens = canvas.getImageData(0, 0, width, height).data.filter((_, at) => at % 4 === 1);
    return {
      width,
      height,
      grey: Array.from(greens, (green) => String.fromCharCode(green)).join(''),
    };
  }, png);
  const pixels = new Uint8ClampedArray(4 * width * height).map((_, at) => grey.charCodeAt(at >> 2));
  return jsQR(pixels, width, height)?.data;
}
