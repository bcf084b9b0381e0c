import { expect } from '@playwright/test';

/** Starts from the page of ways to play. `choices` name the radio buttons to choose. */
export async function startPassAndPlay(game, names, ...choices) {
  const dialog = game.page.getByRole('dialog');
  await game.page.getByRole('button', { name: /^Pass and play/ }).click();
  for (const [seat, name] of names.entries())
    await dialog.getByLabel(`Name of player ${seat + 1}`).fill(name);
  for (const name of choices) await dialog.getByRole('radio', { name }).check();
  await game.button('Start').click();
  await expect(game.part('hand-over')).toBeVisible();
}

/** Waits for the hand-over screen, and gives the name that it asks for. */
export async function awaited(game) {
  const heading = await game.part('hand-over').getByRole('heading').innerText();
  return heading.replace('Pass to ', '');
}

/** Takes the device as whoever is asked for, and gives their name. */
export async function takeOver(game) {
  const name = await awaited(game);
  await game.part('take-over').click();
  await expect(game.page.getByRole('heading', { level: 1 })).toHaveText(name);
  return name;
}

/** Places ships across from these squares, in the fleet's order. */
export async function placeFrom(game, labels) {
  for (const label of labels) await game.type(label);
  await game.part('ready').click();
}

/** Fires a shot that ends the turn. Its mark is on show too briefly to wait for. */
export async function missAt(game, label) {
  await game.square('enemy', label).click();
  await game.part('fire').click();
  await expect(game.part('hand-over')).toBeVisible();
}

/** Types a run of hits, each once the last has landed. */
export async function typeHits(game, labels) {
  for (const [index, label] of labels.entries()) {
    await game.nextTargets(labels[index - 1] ?? null);
    await game.type(label);
  }
}

/** After the second fleet, the device changes hands only if the lot fell to the first captain. */
export async function firstToFire(game) {
  await expect(game.part('hand-over').or(game.part('fire'))).toBeVisible();
  await expect(game.part('hand-over').or(game.part('turn').getByText('Your turn'))).toBeVisible();
  if (await game.part('hand-over').isVisible()) return takeOver(game);
  return game.page.getByRole('heading', { level: 1 }).innerText();
}
