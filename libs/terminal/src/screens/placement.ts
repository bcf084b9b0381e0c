import {
  checkPlacement,
  sameSquare,
  Sector,
  squaresOf,
  type Layout,
  type Random,
} from '@battleship/engine';
import type { Deck, View } from '../deck/deck';
import { board, legend } from '../draw/board';
import { beside } from '../draw/frames';
import { ASCII, type Glyphs } from '../draw/glyphs';
import { clipped, fitted, line, toned, WIDTH, widthOf, type Line } from '../draw/line';
import type { Engagement } from '../ports/port';
import { Arrangement } from './arrangement';
import { askUntil } from './ask';
import { hints, paragraph, reserved, unlessQuit } from './panel';
import { clockTick, timeLeft } from './words';

const LIST_COLUMN = 40;

/** The board, and the list of ships beside it. */
function drawn(
  glyphs: Glyphs,
  { rules, chart, layout, chosen }: Arrangement,
  width: number,
  isCompact: boolean,
): Line[] {
  const held = layout[chosen ?? -1];
  const squares = held ? squaresOf(held, rules.fleet[chosen ?? 0]?.length ?? 0) : [];
  const sight = held && checkPlacement(rules, layout, chosen ?? 0, held) ? 'clash' : 'marked';
  const waters = board(
    glyphs,
    {
      title: toned('heading', 'Your Fleet'),
      chart,
      sector: Sector.empty(rules).withLayout(layout),
      overlay: (square) => (squares.some((own) => sameSquare(own, square)) ? sight : null),
    },
    isCompact || rules.size > 10,
  );
  // A narrow screen has no room to say where each ship lies, which the board shows anyway.
  const isNarrow = width < WIDTH;
  const list = layout.map((placement, index) => {
    const { name = '', length = 1 } = rules.fleet[index] ?? {};
    const tone = index === chosen ? 'good' : undefined;
    const text = `${index === chosen ? '>' : ' '}${String(index + 1).padStart(2)} ${name} (${length})`;
    const place = `${chart.label(placement)}${length > 1 ? ` ${placement.direction}` : ''}`;
    return isNarrow ? line({ tone, text }) : line(fitted({ tone, text }, 28), ' ', place);
  });
  const left = waters.map((row) => line(' ', row));
  return beside(left, [line(), ...list], isNarrow ? widthOf(left[0] ?? '') + 1 : LIST_COLUMN);
}

/** Returns when the fleet is ready, or the match has moved on without it. */
export async function place(deck: Deck, engagement: Engagement, random: Random): Promise<void> {
  const { seat, log } = engagement;
  const fleet = new Arrangement(
    log.match.rules,
    log.match.chartOf(seat),
    random,
    log.match.captain(seat).sector.layout,
  );
  let refused = '';
  const view: View = (glyphs, width) =>
    [false, true].map((isCompact) => [
      clipped(
        line(
          toned('heading', ' Placement'),
          '   ',
          toned('danger', timeLeft(engagement)),
          '   ',
          engagement.trouble,
        ),
        width,
      ),
      ...drawn(glyphs, fleet, width, isCompact),
      line(' ', legend(glyphs, { miss: '', hit: '', marked: 'chosen', clash: 'in the way' })),
      ...reserved(
        width < WIDTH ? 2 : 1,
        paragraph(fleet.problem || refused, width - 1, 'danger'),
      ).map((row) => line(' ', row)),
      ...hints('Enter accepts   S shuffles   Q quits', width),
      ...hints('Tab or a digit chooses a ship   arrows move it   R rotates it', width),
    ]);
  const isAccepted = async (): Promise<boolean> => {
    if (!deck.takesKeys) {
      const above = [
        ...(refused ? [line(refused)] : []),
        line('Placement'),
        ...drawn(ASCII, fleet, WIDTH, false),
      ];
      return askUntil(
        deck,
        'Enter accepts, S shuffles, "1 B3 down" moves a ship',
        (text) => fleet.order(text),
        above,
      );
    }
    const key = unlessQuit(await deck.key(view, clockTick(engagement)));
    if (key) fleet.take(key);
    return key?.name === 'enter' && fleet.problem === '';
  };

  let sent: Layout | undefined;
  while (engagement.log.match.phase === 'placement' && !engagement.failure) {
    // If the clock runs out, the last layout that the server was sent is the one that stands.
    if (log.match.rules.clockSeconds !== null && fleet.layout !== sent && fleet.problem === '')
      void engagement.send({ type: 'place', layout: (sent = fleet.layout) });
    if (!(await isAccepted())) continue;
    const unplaced = await engagement.send({ type: 'place', layout: fleet.layout });
    // Past the limit on rearranging, the last layout that the server accepted has to do.
    const canGoOn = !unplaced || unplaced.code === 'too-many-changes';
    const refusal = canGoOn ? await engagement.send({ type: 'ready' }) : unplaced;
    if (!refusal) return;
    refused = refusal.message;
  }
}
