import type { Match } from '@battleship/engine';
import type { Projection } from '../../../play/commands/recorder';
import { queueFigures, UNASKED_AFTER_MS } from './due-figures';
import { forgetFigures } from './store-figures';

const hasFigures = ({ outcome, policy, captains }: Match): boolean =>
  outcome?.counts === true &&
  policy.contest === 'duel' &&
  captains.some(({ isPerson, isBot, shots }) => isPerson && !isBot && shots > 0);

/** Queues a duel that has come to count, by its finish or an undo, and forgets one that is voided or rewound. */
export const followResults: Projection = async ({ manager, matchId, before, events, after }) => {
  const [had, has] = [hasFigures(before.match), hasFigures(after.match)];
  if (had && !has) await forgetFigures(manager, { matchId });
  if (has && !had)
    await queueFigures(manager, [matchId], (events.at(-1)?.at ?? 0) + UNASKED_AFTER_MS);
};
