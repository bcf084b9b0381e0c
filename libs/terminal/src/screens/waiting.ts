import type { Deck, View } from '../deck/deck';
import { line, toned } from '../draw/line';
import type { Engagement } from '../ports/port';
import { inside, panel, paragraph, unlessQuit } from './panel';
import { clockTick, rivalName, timeLeft } from './words';

function waitingView(engagement: Engagement): View {
  const { log, invitation, trouble } = engagement;
  const keys = 'Q quits, and leaves the match open   Esc goes back';
  return (glyphs, width) => {
    const status = [line(), ...paragraph(trouble || timeLeft(engagement), inside(width), 'wreck')];
    if (log.match.phase === 'placement')
      return [
        panel(
          glyphs,
          width,
          'Fleet ready',
          [
            ...paragraph(`${rivalName(engagement)} is still placing ships.`, inside(width)),
            ...status,
          ],
          keys,
        ),
      ];
    if (log.version === 0 || !invitation)
      return [panel(glyphs, width, 'Stand by', ['Opening the match...', ...status], keys)];
    const body = [
      line('Give your friend the code ', toned('good', invitation.code), ', or this link:'),
      ...paragraph(invitation.link, inside(width), 'heading'),
    ];
    return [panel(glyphs, width, 'Waiting for a rival', [...body, ...status], keys)];
  };
}

/** Waits for the match to change, and says whether the player is still willing to. */
export async function standBy(deck: Deck, engagement: Engagement): Promise<boolean> {
  return (
    unlessQuit(await deck.idle(waitingView(engagement), clockTick(engagement)))?.name !== 'escape'
  );
}
