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
import { clipped, fitted, line, toned, WIDTH, type Line } from '../draw/line';
import type { Engagement } from '../ports/port';
import { Arrangement } from './arrangement';
import { askUntil } from './ask';
import { hint, unlessQuit } from './panel';
import { clockTick, timeLeft } from './words';

const LIST_COLUMN = 40;

/** The board, and the list of ships beside it. */
function drawn(
  glyphs: Glyphs,
  { rules, chart, layout, chosen }: Arrangement,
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
  const list = layout.map((placement, index) => {
    const { name = '', length = 1 } = rules.fleet[index] ?? {};
    const tone = index === chosen ? 'good' : undefined;
    const place = `${chart.label(placement)}${length > 1 ? ` ${placement.direction}` : ''}`;
    return line(
      fitted(
        {
          tone,
          text: `${index === chosen ? '>' : ' '}${String(index + 1).padStart(2)} ${name} (${length})`,
        },
        28,
      ),
      ' ',
      place,
    );
  });
  return beside(
    waters.map((row) => line(' ', row)),
    [line(), ...list],
    LIST_COLUMN,
  );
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
  const view: View = (glyphs) =>
    [false, true].map((isCompact) => [
      clipped(
        line(
          toned('heading', ' Placement'),
          '   ',
          toned('danger', timeLeft(engagement)),
          '   ',
          engagement.trouble,
        ),
        WIDTH,
      ),
      ...drawn(glyphs, fleet, isCompact),
      line(' ', legend(glyphs, { miss: '', hit: '', marked: 'chosen', clash: 'in the way' })),
      clipped(toned('danger', ` ${fleet.problem || refused}`), WIDTH),
      hint('Enter accepts   S shuffles   Q quits'),
      hint('Tab or a digit chooses a ship   arrows move it   R rotates it'),
    ]);
  const isAccepted = async (): Promise<boolean> => {
    if (!deck.takesKeys) {
      const above = [
        ...(refused ? [line(refused)] : []),
        line('Placement'),
        ...drawn(ASCII, fleet, false),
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
    const refusal =
      (await engagement.send({ type: 'place', layout: fleet.layout })) ??
      (await engagement.send({ type: 'ready' }));
    if (!refusal) return;
    refused = refusal.message;
  }
}
