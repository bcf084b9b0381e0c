import { expect } from '@playwright/test';
import { seatDuel } from './set-up';

/** Five ships along rows A, C, E, G and I, each from column 1. The last is I1 and I2. */
export const LAYOUT = [0, 2, 4, 6, 8].map((row) => ({ row, col: 0, direction: 'across' }));

export const squareOf = (label) => ({
  row: label.charCodeAt(0) - 65,
  col: Number(label.slice(1)) - 1,
});

/** Opens a battle against the AI without going through Home. */
export async function battleAgainstAi(game, request) {
  await game.ask('POST', 'guests');
  const { id } = await game.ask('POST', 'matches', { ai: ['officer'], ...request });
  await game.page.goto(`/match/${id}`);
  await game.button('Random').click();
  await game.ready();
  return id;
}

/**
 * A duel on 10 x 10 between a browser and a `HeadlessPlayer`, both with `LAYOUT`, so that a test chooses
 * what each shot finds. It is the browser's turn; if the rival had to fire first, they missed at J10.
 */
export async function scriptedDuel(game, rival, request = {}) {
  const id = await seatDuel(game, rival, { preset: 'classic', ...request });
  await game.page.goto(`/match/${id}`);
  await expect(game.part('ready')).toBeVisible();
  await game.type('A1\nC1\nE1\nG1\nI1');
  await rival.watch(id);
  await rival.deploy(id, LAYOUT);
  await game.part('ready').click();
  await expect(game.part('turn')).toHaveText(/ turn$/);

  const openTurn = async () =>
    (await rival.watch(id)).findLast(({ type }) => type === 'TurnStarted');
  const fire = async (labels, use = {}) => {
    const { version } = await openTurn();
    const squares = labels.map(squareOf);
    await rival.send(id, { type: 'fire', turn: version, target: 0, squares, ...use });
    await expect(game.part('turn')).toHaveText('Your turn', { ignoreCase: true });
  };
  const answer = (...labels) => fire(labels);
  const { seat, shots } = await openTurn();
  if (seat === 1) await answer(...['J10', 'J9', 'J8', 'J7', 'J6'].slice(0, shots));
  return {
    id,
    answer,
    answerWith: (weapon, label, direction?) => fire([label], { weapon, direction }),
    /** One shot each by turns, from two lists such as `'A1 B2'`. */
    async trade(mine, theirs) {
      const answers = theirs.split(' ');
      for (const [at, label] of mine.split(' ').entries()) {
        await game.type(label);
        await expect(game.part('turn')).toHaveText('Their turn');
        await answer(answers[at]);
      }
    },
  };
}
