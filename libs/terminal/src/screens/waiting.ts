import type { Deck, View } from '../deck/deck';
import { line, toned } from '../draw/line';
import type { Engagement } from '../ports/port';
import { panel, paragraph, unlessQuit } from './panel';
import { clockTick, rivalName, timeLeft } from './words';

function waitingView(engagement: Engagement): View {
  const { log, invitation, trouble } = engagement;
  const status = [line(), ...paragraph(trouble || timeLeft(engagement), 'wreck')];
  const keys = 'Q quits, and leaves the match open   Esc goes back';
  return (glyphs) => {
    if (log.match.phase === 'placement')
      return [
        panel(
          glyphs,
          'Fleet ready',
          [`${rivalName(engagement)} is still placing ships.`, ...status],
          keys,
        ),
      ];
    if (log.version === 0 || !invitation)
      return [panel(glyphs, 'Stand by', ['Opening the match...', ...status], keys)];
    const body = [
      line('Give your friend the code ', toned('good', invitation.code), ', or this link:'),
      ...paragraph(invitation.link, 'heading'),
    ];
    return [panel(glyphs, 'Waiting for a rival', [...body, ...status], keys)];
  };
}

/** Waits for the match to change, and says whether the player is still willing to. */
export async function standBy(deck: Deck, engagement: Engagement): Promise<boolean> {
  return (
    unlessQuit(await deck.idle(waitingView(engagement), clockTick(engagement)))?.name !== 'escape'
  );
}
