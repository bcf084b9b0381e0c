import {
  checkPlacement,
  sameSquare,
  Sector,
  squaresOf,
  type Layout,
  type Random,
} from '@battleship/engine';
import { terminalText as t } from '@battleship/words';
import type { Display, View } from '../display/display';
import { board, legend } from '../draw/board';
import { beside } from '../draw/frames';
import { ASCII, type Glyphs } from '../draw/glyphs';
import { clipped, fitted, line, toned, WIDTH, widthOf, type Line } from '../draw/line';
import type { SeatedMatch } from '../sources/seated-match';
import { Arrangement } from './arrangement';
import { askUntil } from './ask';
import { clockTick, timeLeft } from './clock';
import { hints, paragraph, reserved, unlessQuit } from './panel';
import { directionWord } from './typed-words';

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
  const grid = board(
    glyphs,
    {
      title: toned('heading', t('ownFleet')),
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
    const text = `${index === chosen ? '>' : ' '}${String(index + 1).padStart(2)} ${t('ships', { count: 1, ship: name, length })}`;
    const square = chart.label(placement);
    const place = length > 1 ? `${square} ${directionWord(placement.direction)}` : square;
    return isNarrow ? line({ tone, text }) : line(fitted({ tone, text }, 28), ' ', place);
  });
  const left = grid.map((row) => line(' ', row));
  return beside(left, [line(), ...list], isNarrow ? widthOf(left[0] ?? '') + 1 : LIST_COLUMN);
}

/** Returns when the fleet is ready, or the match has moved on without it. */
export async function place(display: Display, seated: SeatedMatch, random: Random): Promise<void> {
  const { seat, log, connection } = seated;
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
          ' ',
          toned('heading', t('placement.title')),
          '   ',
          toned('danger', timeLeft(seated)),
          '   ',
          seated.trouble,
        ),
        width,
      ),
      ...drawn(glyphs, fleet, width, isCompact),
      line(
        ' ',
        legend(glyphs, { miss: '', hit: '', marked: t('legend.chosen'), clash: t('legend.clash') }),
      ),
      ...reserved(
        width < WIDTH ? 2 : 1,
        paragraph(fleet.problem || refused, width - 1, 'danger'),
      ).map((row) => line(' ', row)),
      ...hints([t('key.accept'), t('key.shuffle'), t('key.quit')], width),
      ...hints([t('key.chooseShip'), t('key.moveShip'), t('key.rotateShip')], width),
    ]);
  const isAccepted = async (): Promise<boolean> => {
    if (!display.takesKeys) {
      const above = [
        ...(refused ? [line(refused)] : []),
        line(t('placement.title')),
        ...drawn(ASCII, fleet, WIDTH, false),
      ];
      const example = `1 ${fleet.chart.label(fleet.chart.square(1, 2))} ${directionWord('down')}`;
      return askUntil(display, t('placement.question', { example }), (text) => fleet.order(text), above);
    }
    display.needsTab = true;
    const pressed = await display.key(view, clockTick(seated));
    display.needsTab = false;
    const key = unlessQuit(pressed);
    if (key) fleet.take(key);
    return key?.name === 'enter' && fleet.problem === '';
  };

  let sent: Layout | undefined;
  while (seated.log.match.phase === 'placement' && !seated.failure) {
    // If the clock runs out, the last layout that the server was sent is the one that stands.
    if (log.match.rules.clockSeconds !== null && fleet.layout !== sent && fleet.problem === '')
      void connection.send({ type: 'place', layout: (sent = fleet.layout) });
    if (!(await isAccepted())) continue;
    const placed = await connection.send({ type: 'place', layout: fleet.layout });
    // Past the limit on rearranging, the last layout that the server accepted has to do.
    const canGoOn = placed.ok || placed.code === 'too-many-changes';
    const reply = canGoOn ? await connection.send({ type: 'ready' }) : placed;
    if (reply.ok) return;
    refused = reply.message;
  }
}
